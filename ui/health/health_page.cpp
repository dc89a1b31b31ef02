#include "ui/health/health_page.h"

#include "ui/lessons/pointing.h"
#include "ui/model/diagnosis.h"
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
    : SessionWidget(session), grid_(new QGridLayout),
      ledger_(new Table<LedgerRow>("ledger", tr("The ledger’s counts"), 23)),
      findings_(new Table<Harm>("findings", tr("Harmed records"), 23)) {
    setObjectName("healthPage");
    auto* content = new QWidget;
    content->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(10);
    makeGauge(records_, "throughput", tr("Records in"), tr("What all clients write."));
    makeGauge(bytes_, "bytes", tr("Bytes"), tr("What clients write and read in a second."));
    makeGauge(latency_, "latency", tr("End to end"),
              tr("From when a broker writes a record until a group or a client first fetches "
                 "it. Each point is a second’s mean."));
    makeGauge(partitions_, "ailing", tr("Partitions"), Glossary::underReplicated());
    makeGauge(rebalances_, "rebalanceTimes", tr("Rebalances"),
              Glossary::rebalance() + ' ' +
                  tr("Each bar is one rebalance, and its height is how long that took."));
    makeGauge(deadLetters_, "deadLetters", tr("Dead letters"), Glossary::deadLetters());
    Panel* ledger = Panel::around(
        ledger_, tr("Ledger"),
        tr("What became of each client’s records. A built-in application reports what it sends and "
           "processes. For any other client, the brokers count what they acknowledge and what is fetched."));
    Panel* findings = Panel::around(findings_, tr("Harmed records, and their causes"));
    ledger->setMinimumHeight(116);
    findings->setMinimumHeight(84);
    arrange(3);
    ledger_->setPlaceholder(tr("No client has written or read a record yet."));
    column(0, this)->addWidget(scrolling(content));

    addLedgerColumns();
    addHarmColumns();
}

