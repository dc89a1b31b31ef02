#pragma once

#include "core/base/byte_io.h"
#include "core/control/actions/action.h"
#include "core/events/client_notes.h"
#include "core/events/fault_match.h"
#include "core/events/wire.h"
#include "core/kafka/node/command.h"
#include "core/observe/doctor/query.h"
#include "core/observe/view/fold.h"
#include "core/worlds/os/gate.h"

// What a supervisor says to its nodes and its clients, in frames of `pack`.

namespace vitrine::live::messages {

/// From a client to its supervisor, and from there to the nodes.
struct Capture {
    bool on = false;
    VITRINE_FIELDS(Capture, on)
};

using Command = std::variant<node::Command, faults::Change, Capture, Gate::Rules>;

struct Order {
    int64_t id = 0;
    Command command;
    VITRINE_FIELDS(Order, id, command)
};

/// The node has taken its ports and recovered its logs.
struct Started {
    VITRINE_NO_FIELDS(Started)
};

/// The exit status of a node whose disk is full.
inline constexpr int diskFullStatus = 28;

/// The answer to an `Order` or a `Perform`.
struct Done {
    int64_t id = 0;
    std::optional<Error> error;
    cluster::Outcome outcome;
    VITRINE_FIELDS(Done, id, error, outcome)
};

/// Orders about faults, capturing and the gate may come before the spec.
using ToNode = std::variant<node::NodeSpec, Order>;
using FromNode = std::variant<Started, Event, NodeReport, Countdown, WireMessage, Done, notes::OfClients,
                              notes::FaultMatch>;

struct Subscribe {
    VITRINE_NO_FIELDS(Subscribe)
};

struct Perform {
    int64_t id = 0;
    cluster::Action action;
    VITRINE_FIELDS(Perform, id, action)
};

/// `unpack` takes any number for an enum. This refuses those that name nothing.
void unpackFrom(ByteReader& in, Perform& perform);

struct Ask {
    int64_t id = 0;
    doctor::Query query;
    VITRINE_FIELDS(Ask, id, query)
};

struct Answered {
    int64_t id = 0;
    doctor::Answer answer;
    VITRINE_FIELDS(Answered, id, answer)
};

/// The cluster no longer ends with this connection.
struct KeepRunning {
    VITRINE_NO_FIELDS(KeepRunning)
};

struct SavedFold {
    Bytes bytes;
    VITRINE_FIELDS(SavedFold, bytes)
};

struct Ended {
    Error why;
    VITRINE_FIELDS(Ended, why)
};

using FromClient = std::variant<Subscribe, Perform, KeepRunning, Capture, Ask>;
using ToClient =
    std::variant<SavedFold, cluster::Update, std::vector<Event>, WireMessage, Done, Ended, Answered>;

// These two frames are the same in every build. A supervisor greets with "vitrine BUILD PID".
inline constexpr std::string_view greetingWord = "vitrine";
/// Stops the cluster. The connection closes when that is done.
inline constexpr std::string_view down = "down";

} // namespace vitrine::live::messages
