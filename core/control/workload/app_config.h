#pragma once

#include "core/kafka/client/share_config.h"
#include "core/kafka/client/transactional_producer.h"
#include "core/spec/app_spec.h"

namespace vitrine::workload {

/// When a consumer commits the offsets of what it has polled, or a share consumer its acknowledgements.
enum class CommitMoment : uint8_t { Before, After, Auto };

/// What a share consumer does with a record that it cannot process.
enum class OnPoison : uint8_t { Crash, Release, Reject };

/// An `AppSpec` that has been checked. Where Java has a default, it is that.
struct AppConfig {
    static Result<AppConfig> parse(const AppSpec& spec, const std::vector<Endpoint>& bootstrap);

    std::string name;
    AppKind kind = AppKind::Producer;
    /// What a producer writes, and what the others read.
    std::string topic;

    client::ProducerConfig producer;
    /// Without an id, there are none.
    client::TransactionConfig transactions;
    int64_t recordsPerSecond = 10;
    int64_t recordLimit = INT64_MAX;
    int64_t keys = 100;
    size_t valueBytes = 0;
    int64_t poisonPercent = 0;
    /// Counts from 1.
    int64_t poisonRecord = 0;
    int64_t tombstonePercent = 0;
    int64_t transactionRecords = 5;
    int64_t abortPercent = 0;

    client::ConsumerConfig consumer{.offsetReset = client::OffsetReset::Earliest};
    CommitMoment commit = CommitMoment::Auto;
    size_t maxPollRecords = 500;
    Duration processingTime{};
    std::string deadLetterTopic;
    std::string outputTopic;
    std::string outputSuffix;
    std::string secondTopic;

    client::ShareConfig share;
    OnPoison onPoison = OnPoison::Crash;
    /// With 0, it never renews.
    Duration renewInterval{};

    bool isTransactional() const { return !transactions.id.empty(); }
};

} // namespace vitrine::workload