void HealthPage::arrange(int columns) {
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    const auto put = [this](const QWidget* content, int row, int column, int span, int stretch) {
        grid_->removeWidget(content->parentWidget());
        grid_->addWidget(content->parentWidget(), row, column, 1, span);
        grid_->setRowStretch(row, stretch);
    };
    int place = 0;
    grid_->setRowStretch(4, 0);
    for (const Gauge& gauge : {records_, bytes_, latency_, partitions_, rebalances_, deadLetters_}) {
        put(gauge.chart, place / columns, place % columns, 1, 9);
        ++place;
    }
    put(ledger_, place / columns, 0, columns, 10);
    put(findings_, (place / columns) + 1, 0, columns, 5);
    for (int column = 0; column < 3; ++column) {
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void HealthPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange(width() < 760 ? 2 : 3);
    listLedger();
}

std::vector<Spot> HealthPage::spots() const {
    if (pointer().kind == scenario::Pointer::Kind::Event) {
        return findings_->spotsOf([this](const Harm& harm) {
            return is<EventId>(harm.source) && std::get<EventId>(harm.source).id == pointer().id;
        });
    }
    return ledger_->spotsOf([subject = selectionFor(pointer(), view())](const LedgerRow& row) {
        return subject == Selection(ClientName{row.name}) ||
               (row.isGroup && subject == Selection(GroupName{row.name}));
    });
}

std::vector<Spot> HealthPage::context() const {
    if (spots().empty()) {
        return {};
    }
    // The ledger has the counts of any harm.
    return {pointer().kind == scenario::Pointer::Kind::Event ? Spot::of(ledger_->parentWidget())
                                                             : ledger_->titles()};
}

void HealthPage::addHarmColumns() {
    findings_->addTimeColumn({.width = 76}, &Harm::time);
    findings_->addColumn({.share = 4},
                         [](const Harm& harm) { return Cell{.text = harm.what, .dot = colorOf(harm.tone)}; });
    findings_->addColumn({.share = 5}, [](const Harm& harm) { return Cell{harm.why, Tone::Muted}; });
    findings_->keyOf = [](const Harm& harm) {
        return std::visit(Overloaded{[](const EventId& event) { return RowKey{.number = event.id}; },
                                     [](const cluster::Finding& finding) {
                                         return RowKey{finding.code + finding.clientId + finding.group +
                                                           finding.topic,
                                                       finding.first};
                                     }},
                          harm.source);
    };
    findings_->isMarked = [this](const Harm& harm) {
        return is<EventId>(harm.source) && selector().isSelected(std::get<EventId>(harm.source));
    };
    findings_->onChosen = [this](const Harm& harm) {
        std::visit(Overloaded{[this](const EventId& event) { selector().select(event); },
                              [this](const cluster::Finding& finding) { selector().revealFinding(finding); }},
                   harm.source);
    };
    findings_->setPlaceholder(tr("None so far."));
    connect(&selector(), &Selector::changed, findings_->viewport(), qOverload<>(&QWidget::update));
}

void HealthPage::addLedgerColumns() {
    ledger_->addColumn({tr("Producer or group"), 0, 8}, [](const LedgerRow& row) {
        return Cell{.text = Format::text(row.name),
                    .badge = row.isGroup ? tr("group") : tr("producer"),
                    .aside = row.byBrokers && row.isGroup ? tr("as fetched") : QString()};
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
    add(tr("Read"), &LedgerRow::processed, Tone::Plain,
        tr("Processed by a built-in application, or fetched by any other client. A broker cannot see what a "
           "client processes."));
    add(tr("Skipped"), &LedgerRow::skipped, Tone::Bad,
        tr("The group moved past these without reading them."));
    add(tr("Read again"), &LedgerRow::reprocessed, Tone::Warning,
        tr("Read more than once, as after a crash before the commit."));
    add(tr("Archived"), &LedgerRow::archived, Tone::Bad,
        tr("Never processed, because a share group gave up on them."));
    ledger_->keyOf = [](const LedgerRow& row) { return RowKey{row.name, row.isGroup ? 1 : 0}; };
    ledger_->onChosen = [this](const LedgerRow& row) {
        selector().reveal(row.isGroup ? Selection(GroupName{row.name}) : ClientName{row.name});
    };
}

void HealthPage::makeGauge(Gauge& gauge, const QString& name, const QString& title, const QString& meaning) {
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
    listHarms();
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
            isRecent ? Status{Format::micros(latencies.back().lag)} : Status{tr("nobody reads"), Tone::Muted},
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
                        .reprocessed = tally.reprocessed,
                        .archived = tally.archived});
    }
    const workload::LedgerReport& ledger = view().workload.ledger;
    for (const auto& [name, counts] : applicationsOf(view()).writes) {
        if (!ledger.producers.contains(name)) {
            rows.push_back({.name = name,
                            .acknowledged = counts.acknowledged,
                            .lost = counts.lost,
                            .duplicated = counts.duplicated,
                            .byBrokers = true});
        }
    }
    for (const auto& [name, counts] : applicationsOf(view()).reads) {
        if (!ledger.groups.contains(name)) {
            rows.push_back({.name = name,
                            .isGroup = true,
                            .processed = counts.fetched,
                            .skipped = counts.neverFetched,
                            .reprocessed = counts.redelivered,
                            .byBrokers = true});
        }
    }
    std::ranges::stable_sort(rows, {}, [](const LedgerRow& row) {
        return std::pair(!(row.lost > 0 || row.duplicated > 0 || row.skipped > 0 || row.reprocessed > 0),
                         row.isGroup);
    });
    // A narrow page leaves out the counts that tell least.
    enum Column : uint8_t { Duplicated = 3, Reordered, Read, Archived = 8 };
    const bool isWide = width() >= 760;
    ledger_->showColumnIf(Duplicated, isWide || std::ranges::any_of(rows, [](const LedgerRow& row) {
                                          return row.duplicated > 0;
                                      }));
    ledger_->showColumnIf(Reordered, isWide || ledger.total.reordered > 0);
    ledger_->showColumnIf(Archived, ledger.total.archived > 0);
    ledger_->showColumnIf(Read, width() >= 560);
    ledger_->setRows(std::move(rows));
}

void HealthPage::listHarms() {
    findings_->parentWidget()->setVisible(!viewer().hidesCauses());
    const workload::LedgerReport& ledger = view().workload.ledger;
    std::vector<Harm> harms = ledgerHarms_;
    for (const cluster::Finding& finding : applicationsOf(view()).findings) {
        if (finding.code.starts_with("records_") && !ledger.producers.contains(finding.clientId) &&
            !ledger.groups.contains(finding.group)) {
            harms.push_back({finding.last, Diagnosis::headline(view(), finding), Format::phrase(finding.why),
                             toneOf(finding.severity), finding});
        }
    }
    std::ranges::reverse(harms);
    std::ranges::stable_sort(harms, std::greater(), &Harm::time);
    if (harms != findings_->rows()) {
        findings_->setRows(std::move(harms));
    }
}

void HealthPage::refreshEvents() {
    ledgerHarms_.clear();
    rebalanceTimes_.clear();
    for (const EventPtr& logged : viewer().events().entries()) {
        if (const auto* rebalance = std::get_if<events::RebalanceCompleted>(&logged->event.body)) {
            rebalanceTimes_.push_back({logged->event.time, rebalance->durationMs});
        } else if (std::visit([](const auto& body) { return requires { body.by; }; }, logged->event.body)) {
            const std::vector<EventPtr> chain = viewer().events().chainOf(logged->event.id);
            ledgerHarms_.push_back(
                {logged->event.time, logged->what,
                 chain.size() > 1 ? tr("It began with: %1").arg(chain.back()->what) : logged->why,
                 logged->tone, EventId{logged->event.id}});
        }
    }
    std::ranges::sort(rebalanceTimes_, {}, &cluster::LagSample::time);
}

} // namespace vitrine::ui
