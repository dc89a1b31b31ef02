// What a cluster, a running broker or a topic may set, and how its settings must agree with each other.

#include "core/base/text.h"
#include "core/kafka/metadata/group_configs.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>
#include <set>
#include <utility>

namespace vitrine::metadata {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b.size(); ++j) {
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

std::string suggestionFor(std::string_view name) {
    std::pair<size_t, std::string_view> best{std::max<size_t>(3, name.size() / 4), {}};
    for (const auto table : {brokerConfigs, topicConfigs}) {
        for (const ConfigDef& def : table) {
            best = std::min(best, {editDistance(name.substr(0, 100), def.name), def.name});
        }
    }
    return best.second.empty() ? "Use the name of one of Kafka's broker or topic settings."
                               : fmt::format("Did you mean {}?", best.second);
}

/// Kafka 4.1 had these, and 4.4 ignores them.
constexpr auto retiredConfigs = std::to_array<ConfigDef>({
    {"group.share.enable"},
    {"internal.metadata.max.fetch.size.in.bytes"},
});

Result<const ConfigDef*> findClusterSetting(const std::string& name) {
    for (const auto table : {brokerConfigs, topicConfigs, std::span<const ConfigDef>(retiredConfigs)}) {
        if (const ConfigDef* def = findConfig(table, name)) {
            return def;
        }
    }
    return fail(ErrorCode::InvalidConfig, fmt::format("Unknown setting {}. {}", name, suggestionFor(name)));
}

/// Holds settings against each other, and keeps the first objection. Only what involves one of the `changed`
/// settings counts, so that a pair which an earlier version accepted stands in nobody's way.
class CrossCheck {
public:
    CrossCheck(const Config& config, const Settings& changed) : config_(config), changed_(changed) {}

    const Result<>& result() const { return result_; }

    void atMost(const ConfigValue& low, const ConfigValue& high) {
        if (low.number() > high.number() && counts(low, high)) {
            result_ =
                fail(ErrorCode::InvalidConfig, fmt::format("{} ({}) must not be above {} ({}).", low.name,
                                                           low.text(), high.name, high.text()));
        }
    }

    void ofBroker() {
        atMost(config_["replica.fetch.wait.max.ms"], config_["replica.socket.timeout.ms"]);
        atMost(config_["replica.fetch.wait.max.ms"], config_["replica.lag.time.max.ms"]);
        atMost(config_["log.cleaner.min.compaction.lag.ms"], config_["log.cleaner.max.compaction.lag.ms"]);
        if (config_["queued.max.request.bytes"].number() > 0) {
            atMost(config_["socket.request.max.bytes"], config_["queued.max.request.bytes"]);
        }
        if (config_["connections.max.idle.ms"].number() >= 0) {
            below(config_["connection.failed.authentication.delay.ms"], config_["connections.max.idle.ms"]);
        }
        ofLogs();
        ofConnections();
        ofGroups();
    }

    /// For a broker that runs with the settings `before`.
    void ofChanges(const Config& before) {
        for (const auto& [name, value] : changed_) {
            const ConfigDef* def = findConfig(brokerConfigs, name);
            if (def != nullptr &&
                (name.ends_with(".threads") || name.ends_with(".thread.pool.size") ||
                 name.ends_with(".threads.per.data.dir") || name == "num.replica.fetchers")) {
                const int64_t threads = before[*def].number();
                within(config_[*def], std::max<int64_t>(threads / 2, 1), threads * 2);
            }
        }
        within(config_["max.connections"], 1, INT32_MAX);
        within(config_["max.connection.creation.rate"], 1, INT32_MAX);
        ofLocalRetention(config_["log.local.retention.ms"], config_.ofTopic({}, "retention.ms"));
        ofLocalRetention(config_["log.local.retention.bytes"], config_["log.retention.bytes"]);
        ofCopyLag(config_["log.remote.copy.lag.ms"], config_["log.local.retention.ms"],
                  config_.ofTopic({}, "retention.ms"));
        ofCopyLag(config_["log.remote.copy.lag.bytes"], config_["log.local.retention.bytes"],
                  config_["log.retention.bytes"]);
    }

private:
    bool counts(const ConfigValue& one, const ConfigValue& other) const {
        return result_ && (changed_.contains(one.name) || changed_.contains(other.name));
    }

    void below(const ConfigValue& low, const ConfigValue& high) {
        if (low.number() >= high.number() && counts(low, high)) {
            result_ = fail(ErrorCode::InvalidConfig, fmt::format("{} ({}) must be below {} ({}).", low.name,
                                                                 low.text(), high.name, high.text()));
        }
    }

