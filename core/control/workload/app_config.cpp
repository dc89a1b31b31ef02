#include "core/control/workload/app_config.h"

#include "core/base/text.h"
#include "core/kafka/metadata/image.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace vitrine::workload {
namespace {

using namespace client;

constexpr int64_t longestMs = 86'400'000;
constexpr size_t longestName = 200;

/// The text of one setting. Each conversion throws what it should have been.
struct Given {
    std::string_view text;
    std::string_view choices;

    int64_t number(int64_t lowest, int64_t highest) const {
        const auto value = parseInteger(text);
        if (!value || *value < lowest || *value > highest) {
            throw std::invalid_argument(fmt::format("a whole number from {} to {}", lowest, highest));
        }
        return *value;
    }
    Duration duration(int64_t lowest = 0) const { return Milliseconds(number(lowest, longestMs)); }

    size_t choice() const {
        const auto all = split(choices, "|");
        const auto found = std::ranges::find(all, text);
        if (found == all.end()) {
            throw std::invalid_argument(fmt::format("one of {}", fmt::join(all, ", ")));
        }
        return static_cast<size_t>(found - all.begin());
    }

    std::string name() const {
        if (text.empty() || text.size() > longestName) {
            throw std::invalid_argument(fmt::format("a name of 1 to {} bytes", longestName));
        }
        return std::string(text);
    }

    std::string topic() const {
        if (!metadata::validateTopicName(text) || isInternalTopic(text)) {
            throw std::invalid_argument("the name of a topic, in letters, digits, '.', '_' and '-'");
        }
        return std::string(text);
    }
};

/// One bit for each `AppKind`.
enum Kinds : uint8_t {
    Producers = 1,
    Writers = 5,
    Readers = 6,
    Sharers = 8,
    Copiers = 12,
    Pollers = 14,
    All = 15,
};

struct AppSetting {
    std::string_view name;
    Kinds kinds;
    std::string_view values;
    void (*apply)(AppConfig&, Given);

