#include "ui/topic/topic_layout.h"

#include "core/observe/view/holdings.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/theme/painter.h"

#include <algorithm>

namespace vitrine::ui {

namespace {

using scenario::Pointer;

constexpr double laneHeadWidth = 80;
constexpr double markCaptionHeight = 17;
constexpr double cellGap = 8;
constexpr double leastCellPitch = 56;
constexpr double leastCardHeight = 30;

bool pointsAtClient(const Pointer& pointer, const std::string& client) {
    return (pointer.kind == Pointer::Kind::App || pointer.kind == Pointer::Kind::Client ||
            pointer.kind == Pointer::Kind::Member) &&
           pointer.name == client;
}

/// Empty unless it is a built-in application that does not run as usual.
QString troubleOfApp(const cluster::ClusterView& view, const std::string& name) {
    const workload::AppReport* app = view.workload.app(name);
    return app != nullptr && app->state != workload::AppState::Running ? Wording::app(*app).text : QString();
}

} // namespace

TopicLayout::TopicLayout(const cluster::ClusterView& view, const std::string& topic,
                         const std::map<int32_t, LaneRecords>& records, const Pointer& pointer, QSizeF size) {
    addProducers(view, topic, pointer);
    addMembers(view, topic, pointer);
    const double side = std::clamp(size.width() * 0.14, 104.0, 180.0);
    const double gap = std::clamp(size.width() * 0.04, 24.0, 60.0);
    // On a narrow page, the cards make way for the records.
    size_t cells = 3;
    for (const auto& [index, read] : records) {
        cells = std::max(cells, pointer.to || pointer.key || pointer.with ? read.pointedCount() : 0);
    }
    double lacking = laneHeadWidth + cellGap + (static_cast<double>(cells) * leastCellPitch) - size.width() +
                     ((side + gap) * ((producers.empty() ? 0 : 1) + (members.empty() ? 0 : 1)));
    for (std::vector<Card>* cards : {&producers, &members}) {
        if (lacking > 0 && !cards->empty() && std::ranges::none_of(*cards, &Card::isLit)) {
            cards->clear();
            lacking -= side + gap;
        }
    }
    const double left = producers.empty() ? 0 : side + gap;
    const double right = size.width() - (members.empty() ? 0 : side + gap);
    const double pitch = std::min(132.0, (size.height() - captionHeight) /
                                             static_cast<double>(std::max<size_t>(1, records.size())));
    const double height =
        std::max(pitch * static_cast<double>(records.size()), std::min(size.height() - captionHeight, 280.0));
    const double origin = (size.height() - captionHeight - height) / 2;
    double top = origin + captionHeight + ((height - (pitch * static_cast<double>(records.size()))) / 2);

    captions.push_back(
        {{left, top - captionHeight, right - left, 20}, tr("TOPIC %1").arg(Format::text(topic))});
    placeCards(producers, {0, origin + captionHeight, side, height - markCaptionHeight}, false);
    placeCards(members, {size.width() - side, origin, side, height + captionHeight - markCaptionHeight},
               true);
    if (!producers.empty()) {
        captions.push_back({{0, producers.front().area.top() - captionHeight, side, 20},
                            producers.size() == 1 ? tr("PRODUCER") : tr("PRODUCERS")});
    }
    for (const auto& [index, read] : records) {
        const cluster::PartitionView& partition = *view.partition({topic, index});
        Lane& lane = lanes.emplace_back(
            QRectF(left, top, right - left, pitch - markCaptionHeight), TopicPartition{topic, index},
            partition.leader == noNode ? tr("offline") : tr("on broker %1").arg(raw(partition.leader)));
        lane.isEmpty = read.logEnd() <= read.logStart();
        lane.isLit = pointer.kind == Pointer::Kind::Partition && namesPartition(pointer, lane.partition);
        addCells(lane, partition, read);
        addMarks(lane, view, read, pointer);
        top += pitch;
    }
}

void TopicLayout::addProducers(const cluster::ClusterView& view, const std::string& topic,
                               const Pointer& pointer) {
    const auto addCard = [&](const std::string& client, double rate) {
        const QString trouble = troubleOfApp(view, client);
        producers.push_back({.client = client,
                             .title = Format::text(client),
                             .detail = !trouble.isEmpty() ? trouble
                                       : rate > 0         ? Format::recordRate(rate)
                                                          : tr("idle"),
                             .isLit = pointsAtClient(pointer, client)});
    };
    for (const cluster::ClientView& client : view.clients) {
        double rate = 0;
        for (const cluster::FlowView& flow : client.flows) {
            rate += flow.topic == topic ? flow.recordsInPerSecond : 0;
        }
        const auto isWriter = [&](const cluster::Client& known) {
            return known.clientId == client.clientId && known.writesTo.contains(topic);
        };
        if (rate > 0 || (view.applications && std::ranges::any_of(view.applications->clients, isWriter))) {
            addCard(client.clientId, rate);
        }
    }
    // One that has crashed, as when it was fenced, is no longer connected.
    for (const workload::AppReport& app : view.workload.apps) {
        const bool isProducer = app.spec.kind == workload::AppKind::Producer;
        if (app.state == workload::AppState::Crashed &&
            app.spec.setting(isProducer ? "topic" : "output.topic") == topic &&
            std::ranges::count(producers, app.spec.name, &Card::client) == 0) {
            addCard(app.spec.name, 0);
        }
    }
}

void TopicLayout::addMembers(const cluster::ClusterView& view, const std::string& topic,
                             const Pointer& pointer) {
    for (const cluster::GroupView& group : view.groups) {
        const auto isHere = [&](const cluster::GroupPartitionView& each) {
            return each.partition.topic == topic;
        };
        const auto subscribes = [&](const MemberReport& member) {
            return std::ranges::count(member.subscription, topic) > 0;
        };
        if (std::ranges::none_of(group.partitions, isHere) &&
            std::ranges::none_of(group.members, subscribes)) {
            continue;
        }
        const bool isGroupLit = pointer.kind == Pointer::Kind::Group && pointer.name == group.id;
        const auto addCard = [&](const MemberReport& member) {
            Card& card =
                members.emplace_back(QRectF(), member.clientId, group.id, Format::text(member.clientId));
            card.isOfShareGroup = group.kind == GroupKind::Share;
            // A share group's partitions have no owner, and its members have no lag of their own.
            const bool shares = card.isOfShareGroup && !group.members.empty();
            int64_t lag = 0;
            int64_t held = 0;
            for (const cluster::GroupPartitionView& each : group.partitions) {
                if (isHere(each) && (shares ? std::ranges::count(member.assignment, each.partition) > 0
                                            : group.members.empty() || each.owner == member.memberId)) {
                    card.partitions.push_back(each.partition.partition);
                    lag += each.backlog;
                    held += heldIn(each, member.memberId);
                }
            }
            card.detail =
                Format::dotted({card.partitions.empty() ? tr("no partition")
                                : !shares               ? tr("lag %1").arg(Format::number(lag))
                                : view.attachment       ? QString()
                                                        : tr("holds %1").arg(Format::number(held)),
                                troubleOfApp(view, group.members.empty() ? group.id : member.clientId)});
            card.isLit = isGroupLit || pointsAtClient(pointer, member.clientId);
        };
        std::ranges::for_each(group.members, addCard);
        if (group.members.empty()) {
            addCard({});
            members.back().title = tr("No members");
            members.back().partitions.clear();
            // A stopped application has no card, but its group is named after it.
            members.back().isLit |= pointsAtClient(pointer, group.id);
        }
    }
}

// Cards that do not fit are left out, and a caption counts them.
void TopicLayout::placeCards(std::vector<Card>& cards, const QRectF& column, bool byGroup) {
    const auto beginsGroup = [&](size_t index) {
        return byGroup && (index == 0 || cards[index].group != cards[index - 1].group);
    };
    double needed = 0;
    double forCaptions = 0;
    size_t count = 0;
    for (; count < cards.size(); ++count) {
        const double caption = beginsGroup(count) ? captionHeight : 0;
        if ((needed += leastCardHeight + caption) > column.height()) {
            captions.push_back({{column.left(), column.bottom(), column.width(), markCaptionHeight},
                                tr("and %1 more").arg(cards.size() - count)});
            break;
        }
        forCaptions += caption;
    }
    cards.resize(count);
    const double pitch = (column.height() - forCaptions) / static_cast<double>(std::max<size_t>(1, count));
    const double height = std::min(58.0, pitch - 4);
    double top = column.top();
    for (size_t index = 0; index < count; ++index) {
        const double margin = (pitch - height) / 2;
        if (beginsGroup(index)) {
            captions.push_back({{column.left(), top + margin, column.width(), 20},
                                (cards[index].isOfShareGroup ? tr("SHARE %1") : tr("GROUP %1"))
                                    .arg(Format::text(cards[index].group))});
            top += captionHeight;
        }
        cards[index].area = {column.left(), top + margin, column.width(), height};
        top += pitch;
    }
}

void TopicLayout::addCells(Lane& lane, const cluster::PartitionView& partition, const LaneRecords& records) {
    const double width = lane.area.width() - laneHeadWidth - cellGap;
    // The cells shrink to hold all that is pointed at, but stay wide enough to read.
    const double room =
        std::max(1.0, std::floor(std::clamp(std::max(4.0, static_cast<double>(records.pointedSpan())),
                                            width / 96, width / leastCellPitch)));
    const double pitch = width / room;
    const double top = lane.area.top() + (lane.area.height() < 60 ? 15 : 22);
    const double bottom = lane.area.bottom() - (lane.area.height() < 60 ? 3 : 10);
    const auto chosen = records.choose(static_cast<size_t>(room));
    for (size_t index = 0; index < chosen.size(); ++index) {
        const inspect::StoredRecord& record = *chosen[index];
        const Offset expected = index > 0 ? chosen[index - 1]->offset + 1 : records.logStart();
        lane.cells.push_back(
            {.area = {lane.area.left() + laneHeadWidth + cellGap + (pitch * static_cast<double>(index)), top,
                      pitch - cellGap, std::min(66.0, bottom - top)},
             .record = record,
             .followsGap = record.offset > expected,
             .isReplicated = record.offset < partition.highWatermark,
             .isOpen = record.kind == inspect::RecordKind::Transactional &&
                       record.producerId == partition.blockedBy &&
                       record.offset >= partition.lastStableOffset,
             .isLit = records.isPointedAt(record)});
    }
}

void TopicLayout::addMarks(Lane& lane, const cluster::ClusterView& view, const LaneRecords& records,
                           const Pointer& pointer) {
    const cluster::PartitionView& partition = *view.partition(lane.partition);
    const auto isPointed = [&](Pointer::Marker marker) {
        return records.pointedMarker() && pointer.marker == marker;
    };
    const auto add = [&](Offset offset, const QString& name, Tone tone, bool isLit) {
        const auto next = std::ranges::lower_bound(lane.cells, offset, {},
                                                   [](const Cell& cell) { return cell.record.offset; });
        const double x = next != lane.cells.end() ? next->area.left() - (cellGap / 2)
                         : lane.cells.empty()     ? lane.area.left() + laneHeadWidth + (cellGap / 2)
                                                  : lane.cells.back().area.right() + (cellGap / 2);
        // An arrow says that it lies beyond what is drawn.
        const bool isBefore =
            next != lane.cells.end() && next == lane.cells.begin() && offset < next->record.offset;
        const bool isAfter =
            next == lane.cells.end() && !lane.cells.empty() && offset > lane.cells.back().record.offset + 1;
        lane.marks.push_back(
            {.line = {x - 1.25, lane.area.top() + 10, 2.5, lane.area.height() - 6},
             .text = (isBefore ? "← " : "") + name.arg(Format::number(offset)) + (isAfter ? " →" : ""),
             .tone = tone,
             .isLit = isLit});
    };
    for (const cluster::GroupView& group : view.groups) {
        const auto found =
            std::ranges::find(group.partitions, lane.partition, &cluster::GroupPartitionView::partition);
        if (found != group.partitions.end() && found->committed) {
            add(*found->committed, group.kind == GroupKind::Share ? tr("window from %1") : tr("committed %1"),
                Tone::Good,
                (isPointed(Pointer::Marker::Committed) && pointer.group == group.id) ||
                    (pointer.kind == Pointer::Kind::Group && pointer.name == group.id));
            lane.marks.back().text = Format::dotted({lane.marks.back().text, Format::text(group.id)});
        }
    }
    const auto addIf = [&](bool matters, Pointer::Marker marker, Offset offset, const QString& name,
                           Tone tone) {
        if (matters || isPointed(marker)) {
            add(isPointed(marker) ? *records.pointedMarker() : offset, name, tone, isPointed(marker));
        }
    };
    addIf(false, Pointer::Marker::LogStart, {}, tr("log start %1"), Tone::Accent);
    addIf(partition.blockedBy != noProducer, Pointer::Marker::LastStableOffset, partition.lastStableOffset,
          tr("last stable offset %1"), Tone::Warning);
    addIf(partition.highWatermark < records.logEnd(), Pointer::Marker::HighWatermark, partition.highWatermark,
          tr("high watermark %1"), Tone::Accent);
    addIf(false, Pointer::Marker::LogEnd, {}, tr("log end %1"), Tone::Accent);

    // Each caption begins at its line, unless it must make way for its neighbours.
    std::ranges::stable_sort(lane.marks, {}, [](const Mark& mark) { return mark.line.left(); });
    const double widest =
        (lane.area.width() / static_cast<double>(std::max<size_t>(1, lane.marks.size()))) - cellGap;
    double free = lane.area.left();
    for (Mark& mark : lane.marks) {
        mark.caption = {std::max(free, mark.line.right() + 3), lane.area.bottom() + 1,
                        std::min(widest, textWidth(mark.text, sans(11, QFont::DemiBold)) + 2),
                        markCaptionHeight - 2};
        free = mark.caption.right() + cellGap;
    }
    free = lane.area.right();
    for (auto mark = lane.marks.rbegin(); mark != lane.marks.rend(); ++mark) {
        mark->caption.moveRight(std::min(free, mark->caption.right()));
        free = mark->caption.left() - cellGap;
    }
}

std::vector<QRectF> TopicLayout::spots() const {
    std::vector<QRectF> found;
    const auto add = [&](const auto& parts, auto area) {
        for (const auto& part : parts) {
            if (part.isLit) {
                found.push_back(part.*area);
            }
        }
    };
    add(lanes, &Lane::area);
    add(producers, &Card::area);
    add(members, &Card::area);
    for (const Lane& lane : lanes) {
        add(lane.cells, &Cell::area);
        add(lane.marks, &Mark::caption);
    }
    return found;
}

} // namespace vitrine::ui
