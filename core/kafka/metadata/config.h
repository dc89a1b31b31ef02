#pragma once

#include "core/base/error.h"
#include "core/events/reports.h"
#include "core/kafka/metadata/broker_configs.h"
#include "core/kafka/metadata/topic_configs.h"

namespace vitrine::metadata {

inline constexpr std::span<const ConfigDef> brokerConfigs = tables::broker;
inline constexpr std::span<const ConfigDef> topicConfigs = tables::topic;

/// A setting's name, looked up by the compiler: one that the table lacks does not compile.
template <const auto& Table>
struct ConfigKey {
    consteval ConfigKey(const char* text) : ConfigKey(*findConfig(Table, text)) {}
    /// For code that walks the table.
    constexpr ConfigKey(const ConfigDef& entry) : name(entry.name), defaultValue(entry.defaultValue) {}

    std::string_view name;
    std::optional<std::string_view> defaultValue;
};
using BrokerKey = ConfigKey<brokerConfigs>;
using TopicKey = ConfigKey<topicConfigs>;

/// Checks a cluster's settings: Kafka's broker settings, or its topic settings as defaults for all topics.
/// Returns a warning for each that has no effect here.
Result<std::vector<std::string>> validateSettings(const Settings& settings);
/// The same, for a cluster that already has the settings `stored`. Those stay valid, even where only an
/// earlier version accepted them.
Result<std::vector<std::string>> validateChangedSettings(const Settings& settings, const Settings& stored);

/// These fail with `InvalidConfig`.
Result<> validateValue(const ConfigDef& def, std::string_view value);
/// One of a cluster's settings, without regard to the others.
Result<> validateSetting(const std::string& name, const std::string& value);
/// For a cluster whose settings are not known.
Result<> validateTopicConfigs(const Settings& configs);

/// With each topic setting renamed to the broker setting that gives its default.
Settings underBrokerNames(const Settings& settings);
/// Null if there is none. It also knows the replication throttles, which can only be set while running.
const ConfigDef* findBrokerConfig(std::string_view name);
std::span<const ConfigDef> throttleConfigs();

/// The one value of `replica.selector.class`.
inline constexpr std::string_view rackAwareSelector =
    "org.apache.kafka.common.replica.RackAwareReplicaSelector";

/// Numbered as in DescribeConfigs.
enum class ConfigSource : int8_t {
    Topic = 1,
    DynamicBroker,
    DynamicDefaultBroker,
    StaticBroker,
    Default,
    Group = 8
};

/// Numbered as in DescribeConfigs and the metadata log. `Age` is only in the log, and is Kafka's `UNKNOWN`.
enum class ConfigResource : int8_t { Age = 0, Topic = 2, Broker = 4, Group = 32 };

struct ConfigValue {
    /// The setting that gave it, which may be a synonym.
    std::string_view name;
    std::optional<std::string> value;
    ConfigSource source = ConfigSource::Default;
    int64_t scale = 1;

    /// These take a value that was validated. Without a value, they are zero.
    int64_t number() const;
    double fraction() const;
    bool flag() const;
    /// For a value in milliseconds. Capped at a century, so that adding it to a clock cannot overflow.
    Duration duration() const;
    /// In milliseconds, if it came from a setting in minutes or hours.
    std::optional<std::string> inTopicUnits() const { return scale == 1 ? value : std::to_string(number()); }
    /// Without white space around it.
    std::string text() const;
};

/// The settings in effect on one node. Look-ups go by name, so hot paths keep what they need.
class Config {
public:
    Config(const Settings& settings, Timing timing);

    Timing timing() const { return timing_; }
    void setTiming(Timing timing) { timing_ = timing; }

    /// What was set while running, for this broker and for all.
    void setDynamic(Settings own, Settings common) {
        own_ = std::move(own);
        common_ = std::move(common);
    }

    /// A broker setting.
    ConfigValue operator[](BrokerKey key) const { return brokerLayers(key).front(); }
    /// A setting of a topic that has `overrides` of its own.
    ConfigValue ofTopic(const Settings& overrides, TopicKey key) const;

    /// Every value that a setting has, from the one in effect down to the default.
    std::vector<ConfigValue> brokerLayers(BrokerKey key) const;
    std::vector<ConfigValue> topicLayers(const Settings& overrides, TopicKey key) const;

    /// Whether a topic may have these. Fails with `InvalidConfig`.
    Result<> validateTopic(const Settings& configs) const;
    /// Whether these may take the place of what was set while running. Fails with `InvalidRequest`.
    Result<> validateDynamic(const Settings& settings, bool ofOneBroker) const;

private:
    Settings own_;
    Settings common_;
    Settings settings_;
    Timing timing_;
};

} // namespace vitrine::metadata
