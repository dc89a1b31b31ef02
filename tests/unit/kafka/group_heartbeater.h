#pragma once

#include "core/kafka/group/partition_ids.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "tests/unit/kafka/group_bench.h"

namespace vitrine::test {

/// A member of group `shop` under the consumer protocol. Its `generation` is its epoch.
struct Heartbeater : GroupPeer {
    std::vector<std::string> names{"orders"};
    std::optional<std::string> regex;
    std::optional<std::string> assignor;
    group::PartitionIds assigned;
    group::PartitionIds owned;

    Heartbeater(GroupBench& on, const std::string& name, std::optional<std::string> instance = {})
        : GroupPeer(on, name, std::move(instance)) {
        id = name;
        generation = 0;
    }

    protocol::ConsumerGroupHeartbeatRequest request() const {
        return {"shop", id,    generation, instanceId, {},
                20'000, names, regex,      assignor,   group::byTopic(owned)};
    }

    /// Hears of its assignment, but does not act on it.
    ErrorCode listen() {
        const auto response = send(request()).get();
        if (response.errorCode == ErrorCode::None) {
            generation = response.memberEpoch;
            assigned =
                response.assignment ? group::toPartitionIds(response.assignment->topicPartitions) : assigned;
        }
        return response.errorCode;
    }

    ErrorCode beat() {
        const ErrorCode error = listen();
        owned = assigned;
        return error;
    }

    ErrorCode beatAs(int32_t epoch) {
        generation = epoch;
        owned = assigned = {};
        return beat();
    }

    auto described() { return send(protocol::ConsumerGroupDescribeRequest{{"shop"}}).get().groups.at(0); }
    ErrorCode fetchAsMember() {
        return send(protocol::OffsetFetchRequest{.groups = {{"shop", id, generation}}})
            .get()
            .groups.at(0)
            .errorCode;
    }
};

inline bool converge(const std::vector<Heartbeater*>& members) {
    for (int round = 0; round < 4; ++round) {
        for (Heartbeater* member : members) {
            if (member->beat() != ErrorCode::None) {
                return false;
            }
        }
    }
    return members.front()->described().groupState == "Stable";
}

} // namespace vitrine::test
