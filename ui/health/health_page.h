#pragma once

#include "ui/model/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"
#include "ui/widgets/table.h"
#include "ui/widgets/trend_chart.h"

namespace vitrine::ui {

/// What an operator would watch, and the ledger.
class HealthPage : public SessionWidget {
    Q_OBJECT

public:
    explicit HealthPage(Session& session);

protected:
    void refresh() override;

private:
    struct Gauge {
        Label* figure = nullptr;
        TrendChart* chart = nullptr;
    };

    Panel* makeGauge(Gauge& gauge, const QString& name, const QString& title, const QString& meaning);
    void present(const Gauge& gauge, const Status& figure, std::vector<TrendChart::Series> series,
                 QString (*write)(int64_t));
    void presentTraffic();
    void presentTrouble();
    void listLedger();
    void gatherEvents();

    Gauge records_, bytes_, latency_, partitions_, rebalances_, deadLetters_;
    Table* ledger_;
    Table* findings_;
    std::vector<Selection> parties_;
    std::vector<ToldPtr> found_;
    /// When each was completed, and how long it took.
    std::vector<cluster::LagSample> rebalanceTimes_;
    bool stale_ = true;
};

} // namespace vitrine::ui