    void within(const ConfigValue& value, int64_t lowest, int64_t highest) {
        if (counts(value, value)) {
            result_ = validateValue({.name = value.name,
                                     .type = ConfigType::Long,
                                     .min = static_cast<double>(lowest),
                                     .max = static_cast<double>(highest)},
                                    value.text());
        }
    }

    void ofLogs() {
        within(config_.ofTopic({}, "segment.ms"), 1, INT64_MAX);
        within(config_.ofTopic({}, "segment.jitter.ms"), 0, INT64_MAX);
        if (const ConfigValue retention = config_.ofTopic({}, "retention.ms"); retention.number() == 0) {
            within(retention, 1, INT64_MAX);
        }
        const ConfigValue buffer = config_["log.cleaner.dedupe.buffer.size"];
        const ConfigValue threads = config_["log.cleaner.threads"];
        if ((threads.number() == 0 || buffer.number() / threads.number() <= 1 << 20) &&
            counts(buffer, threads)) {
            result_ =
                fail(ErrorCode::InvalidConfig, "log.cleaner.threads must be at least 1, and each needs more "
                                               "than 1 MiB of log.cleaner.dedupe.buffer.size.");
        }
    }

    void ofConnections() {
        const ConfigValue limit = config_["max.connections.per.ip"];
        const ConfigValue overrides = config_["max.connections.per.ip.overrides"];
        const std::string list = overrides.text();
        const auto isOverride = [](std::string_view item) {
            const size_t colon = item.rfind(':');
            return colon != std::string_view::npos && parseInteger(trim(item.substr(colon + 1)));
        };
        if ((list.empty() ? limit.number() == 0 : !std::ranges::all_of(split(list, ","), isOverride)) &&
            counts(limit, overrides)) {
            result_ =
                fail(ErrorCode::InvalidConfig,
                     "max.connections.per.ip.overrides must be pairs such as host:100, and is needed if "
                     "max.connections.per.ip is 0.");
        }
    }

    // The brokers' own default must lie within the bounds that they give to groups.
    void ofGroups() {
        for (const ConfigDef& def : groupConfigs()) {
            const GroupSynonyms synonyms(def.name);
            if (synonyms.lowest != nullptr) {
                atMost(config_[*synonyms.lowest], config_[*synonyms.byDefault]);
            }
            if (synonyms.highest != nullptr) {
                atMost(config_[*synonyms.byDefault], config_[*synonyms.highest]);
            }
        }
        below(config_["group.consumer.heartbeat.interval.ms"], config_["group.consumer.session.timeout.ms"]);
        below(config_["group.share.heartbeat.interval.ms"], config_["group.share.session.timeout.ms"]);
        below(config_["group.streams.heartbeat.interval.ms"], config_["group.streams.session.timeout.ms"]);
        atMost(config_["group.share.max.size"], config_["group.share.max.share.sessions"]);
    }

    // A local limit of -1 is none, and one of -2 is the same as the total.
    void ofLocalRetention(const ConfigValue& local, const ConfigValue& total) {
        if (total.number() >= 0 && local.number() == -1) {
            within(local, 0, total.number());
        } else if (total.number() >= 0) {
            atMost(local, total);
        }
    }

    void ofCopyLag(const ConfigValue& lag, const ConfigValue& local, const ConfigValue& total) {
        if (const ConfigValue& kept = local.number() == -2 ? total : local; kept.number() >= 0) {
            atMost(lag, kept);
        }
    }

    const Config& config_;
    const Settings& changed_;
    Result<> result_;
};

/// `listener.name.internal.ssl.protocol` is `ssl.protocol` for one listener.
std::string_view withoutListener(std::string_view name) {
    constexpr std::string_view prefix = "listener.name.";
    const size_t dot = name.starts_with(prefix) ? name.find('.', prefix.size()) : std::string_view::npos;
    return dot != std::string_view::npos ? name.substr(dot + 1) : name;
}

Result<> validateDynamicSetting(const std::string& name, const std::string& value, bool ofOneBroker) {
    if (findConfig(brokerConfigs, name) != nullptr && !isDynamic(name)) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("Cannot update {} dynamically. Use vitrinectl up --set.", name));
    }
    if (isDynamic(name) && (name.starts_with("ssl.keystore.") || name.starts_with("ssl.truststore.") ||
                            name == "ssl.key.password")) {
        return fail(
            ErrorCode::InvalidRequest,
            fmt::format("{0} can only be changed for one listener, as listener.name.NAME.{0}.", name));
    }
    const std::string_view base = withoutListener(name);
    const bool isLimit =
        base == "max.connections" || base == "max.connection.creation.rate" || base == "num.network.threads";
    const bool isOfListener = name.starts_with("ssl.") || name.starts_with("sasl.") ||
                              name.starts_with("listener") || name == "principal.builder.class";
    if (!ofOneBroker &&
        (base != name ? !isLimit : isDynamic(name) && (isOfListener || name == "cordoned.log.dirs"))) {
        return fail(ErrorCode::InvalidRequest, fmt::format("{} can only be changed for one broker.", name));
    }
    if (auto policies = split(value, ",");
        name == "log.cleanup.policy" && std::set(policies.begin(), policies.end()).size() < policies.size()) {
        return fail(ErrorCode::InvalidRequest, "log.cleanup.policy must not name a policy twice.");
    }
    // As in Kafka, names that it does not know are kept for plug-ins, and so are the providers.
    return isDynamic(base) && base != "config.providers" ? validateValue(*findBrokerConfig(base), value)
                                                         : Result<>();
}

} // namespace

