#include "ui/health/health_page.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"

#include <QGridLayout>
#include <cmath>

namespace vitrine::ui {

namespace {

using cluster::HealthSample;
using Shape = TrendChart::Series::Shape;

/// The charts take whole numbers, so small figures are drawn in tenths or thousandths.
std::vector<cluster::LagSample> figuresOf(const std::vector<HealthSample>& trend, auto field,
                                          double scale = 1) {
    std::vector<cluster::LagSample> figures;
    for (const HealthSample& sample : trend) {
        if (const std::optional<double> figure = sample.*field) {
            figures.push_back({sample.time, std::llround(*figure * scale)});
        }
    }
    return figures;
}

} // namespace

HealthPage::HealthPage(Session& session)
    : SessionWidget(session), ledger_(new Table<LedgerRow>("ledger", tr("The ledger’s counts"), 23)),
      findings_(new EventTable(session.selector, "findings", tr("Harmed records"), Cell::Face::Normal)) {
    setObjectName("healthPage");
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(makeGauge(records_, "throughput", tr("Records in"), tr("What all clients write.")), 0, 0);
    grid->addWidget(makeGauge(bytes_, "bytes", tr("Bytes"), tr("What clients write and read in a second.")),
                    0, 1);
    grid->addWidget(makeGauge(latency_, "latency", tr("End to end"),
                              tr("From when a built-in producer sends a record until a built-in consumer has "
                                 "it. Each point is a second’s mean.")),
                    0, 2);
    grid->addWidget(makeGauge(partitions_, "ailing", tr("Partitions"), Glossary::underReplicated()), 1, 0);
    grid->addWidget(makeGauge(rebalances_, "rebalanceTimes", tr("Rebalances"),
                              Glossary::rebalance() + ' ' +
                                  tr("Each bar is one rebalance, and its height is how long that took.")),
                    1, 1);
    grid->addWidget(makeGauge(deadLetters_, "deadLetters", tr("Dead letters"), Glossary::deadLetters()), 1,
                    2);
    Panel* ledger = Panel::around(ledger_, tr("Ledger"),
                                  tr("The ledger tracks each record that a built-in application writes or "
                                     "reads. It goes only by what those clients see."));
    Panel* findings = Panel::around(findings_, tr("Harmed records, and their causes"));
    ledger->setMinimumHeight(116);
    findings->setMinimumHeight(84);
    grid->addWidget(ledger, 2, 0, 1, 3);
    grid->addWidget(findings, 3, 0, 1, 3);
    for (int index = 0; index < 4; ++index) {
        grid->setRowStretch(index, std::array{5, 5, 4, 3}.at(index));
        grid->setColumnStretch(index % 3, 1);
    }
    ledger_->setPlaceholder(tr("The ledger tracks the built-in applications’ records. Start a producer and a "
                               "consumer with Add, above."));
    column(0, this)->addWidget(scrolling(content));

    addLedgerColumns();
    findings_->addColumn({}, [&session](const EventPtr& logged) {
        const std::vector<EventPtr> chain = session.viewer.events().chainOf(logged->event.id);
        return Cell{chain.size() > 1 ? tr("It began with: %1").arg(chain.back()->what) : logged->why,
                    Tone::Muted};
    });
}

void HealthPage::addLedgerColumns() {
    ledger_->addColumn({tr("Producer or group"), 0, 8}, [](const LedgerRow& row) {
        return Cell{.text = Format::text(row.name), .badge = row.isGroup ? tr("group") : tr("producer")};
    });
    const auto add = [this](const QString& title, auto field, Tone tone, const QString& meaning,
                            int share = 2) {
        const auto cell = [field, tone](const LedgerRow& row) {
            const std::optional<int64_t> count = row.*field;
            return Cell{count ? Format::number(*count) : QString(), count > 0 ? tone : Tone::Muted,
                        Cell::Face::Mono};
        };
        ledger_->addColumn({title, 0, share, Qt::AlignRight, meaning}, cell,
                           [field](const LedgerRow& row) { return (row.*field).value_or(-1); });
    };
    add(tr("Acknowledged"), &LedgerRow::acknowledged, Tone::Plain,
        tr("The producer was told that these are written."));
    add(tr("Lost"), &LedgerRow::lost, Tone::Bad, tr("Acknowledged, but not in the log."), 1);
    add(tr("Duplicated"), &LedgerRow::duplicated, Tone::Warning,
        tr("Extra copies of records that were stored more than once."));
    add(tr("Reordered"), &LedgerRow::reordered, Tone::Warning,
        tr("Stored after a record that was sent later."));
    add(tr("Processed"), &LedgerRow::processed, Tone::Plain, {});
    add(tr("Skipped"), &LedgerRow::skipped, Tone::Bad,
        tr("The group moved past these without processing them."));
    add(tr("Reprocessed"), &LedgerRow::reprocessed, Tone::Warning,
        tr("Processed again, as after a crash before the commit."));
    ledger_->keyOf = [](const LedgerRow& row) { return RowKey{row.name, row.isGroup ? 1 : 0}; };
    ledger_->onChosen = [this](const LedgerRow& row) {
        selector().reveal(row.isGroup ? Selection(GroupName{row.name}) : ClientName{row.name});
    };
}

Panel* HealthPage::makeGauge(Gauge& gauge, const QString& name, const QString& title,
                             const QString& meaning) {
    gauge = {new Label({}, sans(12, QFont::DemiBold)), new TrendChart(name + "Chart", title)};
    // All charts show the same stretch of time.
    connect(gauge.chart, &TrendChart::zoomed, this, [this](const TimeZoom& zoom) {
        for (TrendChart* chart : findChildren<TrendChart*>()) {
            chart->setZoom(zoom);
        }
    });
    gauge.figure->setObjectName(name);
    gauge.figure->setAlignment(Qt::AlignRight);
    gauge.figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    Panel* panel = Panel::around(gauge.chart, title, meaning);
    panel->body().setSpacing(0);
    panel->heading().addWidget(gauge.figure, 1);
    return panel;
}

void HealthPage::present(const Gauge& gauge, const Status& figure, std::vector<TrendChart::Series> series,
                         QString (*write)(int64_t)) {
    const Timestamp now = view().trend.empty() ? view().time : view().trend.back().time;
    gauge.figure->setText(figure.text);
    gauge.figure->setTone(figure.tone);
    gauge.chart->present(
        {.span = {TrendChart::startFor(view().trend.empty() ? now : view().trend.front().time, now), now},
         .series = std::move(series),
         .write = write});
}

void HealthPage::refresh() {
    presentTraffic();
    presentTrouble();
    listLedger();
}

void HealthPage::presentTraffic() {
    const std::vector<HealthSample>& trend = view().trend;
    const HealthSample last = trend.empty() ? HealthSample() : trend.back();
    present(records_, {Format::recordRate(last.recordsPerSecond)},
            {{tr("records/s"), figuresOf(trend, &HealthSample::recordsPerSecond), colors().accent}},
            Format::number);
    present(
        bytes_,
        {tr("%1 in · %2 out")
             .arg(Format::byteRate(last.bytesInPerSecond), Format::byteRate(last.bytesOutPerSecond))},
        {{tr("in"), figuresOf(trend, &HealthSample::bytesInPerSecond), colors().accent},
         {tr("out"), figuresOf(trend, &HealthSample::bytesOutPerSecond), colors().topics[1], Shape::Dashes}},
        Format::bytes);
    const auto latencies = figuresOf(trend, &HealthSample::latencyMs, 1000);
    const bool isRecent = !latencies.empty() && latencies.back().time + 5000 > last.time;
    present(latency_,
            isRecent ? Status{Format::micros(latencies.back().lag)}
                     : Status{tr("no built-in consumer reads"), Tone::Muted},
            {{tr("mean"), latencies, colors().accent}}, Format::micros);
}

void HealthPage::presentTrouble() {
    const std::vector<HealthSample>& trend = view().trend;
    const cluster::Health health = cluster::healthOf(view(), cluster::TopicScope::UserTopics);
    present(partitions_,
            {tr("%L1 under-replicated · %L2 offline").arg(health.underReplicated).arg(health.offline),
             health.offline > 0           ? Tone::Bad
             : health.underReplicated > 0 ? Tone::Warning
                                          : Tone::Plain},
            {{tr("under-replicated"), figuresOf(trend, &HealthSample::underReplicated), colors().warning},
             {tr("offline"), figuresOf(trend, &HealthSample::offline), colors().bad, Shape::Dashes}},
            Format::number);
    const auto recent = std::ranges::count_if(
        rebalanceTimes_, [this](const auto& each) { return each.time > view().time - 60'000; });
    present(rebalances_,
            {Format::dotted({tr("%L1 in a minute").arg(recent),
                             rebalanceTimes_.empty()
                                 ? QString()
                                 : tr("last took %1").arg(Format::elapsed(rebalanceTimes_.back().lag))})},
            {{tr("duration"), rebalanceTimes_, colors().warning, Shape::Bars}}, Format::elapsed);
    const double deadLetters = trend.empty() ? 0 : trend.back().deadLettersPerSecond;
    present(deadLetters_,
            {tr("%L1/s").arg(deadLetters, 0, 'f', 1), deadLetters > 0 ? Tone::Warning : Tone::Plain},
            {{tr("records/s"), figuresOf(trend, &HealthSample::deadLettersPerSecond, 10), colors().warning}},
            [](int64_t tenths) { return QLocale().toString(static_cast<double>(tenths) / 10); });
}

void HealthPage::listLedger() {
    std::vector<LedgerRow> rows;
    for (const auto& [name, tally] : view().workload.ledger.producers) {
        rows.push_back({name, false, tally.acknowledged, tally.lost, tally.duplicated, tally.reordered});
    }
    for (const auto& [name, tally] : view().workload.ledger.groups) {
        rows.push_back({.name = name,
                        .isGroup = true,
                        .processed = tally.processed,
                        .skipped = tally.skipped,
                        .reprocessed = tally.reprocessed});
    }
    ledger_->setRows(std::move(rows));
}

void HealthPage::refreshEvents() {
    std::vector<EventPtr> found;
    rebalanceTimes_.clear();
    for (const EventPtr& logged : viewer().events().entries()) {
        if (const auto* rebalance = std::get_if<events::RebalanceCompleted>(&logged->event.body)) {
            rebalanceTimes_.push_back({logged->event.time, rebalance->durationMs});
        } else if (std::visit([](const auto& body) { return requires { body.by; }; }, logged->event.body)) {
            found.push_back(logged);
        }
    }
    std::ranges::sort(rebalanceTimes_, {}, &cluster::LagSample::time);
    findings_->setRows({found.rbegin(), found.rend()});
}

} // namespace vitrine::ui
