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
    : SessionWidget(session),
      ledger_(new Table(
          "ledger", tr("The ledger’s counts"),
          {{tr("Of"), 0, 8},
           {tr("Acknowledged"), 0, 2, Qt::AlignRight, tr("The producer was told that these are written.")},
           {tr("Lost"), 0, 1, Qt::AlignRight, tr("Acknowledged, but not in the log.")},
           {tr("Duplicated"), 0, 2, Qt::AlignRight, tr("The copies beyond the first.")},
           {tr("Reordered"), 0, 2, Qt::AlignRight, tr("Stored behind a record that was sent later.")},
           {tr("Processed"), 0, 2, Qt::AlignRight},
           {tr("Skipped"), 0, 2, Qt::AlignRight, tr("The group moved past these without processing them.")},
           {tr("Reprocessed"), 0, 2, Qt::AlignRight,
            tr("Processed again, as after a crash before the commit.")}},
          23)),
      findings_(new Table("findings", tr("Harmed records"), {{.width = 76}, {}, {}}, 23)) {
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
                              Glossary::rebalance() + ' ' + tr("Each bar is one, as tall as it was long.")),
                    1, 1);
    grid->addWidget(makeGauge(deadLetters_, "deadLetters", tr("Dead letters"), Glossary::deadLetters()), 1,
                    2);
    Panel* ledger = Panel::around(
        ledger_, tr("Ledger"),
        tr("It follows each record of the built-in applications, from the clients’ side alone."));
    Panel* findings = Panel::around(findings_, tr("Harmed records, and their causes"));
    ledger->setMinimumHeight(112);
    findings->setMinimumHeight(84);
    grid->addWidget(ledger, 2, 0, 1, 3);
    grid->addWidget(findings, 3, 0, 1, 3);
    for (int index = 0; index < 4; ++index) {
        grid->setRowStretch(index, std::array{5, 5, 4, 3}.at(index));
        grid->setColumnStretch(index % 3, 1);
    }
    ledger_->setPlaceholder(
        tr("It follows the built-in applications. Start a producer and a consumer with Add, above."));
    findings_->setPlaceholder(tr("None among the recent events."));
    column(0, this)->addWidget(scrolling(content));

    connect(ledger_, &Table::chosen, this,
            [this, &session](size_t index) { session.reveal(parties_.at(index)); });
    connect(findings_, &Table::chosen, this,
            [this, &session](size_t index) { session.select(EventId{found_.at(index)->event.id}); });
    connect(&session, &Session::eventsChanged, this, [this] { stale_ = true; });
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
    if (std::exchange(stale_, false)) {
        gatherEvents();
    }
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
    const auto count = [](int64_t number, Tone tone = Tone::Plain) {
        return Cell{Format::number(number), number > 0 ? tone : Tone::Muted, Cell::Face::Mono};
    };
    std::vector<TableRow> rows;
    parties_.clear();
    for (const auto& [name, tally] : view().workload.ledger.producers) {
        rows.push_back({{{.text = Format::text(name), .badge = tr("producer")},
                         count(tally.acknowledged),
                         count(tally.lost, Tone::Bad),
                         count(tally.duplicated, Tone::Warning),
                         count(tally.reordered, Tone::Warning),
                         {},
                         {},
                         {}}});
        parties_.emplace_back(ClientName{name});
    }
    for (const auto& [name, tally] : view().workload.ledger.groups) {
        rows.push_back({{{.text = Format::text(name), .badge = tr("group")},
                         {},
                         {},
                         {},
                         {},
                         count(tally.processed),
                         count(tally.skipped, Tone::Bad),
                         count(tally.reprocessed, Tone::Warning)}});
        parties_.emplace_back(GroupName{name});
    }
    ledger_->setRows(std::move(rows));
    findings_->viewport()->update();
}

void HealthPage::gatherEvents() {
    found_.clear();
    rebalanceTimes_.clear();
    for (const ToldPtr& told : session().events().entries()) {
        if (const auto* rebalance = std::get_if<events::RebalanceCompleted>(&told->event.body)) {
            rebalanceTimes_.push_back({told->event.time, rebalance->durationMs});
        } else if (std::visit([](const auto& body) { return requires { body.by; }; }, told->event.body)) {
            found_.push_back(told);
        }
    }
    std::ranges::sort(rebalanceTimes_, {}, &cluster::LagSample::time);
    std::ranges::reverse(found_);
    findings_->setRows(found_.size(), [this, all = found_](size_t index) {
        const Told& told = *all[index];
        const std::vector<ToldPtr> chain = session().events().chainOf(told.event.id);
        return TableRow{
            .cells = {{Format::clock(told.event.time), Tone::Muted, Cell::Face::Mono},
                      {.text = told.what, .dot = colorOf(told.tone)},
                      {chain.size() > 1 ? tr("It began with: %1").arg(chain.back()->what) : told.why,
                       Tone::Muted}},
            .selected = session().selection() == Selection(EventId{told.event.id})};
    });
}

} // namespace vitrine::ui
