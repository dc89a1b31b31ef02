#pragma once

#include "core/base/random.h"
#include "core/events/reports.h"
#include "core/kafka/client/assignor.h"
#include "core/kafka/protocol/compression.h"

#include <span>

// Who does what in the demo shop.

namespace vitrine::workload {

/// One producer, and the topic that it writes.
struct Department {
    std::string_view clientId;
    std::string_view topic;
    /// On average. Business swells and ebbs by half of this, once a minute.
    int32_t recordsPerSecond = 0;
    protocol::Compression compression = protocol::Compression::None;
    /// A JSON value about one customer.
    std::string (*describe)(Random& random, const std::string& customer) = nullptr;
};

/// One consumer group.
struct Team {
    std::string_view group;
    std::array<std::string_view, 2> topics;
    int32_t members = 0;
    client::Assignor assignor = client::Assignor::Range;
    /// What it can read without a backlog, in percent of its topics' average traffic.
    int32_t capacityPercent = 0;

    /// `shop.fraud-1` and so on: the client ids of its members, and their instance ids too.
    std::vector<std::string> memberNames() const;
    int32_t recordsPerSecond() const;
};

inline constexpr int32_t shopPartitions = 3;

std::span<const Department> shopDepartments();
std::span<const Team> shopTeams();
bool isShopClient(std::string_view clientId);

/// Small segments and short retention.
Settings shopTopicConfigs();
/// Whether a topic with one of the shop's names was created by the shop, rather than by a user.
bool bearsShopMark(const Settings& topicConfigs);

} // namespace vitrine::workload
