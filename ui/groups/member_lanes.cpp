#include "ui/groups/member_lanes.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

MemberLanes::MemberLanes(Session& session)
    : Table("members", tr("Members, and what they owned when"), {{.width = namesWidth}, {}}, laneHeight),
      session_(session) {
    setPlaceholder(tr("Nobody has been in this group lately. Its offsets are kept."));
    connect(this, &Table::chosen, this,
            [this](size_t index) { session_.select(ClientName{picture_->lanes.at(index).clientId}); });
}

std::vector<MemberLanes::Lane> MemberLanes::lanesOf(const cluster::GroupView& group, Timestamp from,
                                                    Timestamp now) {
    std::vector<Lane> lanes;
    std::map<std::string_view, size_t> places;
    for (size_t index = 0; index < group.ownership.size(); ++index) {
        const cluster::Ownership& ownership = *group.ownership[index];
        const Timestamp until = index + 1 < group.ownership.size() ? group.ownership[index + 1]->since : now;
        for (const MemberReport& member :
             until < from ? std::span<const MemberReport>() : ownership.members) {
            // A static member keeps its lane through its restarts.
            const auto [place, isNew] =
                places.try_emplace(member.instanceId ? *member.instanceId : member.memberId, lanes.size());
            Lane& lane = isNew ? lanes.emplace_back() : lanes[place->second];
            lane.memberId = member.memberId;
            lane.clientId = member.clientId;
            lane.name = Wording::member(ownership.members, member);
            const Stretch stretch{ownership.since, until, member.assignment,
                                  member.assignment.empty() && ownership.state == GroupState::Stable};
            if (!lane.stretches.empty() && lane.stretches.back().to == stretch.from &&
                lane.stretches.back().owned == stretch.owned &&
                lane.stretches.back().isIdle == stretch.isIdle) {
                lane.stretches.back().to = until;
            } else {
                lane.stretches.push_back(stretch);
            }
        }
    }
    std::ranges::stable_sort(lanes, {}, [&](const Lane& lane) {
        return std::pair(std::ranges::count(group.members, lane.memberId, &MemberReport::memberId) == 0,
                         lane.name);
    });
    return lanes;
}

QString MemberLanes::labelOf(const Stretch& stretch) {
    return stretch.isIdle ? tr("idle") : partitionList({stretch.owned.begin(), stretch.owned.end()});
}

size_t MemberLanes::present(const cluster::GroupView& group, const std::vector<Rebalance>& rebalances,
                            Timestamp from, const TimeZoom& zoom) {
    const Timestamp now = session_.view().time;
    const TimeSpan shown = zoom.within({from, now});
    Picture picture{shown.from, shown.to, isEager(group), lanesOf(group, from, now)};
    for (const Rebalance& rebalance : rebalances) {
        if (const Timestamp end = rebalance.end.value_or(now);
            end >= shown.from && rebalance.start <= shown.to) {
            picture.bands.push_back(
                {rebalance.start, end - (rebalance.outcome ? rebalance.outcome->syncMs : 0), end});
        }
    }
    picture_ = std::make_shared<const Picture>(std::move(picture));
    setRows(picture_->lanes.size(), [this, all = picture_, view = session_.sharedView(),
                                     &group](size_t index) {
        const Lane& lane = all->lanes[index];
        const bool isMember = std::ranges::count(group.members, lane.memberId, &MemberReport::memberId) > 0;
        const auto silent = std::ranges::find(view->countdowns, lane.memberId, &Countdown::member);
        const QString timeLeft =
            silent != view->countdowns.end() ? Wording::timeLeft(*view, *silent) : QString();
        return TableRow{
            {{.text = lane.name,
              .tone = isMember ? Tone::Plain : Tone::Muted,
              .face = Cell::Face::Small,
              .aside = isMember ? QString() : tr("gone")},
             {.text = Format::dotted({labelOf(lane.stretches.back()), timeLeft}),
              .paint = [this, all, &lane, timeLeft](Painter& painter, const QRectF& cell) {
                  paintLane(painter, cell, *all, lane);
                  if (!timeLeft.isEmpty()) {
                      const double wide = textWidth(timeLeft, sans(11, QFont::Medium)) + 14;
                      const QRectF pill(cell.right() - 14 - wide, cell.center().y() - 8.5, wide, 17);
                      painter.box(pill, 8, colors().warning);
                      painter.text(pill, timeLeft, sans(11, QFont::Medium), colors().panel, Qt::AlignHCenter);
                  }
              }}}};
    });
    return picture_->lanes.size();
}

void MemberLanes::paintLane(Painter& painter, const QRectF& cell, const Picture& picture,
                            const Lane& lane) const {
    const QRectF track = cell.adjusted(0, 3, -12, -3);
    const auto x = [&](Timestamp time) {
        return track.left() +
               (track.width() *
                static_cast<double>(std::clamp(time, picture.from, picture.to) - picture.from) /
                static_cast<double>(picture.to - picture.from));
    };
    for (const Stretch& stretch : lane.stretches) {
        if (stretch.to < picture.from || stretch.from > picture.to) {
            continue;
        }
        const QRectF bar(QPointF(x(stretch.from), track.top()),
                         QPointF(std::max(x(stretch.to) - 1, x(stretch.from) + 1), track.bottom()));
        if (stretch.owned.empty() && !stretch.isIdle) {
            painter.fillRect(QRectF(bar.left(), bar.center().y() - 1, bar.width(), 2), colors().faint);
            continue;
        }
        const QColor color =
            stretch.isIdle ? colors().warning : session_.colorOf(stretch.owned.front().topic);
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
    for (const Band& band : picture.bands) {
        const QRectF area(QPointF(std::min(x(band.from), x(band.to) - 2), cell.top()),
                          QPointF(x(band.to), cell.bottom()));
        // In an eager group, nobody reads meanwhile.
        painter.fillRect(area, faded(colors().warning, picture.eager ? 0.3 : 0.12));
        painter.fillRect(
            area, QBrush(faded(colors().warning, 0.6), picture.eager ? Qt::BDiagPattern : Qt::NoBrush));
        painter.fillRect(
            QRectF(QPointF(std::min(x(band.sync), area.right() - 1.5), cell.top()), area.bottomRight()),
            colors().warning);
    }
}

} // namespace vitrine::ui
