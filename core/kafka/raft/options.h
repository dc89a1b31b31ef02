#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <map>

namespace vitrine::raft {

struct Options {
    NodeId self{};
    std::string clusterId;
    /// A node that is not among them follows the log as an observer.
    std::map<NodeId, Endpoint> voters;
    Timing timing = Timing::Fast;
    Duration electionTimeout = 1s;
    Duration fetchTimeout = 2s;
    Duration requestTimeout = 2s;
    int64_t segmentBytes = int64_t{1} << 30;
    /// Past this size, a new snapshot takes the place of the log before it.
    int64_t retentionBytes = int64_t{100} << 20;

    bool isVoter() const { return voters.contains(self); }
    size_t majority() const { return (voters.size() / 2) + 1; }
    std::string clientId() const { return "raft-client-" + std::to_string(raw(self)); }
};

inline constexpr auto listenerName = "CONTROLLER";
inline constexpr auto fetchTimeoutSetting = "controller.quorum.fetch.timeout.ms";

/// Every KRaft message wraps its content in a list of topics and partitions, with one entry each.
template <typename Topic>
const auto* onlyPartition(const std::vector<Topic>& topics) {
    return topics.size() == 1 && topics[0].partitions.size() == 1 ? topics[0].partitions.data() : nullptr;
}

} // namespace vitrine::raft