Result<> validateSetting(const std::string& name, const std::string& value) {
    const auto def = findClusterSetting(name);
    return def ? validateValue(**def, value) : std::unexpected(def.error());
}

Result<std::vector<std::string>> validateSettings(const Settings& settings) {
    return validateChangedSettings(settings, {});
}

Result<std::vector<std::string>> validateChangedSettings(const Settings& settings, const Settings& stored) {
    std::vector<std::string> warnings;
    Settings changed;
    for (const auto& [name, value] : settings) {
        const auto found = findClusterSetting(name);
        if (!found) {
            return std::unexpected(found.error());
        }
        const ConfigDef& def = **found;
        Result<> valid;
        if (const auto before = stored.find(name); before == stored.end() || before->second != value) {
            valid = validateValue(def, value);
            // Under a topic's name a setting has a topic's rules, which allow a retention.ms of 0.
            const bool isTopicsOwn =
                findConfig(brokerConfigs, name) == nullptr && !name.contains("compaction");
            changed.merge(isTopicsOwn ? Settings() : underBrokerNames({{name, value}}));
        } else if (def.effective && def.min && name != "compression.gzip.level") {
            valid = validateValue({.name = def.name, .type = def.type, .min = def.min}, value);
        }
        if (!valid) {
            return std::unexpected(valid.error());
        }
        if (!def.effective) {
            warnings.push_back(fmt::format("{} has no effect in Vitrine.", name));
        }
    }
    // With Kafka's defaults, since the timing can be changed while the cluster runs.
    const Config config(settings, Timing::Kafka);
    CrossCheck check(config, changed);
    check.ofBroker();
    if (!check.result()) {
        return std::unexpected(check.result().error());
    }
    return warnings;
}

Result<> validateTopicConfigs(const Settings& configs) {
    return Config({}, Timing::Kafka).validateTopic(configs);
}

Result<> Config::validateTopic(const Settings& configs) const {
    for (const auto& [name, value] : configs) {
        const ConfigDef* def = findConfig(topicConfigs, name);
        if (def == nullptr) {
            return fail(ErrorCode::InvalidConfig, "Unknown topic config name: " + name);
        }
        if (const auto valid = validateValue(*def, value); !valid) {
            return valid;
        }
    }
    if (const ConfigValue remote = ofTopic(configs, "remote.storage.enable");
        remote.flag() && remote.source == ConfigSource::Topic) {
        return fail(ErrorCode::InvalidConfig,
                    "remote.storage.enable needs tiered storage, which Vitrine lacks.");
    }
    if (ofTopic(configs, "min.compaction.lag.ms").number() >
        ofTopic(configs, "max.compaction.lag.ms").number()) {
        return fail(ErrorCode::InvalidConfig,
                    "min.compaction.lag.ms must not be above max.compaction.lag.ms.");
    }
    return {};
}

Result<> Config::validateDynamic(const Settings& settings, bool ofOneBroker) const {
    const Settings& before = ofOneBroker ? own_ : common_;
    Settings changed;
    for (const auto& [name, value] : settings) {
        if (const auto old = before.find(name); old != before.end() && old->second == value) {
            continue;
        }
        if (const auto valid = validateDynamicSetting(name, value, ofOneBroker); !valid) {
            return fail(ErrorCode::InvalidRequest, valid.error().message);
        }
        changed[name] = value;
    }
    Config after = *this;
    (ofOneBroker ? after.own_ : after.common_) = settings;
    CrossCheck check(after, changed);
    check.ofBroker();
    check.ofChanges(*this);
    return check.result() ? Result<>() : fail(ErrorCode::InvalidRequest, check.result().error().message);
}

} // namespace vitrine::metadata
