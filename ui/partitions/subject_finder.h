#pragma once

#include "ui/topic/lane_records.h"

namespace vitrine::ui {

/// What a lesson's pointer comes to in one partition's lanes.
struct LaneSubject {
    enum class Kind : uint8_t { Nothing, AllLanes, Lane, Records, Marker, Group, Segment };

    Kind kind = Kind::Nothing;
    /// Whose lane, records or segment.
    NodeId broker = noNode;
    /// Of the records, of the marker, or one within the segment.
    std::vector<Offset> offsets;
    scenario::Pointer::Marker marker{};
    std::string group;
    /// Its lane tells of it, however long ago it was.
    EventPtr event;
};

/// Works out which partition a pointer means, and what in it.
class SubjectFinder : public QObject {
public:
    /// `arrived` is called when records that it searched for have been read.
    SubjectFinder(Viewer& viewer, std::function<void()> arrived);

    /// Call it at each refresh, before the others.
    void follow(const scenario::Pointer& pointer);
    /// The one that it names, or the first of its topic that has its records.
    std::optional<TopicPartition> partition() const;
    LaneSubject subjectIn(const TopicPartition& name) const;

private:
    LaneSubject subjectOfEvent(const TopicPartition& name) const;

    Viewer& viewer_;
    std::function<void()> arrived_;
    scenario::Pointer pointer_;
    std::map<TopicPartition, LaneRecords> searches_;
};

} // namespace vitrine::ui
