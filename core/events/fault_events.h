#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

namespace vitrine::events {

// Faults of disks and links. A `peer` of `noNode` is the clients.
struct NodeLostPower {
    VITRINE_NO_FIELDS(NodeLostPower)
};
struct NodeWiped {
    VITRINE_NO_FIELDS(NodeWiped)
};
struct DiskFilled {
    VITRINE_NO_FIELDS(DiskFilled)
};
struct NodeIsolated {
    VITRINE_NO_FIELDS(NodeIsolated)
};
struct LinkCut {
    NodeId peer{};
    bool oneWay = false;
    VITRINE_FIELDS(LinkCut, peer, oneWay)
};
struct LinkDelayed {
    NodeId peer = noNode;
    int64_t ms = 0;
    VITRINE_FIELDS(LinkDelayed, peer, ms)
};
struct ReplicaSlowed {
    int64_t ms = 0;
    VITRINE_FIELDS(ReplicaSlowed, ms)
};
struct ReplyLost {
    std::string clientId;
    VITRINE_FIELDS(ReplyLost, clientId)
};
struct FaultsHealed {
    VITRINE_NO_FIELDS(FaultsHealed)
};

struct CheckpointSaved {
    std::string name;
    VITRINE_FIELDS(CheckpointSaved, name)
};

struct CheckpointRestored {
    std::string name;
    VITRINE_FIELDS(CheckpointRestored, name)
};

// The built-in applications. A producer's `group` is empty.
struct AppStarted {
    std::string app;
    std::string group;
    VITRINE_FIELDS(AppStarted, app, group)
};
struct AppStopped {
    std::string app;
    std::string group;
    VITRINE_FIELDS(AppStopped, app, group)
};
struct AppCrashed {
    std::string app;
    std::string group;
    VITRINE_FIELDS(AppCrashed, app, group)
};
struct AppHung {
    std::string app;
    std::string group;
    VITRINE_FIELDS(AppHung, app, group)
};
struct AppSlowed {
    std::string app;
    std::string group;
    int64_t ms = 0;
    VITRINE_FIELDS(AppSlowed, app, group, ms)
};
struct AppResumed {
    std::string app;
    std::string group;
    VITRINE_FIELDS(AppResumed, app, group)
};

/// What the ledger has found: of the producer `by`, or for the last two, of the group `by`.
/// `records` has the numbers of the first hundred, and `since` is when the first was sent or first delivered.
#define VITRINE_FINDING(Type)                                                                                \
    struct Type {                                                                                            \
        TopicPartition partition;                                                                            \
        std::string by;                                                                                      \
        int64_t count = 0;                                                                                   \
        std::vector<int64_t> records;                                                                        \
        Timestamp since = 0;                                                                                 \
        VITRINE_FIELDS(Type, partition, by, count, records, since)                                           \
    }
VITRINE_FINDING(RecordsLost);
VITRINE_FINDING(RecordsDuplicated);
VITRINE_FINDING(RecordsReordered);
VITRINE_FINDING(RecordsSkipped);
VITRINE_FINDING(RecordsReprocessed);
#undef VITRINE_FINDING

} // namespace vitrine::events
