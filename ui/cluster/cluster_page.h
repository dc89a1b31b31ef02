#pragma once

#include "ui/cluster/cluster_legend.h"
#include "ui/cluster/fault_overlay.h"
#include "ui/cluster/node_card.h"
#include "ui/cluster/traffic_lane.h"
#include "ui/journey/journey_player.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

#include <QLineEdit>
#include <QScrollArea>

namespace vitrine::ui {

/// The whole cluster as one picture: the quorum above, and producers, brokers and groups from left to right.
class ClusterPage : public SessionWidget {
    Q_OBJECT

public:
    explicit ClusterPage(Session& session);

    void play(const trace::Journey& journey) { player_->play(journey); }

    std::vector<Spot> spots() const override;
    std::vector<Spot> context() const override;

Q_SIGNALS:
    /// The user wants all steps of the journey that was played.
    void journeyWanted();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// A column's caption, and what it says while it is empty.
    struct Heading {
        Label* caption = nullptr;
        Label* absence = nullptr;
    };

    Heading makeHeading(const QString& meaning, const QString& absence = {});

    /// Says what dropping a replica there would do, or does it.
    void drag(NodeId from, const TopicPartition& partition, QPoint position, bool dropped);
    static void place(const Heading& heading, const QString& text, const QRect& column, bool empty);
    std::vector<Curve> curvesOf(const ClusterScene& scene, const ClusterLayout& layout, bool inbound) const;

    /// Of the selected topic or partition, or else of all that are shown.
    std::vector<Replication::Link> replicationLinks();
    std::vector<Curve> arrowsOf(const std::vector<Replication::Link>& links, const ClusterScene& scene,
                                const ClusterLayout& layout) const;
    /// Shows the filter and the legend, and returns the room that they leave for the picture.
    QSize presentBars(const ClusterScene& scene, const std::vector<Replication::Link>& links);
    std::vector<Spot> cardsOf(const Selection& subject) const;
    /// Its card. For one that has no card, the caption of its column.
    QRect placeOf(const JourneyParty& party, const ClusterScene& scene, const ClusterLayout& layout) const;

    QScrollArea* scroller_;
    QWidget* canvas_;
    TrafficLane* inbound_;
    TrafficLane* outbound_;
    FaultOverlay* overlay_;
    JourneyPlayer* player_;
    Note* ghost_;
    QLineEdit* filter_;
    ClusterLegend* legend_;
    /// Lies under their cards, so that a lesson can point at them all.
    QWidget* allBrokers_;
    QWidget* hint_;
    Heading quorumHeading_, producersHeading_, brokersHeading_, consumersHeading_;
    std::vector<ControllerCard*> controllers_;
    std::vector<BrokerCard*> brokers_;
    std::vector<TileCard*> producers_;
    std::vector<TileCard*> consumers_;
    Replication replication_;
};

} // namespace vitrine::ui
