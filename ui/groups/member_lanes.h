#pragma once

#include "ui/groups/rebalances.h"
#include "ui/model/selector.h"
#include "ui/model/viewer.h"
#include "ui/widgets/table.h"
#include "ui/widgets/time_zoom.h"

namespace vitrine::ui {

/// One member of a group, and what it owned when.
struct MemberLane {
    struct Stretch {
        Timestamp from = 0;
        Timestamp to = 0;
        std::vector<TopicPartition> owned;
        bool isIdle = false;
        /// Idle, but for the standby tasks of a Streams group.
        bool standsBy = false;
    };

    std::string memberId;
    QString name;
    std::string clientId;
    std::vector<Stretch> stretches;
    bool isMember = false;
    /// It speaks the classic protocol, in a group that has migrated.
    bool isClassic = false;
    /// Until it is removed, if it is silent.
    QString timeLeft;
};

/// A lane for each member that a group has had in the last minutes.
class MemberLanes : public Table<MemberLane> {
    Q_OBJECT

public:
    static constexpr int laneHeight = 27;
    static constexpr int namesWidth = 128;

    MemberLanes(Viewer& viewer, Selector& selector);

    /// Returns how many lanes there are, which `zoom` does not change.
    size_t present(const cluster::GroupView& group, const std::vector<Rebalance>& rebalances, Timestamp from,
                   const TimeZoom& zoom);

private:
    using Stretch = MemberLane::Stretch;
    /// A rebalance, whose second phase begins at `sync`.
    struct Band {
        Timestamp from = 0;
        Timestamp sync = 0;
        Timestamp to = 0;
    };
    static std::vector<MemberLane> lanesOf(const cluster::GroupView& group, Timestamp from, Timestamp now);
    static QString labelOf(const Stretch& stretch);
    void paintLane(Shapes& painter, const QRectF& cell, const MemberLane& lane) const;

    Viewer& viewer_;
    Selector& selector_;
    TimeSpan shown_;
    bool eager_ = false;
    std::vector<Band> bands_;
};

} // namespace vitrine::ui
