#include "ui/groups/member_lanes.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

MemberLanes::MemberLanes(Viewer& viewer, Selector& selector)
    : Table("members", tr("Members, and what they owned when"), laneHeight), viewer_(viewer),
      selector_(selector) {
    setPlaceholder(tr("Nobody has been in this group lately. Its offsets are kept."));
    addColumn({.width = namesWidth}, [](const MemberLane& lane) {
        return Cell{.text = lane.name,
                    .tone = lane.isMember ? Tone::Plain : Tone::Muted,
                    .face = Cell::Face::Small,
                    .aside = !lane.isMember   ? tr("gone")
                             : lane.isClassic ? tr("classic")
                                              : QString(),
                    .asideTone = lane.isMember ? Tone::Warning : Tone::Muted};
    });
    addColumn({}, [this](const MemberLane& lane) {
        return Cell{
            .text = Format::dotted({labelOf(lane.stretches.back()), lane.timeLeft}),
            .paint = [this, &lane](Shapes& painter, const QRectF& cell) { paintLane(painter, cell, lane); }};
    });
    keyOf = [](const MemberLane& lane) { return RowKey{lane.memberId}; };
    onChosen = [&selector](const MemberLane& lane) { selector.select(ClientName{lane.clientId}); };
}

std::vector<MemberLane> MemberLanes::lanesOf(const cluster::GroupView& group, Timestamp from, Timestamp now) {
    std::vector<MemberLane> lanes;
    std::map<std::string_view, size_t> places;
    for (size_t index = 0; index < group.ownership.size(); ++index) {
        const cluster::Ownership& ownership = *group.ownership[index];
        const Timestamp until = index + 1 < group.ownership.size() ? group.ownership[index + 1]->since : now;
        for (const MemberReport& member :
             until < from ? std::span<const MemberReport>() : ownership.members) {
            // A static member keeps its lane through its restarts.
            const auto [place, isNew] =
                places.try_emplace(member.instanceId ? *member.instanceId : member.memberId, lanes.size());
            MemberLane& lane = isNew ? lanes.emplace_back() : lanes[place->second];
            lane.memberId = member.memberId;
            lane.clientId = member.clientId;
            lane.name = Wording::member(ownership.members, member);
            lane.isClassic = member.classic;
            const Stretch stretch{ownership.since, until, member.assignment,
                                  member.assignment.empty() && ownership.state == GroupState::Stable,
                                  member.tasks && !member.tasks->standby.empty()};
            if (!lane.stretches.empty() && lane.stretches.back().to == stretch.from &&
                lane.stretches.back().owned == stretch.owned &&
                lane.stretches.back().isIdle == stretch.isIdle &&
                lane.stretches.back().standsBy == stretch.standsBy) {
                lane.stretches.back().to = until;
            } else {
                lane.stretches.push_back(stretch);
            }
        }
    }
    return lanes;
}

QString MemberLanes::labelOf(const Stretch& stretch) {
    return stretch.isIdle ? (stretch.standsBy ? tr("standby") : tr("idle"))
                          : partitionList({stretch.owned.begin(), stretch.owned.end()});
}

size_t MemberLanes::present(const cluster::GroupView& group, const std::vector<Rebalance>& rebalances,
                            Timestamp from, const TimeZoom& zoom) {
    const Timestamp now = viewer_.view().time;
    shown_ = zoom.within({from, now});
    eager_ = isEager(group);
    bands_.clear();
    for (const Rebalance& rebalance : rebalances) {
        if (const Timestamp end = rebalance.end.value_or(now);
            end >= shown_.from && rebalance.start <= shown_.to) {
            bands_.push_back(
                {rebalance.start, end - (rebalance.outcome ? rebalance.outcome->syncMs : 0), end});
        }
    }
    const cluster::ClusterView& view = viewer_.view();
    std::vector<MemberLane> lanes = lanesOf(group, from, now);
    for (MemberLane& lane : lanes) {
        const auto silent = std::ranges::find(view.countdowns, lane.memberId, &Countdown::member);
        lane.timeLeft = silent != view.countdowns.end() ? Wording::timeLeft(view, *silent) : QString();
        lane.isMember = std::ranges::count(group.members, lane.memberId, &MemberReport::memberId) > 0;
    }
    std::ranges::stable_sort(lanes, {},
                             [](const MemberLane& lane) { return std::pair(!lane.isMember, lane.name); });
    setRows(std::move(lanes));
    return rows().size();
}

void MemberLanes::paintLane(Shapes& painter, const QRectF& cell, const MemberLane& lane) const {
    const QRectF track = cell.adjusted(0, 3, -12, -3);
    const auto x = [&](Timestamp time) {
        return track.left() +
               (track.width() * static_cast<double>(std::clamp(time, shown_.from, shown_.to) - shown_.from) /
                static_cast<double>(shown_.to - shown_.from));
    };
    for (const Stretch& stretch : lane.stretches) {
        if (stretch.to < shown_.from || stretch.from > shown_.to) {
            continue;
        }
        const QRectF bar(QPointF(x(stretch.from), track.top()),
                         QPointF(std::max(x(stretch.to) - 1, x(stretch.from) + 1), track.bottom()));
        if (stretch.owned.empty() && !stretch.isIdle) {
            painter.fill(QRectF(bar.left(), bar.center().y() - 1, bar.width(), 2), colors().faint);
            continue;
        }
        const QColor color = stretch.isIdle ? colors().warning : viewer_.colorOf(stretch.owned.front().topic);
        painter.box(bar, 4, faded(color, stretch.isIdle ? 0.05 : 0.2),
                    stretch.isIdle ? dashed(color) : QPen(faded(color, 0.7), 1));
        if (bar.width() > 34) {
            const QString label = labelOf(stretch);
            painter.text(bar.adjusted(6, 0, -3, 0),
                         textWidth(label, sans(11)) + 9 < bar.width() ? label
                         : stretch.isIdle || stretch.owned.front().topic == stretch.owned.back().topic
                             ? label.section(' ', stretch.isIdle ? 0 : 1)
                             : tr("%Ln partition(s)", nullptr, howMany(stretch.owned)),
                         sans(11), colors().text);
        }
    }
    for (const Band& band : bands_) {
        const QRectF area(QPointF(std::min(x(band.from), x(band.to) - 2), cell.top()),
                          QPointF(x(band.to), cell.bottom()));
        // In an eager group, nobody reads meanwhile.
        painter.fill(area, faded(colors().warning, eager_ ? 0.3 : 0.12));
        painter.fill(area, QBrush(faded(colors().warning, 0.6), eager_ ? Qt::BDiagPattern : Qt::NoBrush));
        painter.fill(
            QRectF(QPointF(std::min(x(band.sync), area.right() - 1.5), cell.top()), area.bottomRight()),
            colors().warning);
    }
    if (!lane.timeLeft.isEmpty()) {
        const double wide = textWidth(lane.timeLeft, sans(11, QFont::Medium)) + 14;
        const QRectF pill(cell.right() - 14 - wide, cell.center().y() - 8.5, wide, 17);
        painter.box(pill, 8, colors().warning);
        painter.text(pill, lane.timeLeft, sans(11, QFont::Medium), colors().panel, Qt::AlignHCenter);
    }
}

} // namespace vitrine::ui
