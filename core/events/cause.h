#pragma once

#include "core/base/ids.h"

// Stated once, for the enum and for the names in JSON.
#define VITRINE_CAUSE_KINDS(X)                                                                               \
    X(None)                                                                                                  \
    X(Requested)          /* a person or a client asked for it */                                            \
    X(Startup)            /* the process has just started */                                                 \
    X(Failure)            /* `detail` says what went wrong */                                                \
    X(Timeout)            /* `setting`, `value` ms, ran out while waiting for `node` or member `detail` */   \
    X(Limit)              /* `setting` reached its `value` */                                                \
    X(ConnectionRefused)  /* the connection to `node` closed, and a new one was refused */                   \
    X(NewIncarnation)     /* `node` registered again as a new process */                                     \
    X(LeaderResigned)     /* quorum leader `node` ended its epoch */                                         \
    X(NewerEpoch)         /* `node` showed the later epoch `value` */                                        \
    X(NoMajority)         /* no majority fetched within `setting`, `value` ms */                             \
    X(BehindLogStart)     /* the leader no longer has the records that this node needs */                    \
    X(BrokerFenced)       /* `node` */                                                                       \
    X(BrokerUnfenced)     /* `node` */                                                                       \
    X(ControlledShutdown) /* `node` is stopping cleanly */                                                   \
    X(PreferredReplica)   /* `node` is in sync again, and first in the replica list */                       \
    X(UncleanElection)    /* no in-sync replica was left, and unclean.leader.election.enable is set */       \
    X(LongestLog)         /* every replica crashed, and `node` came back with the longest log */             \
    X(UncleanShutdown)    /* `node` may have lost what it had not synced */                                  \
    X(Reassigned)         /* the partition is moving to other brokers */                                     \
    X(CaughtUp)           /* `node` reached the end of the log that it follows */                            \
    X(Diverged)           /* the log of leader `node` differs after epoch `value` */                         \
    X(AutoCreated)        /* a client asked for a topic that did not exist */                                \
    X(MemberJoined)       /* member `detail` */                                                              \
    X(MemberLeft)         /* member `detail` */                                                              \
    X(MemberRejoined)     /* member `detail`: a new subscription, or a cooperative second round */           \
    X(Rewound)            /* the group's offsets were moved */                                               \
    X(PartitionLeader)    /* this broker now leads the group's partition of __consumer_offsets */            \
    X(Observed)           /* in an attached cluster, which does not tell why */

namespace vitrine {

enum class CauseKind : uint8_t {
#define VITRINE_ENUMERATOR(name) name,
    VITRINE_CAUSE_KINDS(VITRINE_ENUMERATOR)
#undef VITRINE_ENUMERATOR
};

/// `connection_refused`, and so on.
std::string causeName(CauseKind kind);

/// Why an event happened. Each kind says above which of the other fields it uses.
struct Cause {
    CauseKind kind = CauseKind::None;
    NodeId node = noNode;
    std::string setting;
    int64_t value = 0;
    std::string detail;
    VITRINE_FIELDS(Cause, kind, node, setting, value, detail)
};

} // namespace vitrine
