#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"
#include "core/events/ages.h"
#include "core/kafka/rpc/request_fault.h"

#include <map>
#include <optional>
#include <variant>
#include <vector>

// What a node can be told on its side channel, beside Kafka's protocol.

namespace vitrine::node {

/// A controlled shutdown. When it is done, everything is synced and the node may be destroyed.
struct ShutDown {
    /// False when the whole cluster stops, so that nobody waits to hand leadership over.
    bool handOver = true;
    VITRINE_FIELDS(ShutDown, handOver)
};

struct SetTiming {
    Timing timing = Timing::Fast;
    VITRINE_FIELDS(SetTiming, timing)
};

/// For the group's coordinator, which removes all members and commits the offsets.
/// Fails with `NotCoordinator`, `CoordinatorLoadInProgress` or `CoordinatorNotAvailable` when worth retrying.
struct RewindGroup {
    std::string group;
    std::map<TopicPartition, Offset> offsets;
    VITRINE_FIELDS(RewindGroup, group, offsets)
};

/// For the group's coordinator: `actions::ExpireSessions`. It is retried as `RewindGroup` is.
struct ExpireSessions {
    std::string group;
    std::optional<std::string> member;
    VITRINE_FIELDS(ExpireSessions, group, member)
};

/// For the transaction's coordinator: `actions::ExpireTransaction`. It is retried as `RewindGroup` is.
struct ExpireTransaction {
    std::string transactionalId;
    std::optional<ProducerId> producer;
    std::optional<Timestamp> startedAt;
    VITRINE_FIELDS(ExpireTransaction, transactionalId, producer, startedAt)
};

/// For a broker. It sends a report with its `AgeSurvey` before it answers.
struct SurveyAge {
    int64_t ms = 0;
    AgeStep step = AgeStep::Look;
    VITRINE_FIELDS(SurveyAge, ms, step)
};

/// For the active controller. Fails with `NotController` when worth retrying.
struct StoreAge {
    int64_t id = 0;
    int64_t ms = 0;
    AgeSurvey survey;
    VITRINE_FIELDS(StoreAge, id, ms, survey)
};

/// All of the cluster's. Requests that other faults have slowed or held go on.
struct SetRequestFaults {
    std::vector<rpc::ArmedFault> faults;
    VITRINE_FIELDS(SetRequestFaults, faults)
};

/// The answer to a `notes::FaultMatch`.
struct DecideFault {
    int64_t ticket = 0;
    bool fires = false;
    VITRINE_FIELDS(DecideFault, ticket, fires)
};

using Command = std::variant<ShutDown, SetTiming, RewindGroup, SurveyAge, StoreAge, SetRequestFaults,
                             DecideFault, ExpireSessions, ExpireTransaction>;

} // namespace vitrine::node
