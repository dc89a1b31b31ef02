#include "ui/partitions/subject_finder.h"

#include "ui/lessons/pointing.h"

#include <ranges>

namespace vitrine::ui {

using scenario::Pointer;

SubjectFinder::SubjectFinder(Viewer& viewer, std::function<void()> arrived)
    : viewer_(viewer), arrived_(std::move(arrived)) {
    connect(&viewer, &Viewer::jumped, this, [this] { searches_.clear(); });
}

void SubjectFinder::follow(const Pointer& pointer) {
    constexpr size_t maxSearched = 32;
    if (std::exchange(pointer_, pointer) != pointer) {
        searches_.clear();
    }
    const cluster::ClusterView& view = viewer_.view();
    if (pointer.kind != Pointer::Kind::Records && pointer.kind != Pointer::Kind::Marker) {
        return;
    }
    const auto search = [&](const TopicPartition& name) {
        if (view.partition(name) != nullptr) {
            searches_.try_emplace(name, viewer_, name, arrived_).first->second.follow(view, pointer, 0);
        }
    };
    const Selection place = selectionFor(pointer, view);
    if (const auto* name = std::get_if<TopicPartition>(&place)) {
        search(*name);
    } else if (const cluster::TopicView* topic = view.topic(pointer.name)) {
        for (const cluster::PartitionView& each : topic->partitions | std::views::take(maxSearched)) {
            search({topic->name, each.index});
        }
    }
}

std::optional<TopicPartition> SubjectFinder::partition() const {
    const Selection place = subjectOf(pointer_, viewer_);
    if (const auto* name = std::get_if<TopicPartition>(&place)) {
        return *name;
    }
    for (const auto& [name, search] : searches_) {
        if (search.pointedSpan() > 0) {
            return name;
        }
    }
    const auto* topic = std::get_if<TopicName>(&place);
    return topic != nullptr ? std::optional(TopicPartition{topic->name, 0}) : std::nullopt;
}

LaneSubject SubjectFinder::subjectIn(const TopicPartition& name) const {
    using enum LaneSubject::Kind;
    constexpr size_t maxRecords = 64;
    const cluster::PartitionView& partition = *viewer_.view().partition(name);
    // A partition that is offline still has its records on some broker's disk.
    const NodeId broker = pointer_.on.value_or(partition.leader == noNode && !partition.replicas.empty()
                                                   ? partition.replicas.front().broker
                                                   : partition.leader);
    if (pointer_.kind == Pointer::Kind::Node) {
        return {Lane, static_cast<NodeId>(pointer_.id)};
    }
    if (pointer_.kind == Pointer::Kind::Event) {
        return subjectOfEvent(name);
    }
    if (pointer_.kind == Pointer::Kind::Group || pointer_.kind == Pointer::Kind::Member) {
        return {.kind = Group,
                .group = pointer_.kind == Pointer::Kind::Group ? pointer_.name : pointer_.group};
    }
    if (!namesPartition(pointer_, name)) {
        return {};
    }
    const auto search = searches_.find(name);
    if (search != searches_.end() && pointer_.kind == Pointer::Kind::Records) {
        LaneSubject subject{Records, broker};
        for (const inspect::StoredRecord* record : search->second.choose(maxRecords)) {
            if (search->second.isPointedAt(*record)) {
                subject.offsets.push_back(record->offset);
            }
        }
        return subject;
    }
    if (const auto marker = search != searches_.end() ? search->second.pointedMarker() : std::nullopt) {
        return {pointer_.marker == Pointer::Marker::Committed ? Group : Marker,
                broker,
                {*marker},
                pointer_.marker,
                pointer_.group};
    }
    switch (pointer_.kind) {
    case Pointer::Kind::Topic:
    case Pointer::Kind::Partition:
        return {AllLanes};
    case Pointer::Kind::Replica:
        return {Lane, broker};
    case Pointer::Kind::Segment:
        return {Segment, broker, {Offset{pointer_.id}}};
    case Pointer::Kind::Record:
        return {Records, broker, {Offset{pointer_.id}}};
    default:
        return {};
    }
}

LaneSubject SubjectFinder::subjectOfEvent(const TopicPartition& name) const {
    const EventPtr logged = viewer_.events().find(pointer_.id);
    const std::vector<Selection> subjects = logged ? subjectsOf(logged->event) : std::vector<Selection>();
    for (const Selection& subject : subjects) {
        const auto* node = std::get_if<NodeId>(&subject);
        if (node != nullptr && reportOf(*viewer_.view().partition(name), *node) != nullptr) {
            return {.kind = LaneSubject::Kind::Lane, .broker = *node, .event = logged};
        }
    }
    return {std::ranges::count(subjects, Selection(name)) > 0 ? LaneSubject::Kind::AllLanes
                                                              : LaneSubject::Kind::Nothing};
}

} // namespace vitrine::ui
