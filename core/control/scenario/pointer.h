#pragma once

#include "core/base/ids.h"

#include <functional>
#include <optional>
#include <string>

namespace vitrine::scenario {

struct Facts;

/// What a step speaks of. The window brings it into view, highlights it, and dims the rest.
struct Pointer {
    enum class Kind : uint8_t {
        Nothing,
        Node,
        Topic,
        Partition,
        Group,
        App,
        Event,
        Client,
        /// One record's journey.
        Record,
        Records,
        Marker,
        Replica,
        Segment,
        Member,
        Message,
        Subject,
        Control
    };
    enum class Marker : uint8_t { HighWatermark, LogEnd, LogStart, LastStableOffset, Committed };

    Kind kind = Kind::Nothing;
    /// A topic, a partition such as `orders-1`, a group, a client id, a type of event, an API, a subject or a
    /// control. `Records` are of a topic or of a partition, whichever exists.
    std::string name;
    /// A node's id, an offset of a `Record` or in a `Segment`, or the id of the latest event of its type.
    int64_t id = 0;
    Marker marker = Marker::HighWatermark;
    /// Of a `Member`, of the marker `Committed`, or the share group in which `Records` are meant.
    std::string group;
    /// The broker of a `Replica`. For records, a marker or a segment: whose copy, if not the leader's.
    std::optional<NodeId> on;
    /// `Records` are those that match all of these that are given. `to` is the last one's offset.
    std::optional<Offset> from;
    std::optional<Offset> to;
    std::optional<std::string> key;
    /// A text in the key or the value.
    std::optional<std::string> with;

    bool operator==(const Pointer&) const = default;
};

/// Works out a pointer's formulas, at the moment of its cue.
using PointerFormula = std::function<Pointer(Facts&)>;

} // namespace vitrine::scenario
