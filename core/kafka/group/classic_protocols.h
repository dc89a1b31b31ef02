#pragma once

#include "core/kafka/protocol/messages/consumer_protocol.h"

#include <algorithm>
#include <map>

// What JoinGroup has in common, whether it reaches a classic group or a consumer group.

namespace vitrine::group {

inline constexpr protocol::Version memberIdRequiredSince = 4;

inline bool ownsPartitions(const protocol::ConsumerProtocolSubscription& subscription) {
    return std::ranges::any_of(subscription.ownedPartitions,
                               [](const auto& topic) { return !topic.partitions.empty(); });
}

template <typename Protocol>
std::vector<std::string> protocolNames(const std::vector<Protocol>& protocols) {
    std::vector<std::string> names;
    names.reserve(protocols.size());
    for (const Protocol& offered : protocols) {
        names.push_back(offered.name);
    }
    return names;
}

inline bool isOfferedByAll(const std::string& name, const std::vector<std::vector<std::string>>& offers) {
    return std::ranges::all_of(offers,
                               [&](const auto& own) { return std::ranges::find(own, name) != own.end(); });
}

/// Each member votes for the first of its protocols that all have. Nothing if there is none.
inline std::optional<std::string> electProtocol(const std::vector<std::vector<std::string>>& offers) {
    std::map<std::string, int> votes;
    for (size_t at = 0; !offers.empty() && at < offers.front().size(); ++at) {
        if (isOfferedByAll(offers.front()[at], offers)) {
            votes[offers.front()[at]] = 0;
        }
    }
    if (votes.empty()) {
        return std::nullopt;
    }
    for (const auto& own : offers) {
        ++votes[*std::ranges::find_if(own, [&](const std::string& name) { return votes.contains(name); })];
    }
    return std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace vitrine::group
