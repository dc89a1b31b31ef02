#pragma once

#include "ui/model/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"
#include "ui/widgets/trend_chart.h"

class QGridLayout;

namespace vitrine::ui {

/// What an operator would watch, and the ledger.
class HealthPage : public SessionWidget {
    Q_OBJECT

public:
    explicit HealthPage(Session& session);

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void refresh() override;
    void refreshEvents() override;

private:
    struct Gauge {
        Label* figure = nullptr;
        TrendChart* chart = nullptr;
    };

    /// A producer has the first four counts, and a group the others.
    struct LedgerRow {
        std::string name;
        bool isGroup = false;
        std::optional<int64_t> acknowledged, lost, duplicated, reordered, processed, skipped, reprocessed,
            archived;
        /// Counted by the brokers, which see fetching and never processing.
        bool byBrokers = false;
    };

    /// The ledger's event, or for any other client the doctor's finding.
    struct Harm {
        Timestamp time = 0;
        QString what;
        QString why;
        Tone tone = Tone::Bad;
        std::variant<EventId, cluster::Finding> source;

        bool operator==(const Harm&) const = default;
    };

    /// Puts that many gauges in a row, and the two lists below them.
    void arrange(int columns);
    void addLedgerColumns();
    void addHarmColumns();
    void makeGauge(Gauge& gauge, const QString& name, const QString& title, const QString& meaning);
    void present(const Gauge& gauge, const Status& figure, std::vector<TrendChart::Series> series,
                 QString (*write)(int64_t));
    void presentTraffic();
    void presentTrouble();
    void listLedger();
    void listHarms();

    Gauge records_, bytes_, latency_, partitions_, rebalances_, deadLetters_;
    QGridLayout* grid_;
    int columns_ = 0;
    Table<LedgerRow>* ledger_;
    Table<Harm>* findings_;
    std::vector<Harm> ledgerHarms_;
    /// When each was completed, and how long it took.
    std::vector<cluster::LagSample> rebalanceTimes_;
};

} // namespace vitrine::ui
