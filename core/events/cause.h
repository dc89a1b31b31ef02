#pragma once

#include "core/base/callback.h"
#include "core/base/error.h"
#include "core/base/ids.h"

#include <variant>

// Why an event happened. In JSON, `kind` is the struct's name in snake case, unless it has a `kind` of its
// own. `value` holds its number, and `detail` its member or its text.

namespace vitrine {
namespace causes {

#define VITRINE_CAUSE(Name)                                                                                  \
    struct Name {                                                                                            \
        VITRINE_NO_FIELDS(Name)                                                                              \
    }
#define VITRINE_NODE_CAUSE(Name)                                                                             \
    struct Name {                                                                                            \
        NodeId node = noNode;                                                                                \
        VITRINE_FIELDS(Name, node)                                                                           \
    }
#define VITRINE_MEMBER_CAUSE(Name)                                                                           \
    struct Name {                                                                                            \
        std::string member;                                                                                  \
        VITRINE_FIELDS(Name, member)                                                                         \
    }

VITRINE_CAUSE(None);
VITRINE_CAUSE(Requested);       // a person or a client asked for it
VITRINE_CAUSE(Reassigned);      // the partition is moving to other brokers
VITRINE_CAUSE(AutoCreated);     // a client asked for a topic that did not exist
VITRINE_CAUSE(PartitionLeader); // this broker now leads the group's partition of __consumer_offsets
VITRINE_CAUSE(Observed);        // in an attached cluster, which does not tell why

VITRINE_NODE_CAUSE(Startup);            // its process has just started
VITRINE_NODE_CAUSE(ConnectionRefused);  // the connection to it closed, and a new one was refused
VITRINE_NODE_CAUSE(NewIncarnation);     // it came back as a new process; without a node, a producer did
VITRINE_NODE_CAUSE(LeaderResigned);     // it led the quorum, and ended its epoch
VITRINE_NODE_CAUSE(BehindLogStart);     // it leads, and no longer has the records that this node needs
VITRINE_NODE_CAUSE(BrokerFenced);       // the controller took it out of service
VITRINE_NODE_CAUSE(BrokerUnfenced);     // the controller let it serve again
VITRINE_NODE_CAUSE(ControlledShutdown); // it is stopping cleanly
VITRINE_NODE_CAUSE(PreferredReplica);   // it is in sync again, and first in the replica list
VITRINE_NODE_CAUSE(UncleanElection);    // no in-sync replica was left, and it was allowed to lead
VITRINE_NODE_CAUSE(LongestLog);         // every replica crashed, and it came back with the longest log
VITRINE_NODE_CAUSE(UncleanShutdown);    // it may have lost what it had not synced
VITRINE_NODE_CAUSE(CaughtUp);           // it reached the end of the log that it follows

VITRINE_MEMBER_CAUSE(MemberJoined);
VITRINE_MEMBER_CAUSE(MemberLeft);
VITRINE_MEMBER_CAUSE(MemberRejoined); // with a new subscription, or for a cooperative second round
VITRINE_MEMBER_CAUSE(Rewound);        // it joined after the group's offsets were moved

#undef VITRINE_CAUSE
#undef VITRINE_NODE_CAUSE
#undef VITRINE_MEMBER_CAUSE

struct Failure {
    std::string detail;
    /// Of a built-in application: the error that ended it, or `None` if it had to be killed. JSON leaves it
    /// out.
    ErrorCode code = ErrorCode::UnknownServerError;
    VITRINE_FIELDS(Failure, detail, code)
};

struct DiskFull {
    static constexpr std::string_view kind = "failure";
    std::string detail;
    VITRINE_FIELDS(DiskFull, detail)
};

/// The log's own node knows the offset. The controller knows only the node.
struct DamagedLog {
    static constexpr std::string_view kind = "failure";
    std::string detail;
    NodeId node = noNode;
    Offset offset{};
    VITRINE_FIELDS(DamagedLog, detail, node, offset)
};

/// It ran out, while waiting for `node` if there is one.
struct Timeout {
    std::string setting;
    int64_t ms = 0;
    NodeId node = noNode;
    VITRINE_FIELDS(Timeout, setting, ms, node)
};

struct MemberTimeout {
    static constexpr std::string_view kind = "timeout";
    std::string setting;
    int64_t ms = 0;
    std::string member;
    VITRINE_FIELDS(MemberTimeout, setting, ms, member)
};

/// No majority of the voters fetched from the quorum's leader in time.
struct NoMajority {
    std::string setting;
    int64_t ms = 0;
    VITRINE_FIELDS(NoMajority, setting, ms)
};

/// The setting's value was reached.
struct Limit {
    std::string setting;
    int64_t value = 0;
    /// The unit, where it is not the setting's own.
    std::string detail;
    VITRINE_FIELDS(Limit, setting, value, detail)
};

/// `node` showed this later epoch.
struct NewerEpoch {
    NodeId node = noNode;
    LeaderEpoch epoch{};
    VITRINE_FIELDS(NewerEpoch, node, epoch)
};

/// The log of the leader `node` differs after this epoch.
struct Diverged {
    NodeId node = noNode;
    LeaderEpoch epoch{};
    VITRINE_FIELDS(Diverged, node, epoch)
};

/// A client spoke this to a port that expects something else.
struct WrongProtocol {
    /// `TLS`, `HTTP` or `Kafka`.
    std::string detail;
    VITRINE_FIELDS(WrongProtocol, detail)
};

using Any = std::variant<None, Requested, Reassigned, AutoCreated, PartitionLeader, Observed, Startup,
                         ConnectionRefused, NewIncarnation, LeaderResigned, BehindLogStart, BrokerFenced,
                         BrokerUnfenced, ControlledShutdown, PreferredReplica, UncleanElection, LongestLog,
                         UncleanShutdown, CaughtUp, MemberJoined, MemberLeft, MemberRejoined, Rewound,
                         Failure, DiskFull, DamagedLog, Timeout, MemberTimeout, NoMajority, Limit, NewerEpoch,
                         Diverged, WrongProtocol>;

} // namespace causes

using Cause = causes::Any;

/// Any cause in one shape, which is that of its JSON.
struct FlatCause {
    std::string kind;
    NodeId node = noNode;
    std::string setting;
    int64_t value = 0;
    std::string detail;
    VITRINE_FIELDS(FlatCause, kind, node, setting, value, detail)
};

FlatCause flatten(const Cause& cause);

/// What an exception that ended a node is the cause of: `DiskFull` or `Failure`.
Cause causeOf(const std::exception& failure);

} // namespace vitrine
