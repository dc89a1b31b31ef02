#pragma once

#include "ui/groups/rebalances.h"
#include "ui/model/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/time_zoom.h"

namespace vitrine::ui {

/// A lane for each member that a group has had in the last minutes, with what it owned when.
class MemberLanes : public Table {
    Q_OBJECT

public:
    static constexpr int laneHeight = 27;
    static constexpr int namesWidth = 128;

    explicit MemberLanes(Session& session);

    /// Returns how many lanes there are, which `zoom` does not change.
    size_t present(const cluster::GroupView& group, const std::vector<Rebalance>& rebalances, Timestamp from,
                   const TimeZoom& zoom);

private:
    struct Stretch {
        Timestamp from = 0;
        Timestamp to = 0;
        std::vector<TopicPartition> owned;
        bool isIdle = false;
    };
    struct Lane {
        std::string memberId;
        QString name;
        std::string clientId;
        std::vector<Stretch> stretches;
    };
    /// A rebalance, whose second phase begins at `sync`.
    struct Band {
        Timestamp from = 0;
        Timestamp sync = 0;
        Timestamp to = 0;
    };
    struct Picture {
        Timestamp from = 0;
        Timestamp to = 0;
        bool eager = false;
        std::vector<Lane> lanes;
        std::vector<Band> bands;
    };

    static std::vector<Lane> lanesOf(const cluster::GroupView& group, Timestamp from, Timestamp now);
    static QString labelOf(const Stretch& stretch);
    void paintLane(Painter& painter, const QRectF& cell, const Picture& picture, const Lane& lane) const;

    Session& session_;
    std::shared_ptr<const Picture> picture_;
};

} // namespace vitrine::ui
