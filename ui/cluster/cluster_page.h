#pragma once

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
    QWidget* makeFilterBar();
    /// Says what dropping a replica there would do, or does it.
    void drag(NodeId from, const TopicPartition& partition, QPoint position, bool dropped);
    static void place(const Heading& heading, const QString& text, const QRect& column, bool empty);
    std::vector<Curve> curvesOf(const ClusterScene& scene, const ClusterLayout& layout, bool inbound) const;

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
    Label* legend_;
    QWidget* filterBar_ = nullptr;
    QWidget* hint_;
    Heading quorumHeading_, producersHeading_, brokersHeading_, consumersHeading_;
    std::vector<ControllerCard*> controllers_;
    std::vector<BrokerCard*> brokers_;
    std::vector<TileCard*> producers_;
    std::vector<TileCard*> consumers_;
};

} // namespace vitrine::ui