    bool isFor(AppKind kind) const { return (kinds & (1 << raw(kind))) != 0; }
};

constexpr auto appTable = std::to_array<AppSetting>({
    {"topic", All, "TOPIC", [](AppConfig& c, Given v) { c.topic = v.topic(); }},
    {"request.timeout.ms", All, "MS",
     [](AppConfig& c, Given v) { c.producer.client.requestTimeout = v.duration(1); }},
    {"retry.backoff.ms", All, "MS",
     [](AppConfig& c, Given v) { c.producer.client.retryBackoff = v.duration(1); }},

    {"records.per.second", Producers, "N",
     [](AppConfig& c, Given v) { c.recordsPerSecond = v.number(1, 100'000); }},
    {"records", Producers, "N", [](AppConfig& c, Given v) { c.recordLimit = v.number(1, INT64_MAX); }},
    {"keys", Producers, "N", [](AppConfig& c, Given v) { c.keys = v.number(0, INT32_MAX); }},
    {"value.bytes", Producers, "N", [](AppConfig& c, Given v) { c.valueBytes = v.number(0, 1'000'000); }},
    {"poison.percent", Producers, "N", [](AppConfig& c, Given v) { c.poisonPercent = v.number(0, 100); }},
    {"poison.record", Producers, "N", [](AppConfig& c, Given v) { c.poisonRecord = v.number(1, INT64_MAX); }},
    {"tombstone.percent", Producers, "N",
     [](AppConfig& c, Given v) { c.tombstonePercent = v.number(0, 100); }},
    {"transaction.records", Producers, "N",
     [](AppConfig& c, Given v) { c.transactionRecords = v.number(1, 10'000); }},

    {"second.topic", Producers, "TOPIC", [](AppConfig& c, Given v) { c.secondTopic = v.topic(); }},
    {"acks", Writers, "all|0|1",
     [](AppConfig& c, Given v) { c.producer.acks = static_cast<Acks>(v.choice() - 1); }},
    {"enable.idempotence", Writers, "true|false",
     [](AppConfig& c, Given v) { c.producer.idempotence = v.choice() == 0; }},
    {"retries", Writers, "N", [](AppConfig& c, Given v) { c.producer.retries = v.number(0, INT32_MAX); }},
    {"max.in.flight.requests.per.connection", Writers, "N",
     [](AppConfig& c, Given v) { c.producer.maxInFlight = v.number(1, 1000); }},
    {"linger.ms", Writers, "MS", [](AppConfig& c, Given v) { c.producer.linger = v.duration(); }},
    {"batch.size", Writers, "N",
     [](AppConfig& c, Given v) { c.producer.batchBytes = v.number(0, 1'000'000); }},
    {"compression.type", Writers, "none|gzip|snappy|lz4|zstd",
     [](AppConfig& c, Given v) { c.producer.compression = static_cast<protocol::Compression>(v.choice()); }},
    {"delivery.timeout.ms", Writers, "MS",
     [](AppConfig& c, Given v) { c.producer.deliveryTimeout = v.duration(1); }},
    {"transactional.id", Writers, "NAME", [](AppConfig& c, Given v) { c.transactions.id = v.name(); }},
    {"transaction.timeout.ms", Writers, "MS",
     [](AppConfig& c, Given v) { c.transactions.timeout = v.duration(1); }},
    {"abort.percent", Writers, "N", [](AppConfig& c, Given v) { c.abortPercent = v.number(0, 100); }},

    {"group.id", Pollers, "NAME", [](AppConfig& c, Given v) { c.consumer.groupId = v.name(); }},
    {"group.instance.id", Readers, "NAME", [](AppConfig& c, Given v) { c.consumer.instanceId = v.name(); }},
    {"group.protocol", Readers, "classic|consumer",
     [](AppConfig& c, Given v) { c.consumer.groupProtocol = static_cast<GroupProtocol>(v.choice()); }},
    {"partition.assignment.strategy", Readers, "range|roundrobin|cooperative-sticky",
     [](AppConfig& c, Given v) { c.consumer.assignor = static_cast<Assignor>(v.choice()); }},
    {"group.remote.assignor", Readers, "uniform|range",
     [](AppConfig& c, Given v) { c.consumer.remoteAssignor = v.choice() == 0 ? "uniform" : "range"; }},
    {"auto.offset.reset", Readers, "earliest|latest",
     [](AppConfig& c, Given v) { c.consumer.offsetReset = static_cast<OffsetReset>(v.choice()); }},
    {"isolation.level", Readers, "read_uncommitted|read_committed",
     [](AppConfig& c, Given v) { c.consumer.isolation = static_cast<Isolation>(v.choice()); }},
    {"client.rack", Readers, "NAME", [](AppConfig& c, Given v) { c.consumer.rack = v.name(); }},
    {"share.acknowledgement.mode", Sharers, "implicit|explicit",
     [](AppConfig& c,
        Given v) { c.share.acknowledgementMode = static_cast<AcknowledgementMode>(v.choice()); }},
    {"share.acquire.mode", Sharers, "batch_optimized|record_limit",
     [](AppConfig& c, Given v) { c.share.acquireMode = static_cast<AcquireMode>(v.choice()); }},
    {"renew.interval.ms", Sharers, "MS", [](AppConfig& c, Given v) { c.renewInterval = v.duration(1); }},
    {"on.poison", Sharers, "crash|release|reject",
     [](AppConfig& c, Given v) { c.onPoison = static_cast<OnPoison>(v.choice()); }},
    {"commit", Pollers, "before|after|auto",
     [](AppConfig& c, Given v) { c.commit = static_cast<CommitMoment>(v.choice()); }},
    {"auto.commit.interval.ms", Readers, "MS",
     [](AppConfig& c, Given v) { c.consumer.autoCommitInterval = v.duration(1); }},
    {"session.timeout.ms", Readers, "MS",
     [](AppConfig& c, Given v) { c.consumer.sessionTimeout = v.duration(1); }},
    {"heartbeat.interval.ms", Readers, "MS",
     [](AppConfig& c, Given v) { c.consumer.heartbeatInterval = v.duration(1); }},
    {"max.poll.interval.ms", Pollers, "MS",
     [](AppConfig& c, Given v) { c.consumer.rebalanceTimeout = v.duration(1); }},
    {"max.poll.records", Pollers, "N", [](AppConfig& c, Given v) { c.maxPollRecords = v.number(1, 10'000); }},
    {"processing.ms", Pollers, "MS", [](AppConfig& c, Given v) { c.processingTime = v.duration(); }},
    {"dead.letter.topic", Readers, "TOPIC", [](AppConfig& c, Given v) { c.deadLetterTopic = v.topic(); }},
    {"output.topic", Copiers, "TOPIC", [](AppConfig& c, Given v) { c.outputTopic = v.topic(); }},
    {"output.append", Copiers, "TEXT", [](AppConfig& c, Given v) { c.outputSuffix = ' ' + v.name(); }},
});

Result<> applySetting(AppConfig& config, const std::string& name, const std::string& value) {
    const auto* setting = std::ranges::find(appTable, name, &AppSetting::name);
    if (config.kind == AppKind::ShareConsumer && (name == "auto.offset.reset" || name == "isolation.level")) {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("A share consumer has no {0}. Set share.{0} on its group instead.", name));
    }
    if (setting == appTable.end() || !setting->isFor(config.kind)) {
        std::vector<std::string_view> names;
        std::ranges::transform(appSettings(config.kind), std::back_inserter(names), &AppSettingHelp::name);
        return fail(ErrorCode::InvalidConfig, fmt::format("A {} has no setting '{}'. It has: {}.",
                                                          nameOf(config.kind), name, fmt::join(names, ", ")));
    }
    try {
        setting->apply(config, {trim(value), setting->values});
    } catch (const std::invalid_argument& wanted) {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("{} takes {}, not '{}'.", name, wanted.what(), value));
    }
    return {};
}

bool needsExplicitMode(const AppConfig& config) {
    return config.onPoison != OnPoison::Crash || config.renewInterval > 0s;
}

/// Empty if the settings fit together.
std::string conflictIn(const AppConfig& config, const Settings& settings, bool wantsIdempotence) {
    const bool mustBeIdempotent =
        config.isTransactional() || (settings.contains("enable.idempotence") && wantsIdempotence);
    if (config.topic.empty()) {
        return "The setting 'topic' is missing.";
    }
    if (config.kind == AppKind::Processor && config.outputTopic.empty()) {
        return "The setting 'output.topic' is missing.";
    }
    if (config.topic == config.outputTopic || config.topic == config.deadLetterTopic) {
        return "It would read its own output for ever. Choose another topic to write to.";
    }
    if (mustBeIdempotent && !config.producer.isIdempotent()) {
        return "Idempotence and transactions need acks=all, retries above 0, at most 5 requests in flight, "
               "and "
               "enable.idempotence left on.";
    }
    if (config.isTransactional() && !config.secondTopic.empty()) {
        return "second.topic is written outside any transaction. Leave it or transactional.id out.";
    }
    if (config.abortPercent > 0 && !config.isTransactional()) {
        return "abort.percent needs a transactional.id.";
    }
    if (config.isTransactional() && settings.contains("commit")) {
        return "With a transactional.id, offsets are committed in the transaction. Leave 'commit' out.";
    }
    if (needsExplicitMode(config) && config.share.acknowledgementMode == AcknowledgementMode::Implicit) {
        return "To release, reject or renew a record, it needs share.acknowledgement.mode=explicit.";
    }
    if (needsExplicitMode(config) && config.commit == CommitMoment::Before) {
        return "With commit=before, it accepts each record at once, and has none to release, reject or "
               "renew.";
    }
    return {};
}

} // namespace

std::string_view nameOf(AppKind kind) {
    return std::array{"producer", "consumer", "processor", "share-consumer"}.at(raw(kind));
}

std::vector<AppSettingHelp> appSettings(AppKind kind) {
    std::vector<AppSettingHelp> found;
    for (const AppSetting& setting : appTable) {
        if (setting.isFor(kind)) {
            found.push_back({setting.name, setting.values});
        }
    }
    return found;
}

Result<AppConfig> AppConfig::parse(const AppSpec& spec, const std::vector<Endpoint>& bootstrap) {
    if (spec.name.empty() || spec.name.size() > longestName || spec.name.starts_with("vitrine-")) {
        return fail(
            ErrorCode::InvalidConfig,
            fmt::format("An application's name has 1 to {} bytes, and does not start with 'vitrine-'.",
                        longestName));
    }
    AppConfig config{.name = spec.name, .kind = spec.kind};
    config.producer.client = {.bootstrap = bootstrap, .clientId = spec.name};
    config.consumer.groupId = spec.name;
    for (const auto& [name, value] : spec.settings) {
        if (const auto applied = applySetting(config, name, value); !applied) {
            return std::unexpected(applied.error());
        }
    }
    if (needsExplicitMode(config) && !spec.settings.contains("share.acknowledgement.mode")) {
        config.share.acknowledgementMode = AcknowledgementMode::Explicit;
    }
    // As in Java, settings that rule idempotence out turn it off, unless it was asked for.
    const bool wantsIdempotence = std::exchange(
        config.producer.idempotence, config.producer.idempotence && config.producer.retries > 0 &&
                                         config.producer.maxInFlight <= ProducerConfig::idempotenceWindow);
    if (const auto conflict = conflictIn(config, spec.settings, wantsIdempotence); !conflict.empty()) {
        return fail(ErrorCode::InvalidConfig, conflict);
    }
    config.share.client = config.consumer.client = config.producer.client;
    config.share.groupId = config.consumer.groupId;
    config.share.maxPollRecords = static_cast<int32_t>(config.maxPollRecords);
    config.share.maxPollInterval = config.consumer.rebalanceTimeout;
    if (config.commit != CommitMoment::Auto || config.isTransactional()) {
        config.consumer.autoCommitInterval.reset();
    }
    return config;
}

} // namespace vitrine::workload
