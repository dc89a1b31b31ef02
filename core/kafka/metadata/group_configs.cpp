#include "core/kafka/metadata/group_configs.h"

#include <array>
#include <fmt/format.h>

namespace vitrine::metadata {
namespace {

constexpr auto groupTable = std::to_array<ConfigDef>({
    {"consumer.heartbeat.interval.ms", ConfigType::Int, "5000", true, 1},
    {"consumer.session.timeout.ms", ConfigType::Int, "45000", true, 1},
    {"share.auto.offset.reset", ConfigType::String, "latest"},
    {"share.heartbeat.interval.ms", ConfigType::Int, "5000", false, 1},
    {"share.isolation.level",
     ConfigType::String,
     "read_uncommitted",
     false,
     {},
     {},
     "read_committed,read_uncommitted"},
    {"share.record.lock.duration.ms", ConfigType::Int, "30000", false, 1000},
    {"share.session.timeout.ms", ConfigType::Int, "45000", false, 1},
    {"streams.heartbeat.interval.ms", ConfigType::Int, "5000", false, 1},
    {"streams.num.standby.replicas", ConfigType::Int, "0", false, 0},
    {"streams.session.timeout.ms", ConfigType::Int, "45000", false, 1},
});

/// For `consumer.x` and the infix `min.`, the broker's `group.consumer.min.x`, if Kafka has that.
std::optional<ConfigValue> brokerSettingFor(const Config& broker, std::string_view name,
                                            std::string_view infix) {
    const size_t rest = name.find('.') + 1;
    const ConfigDef* def = findConfig(
        brokerConfigs, fmt::format("group.{}{}{}", name.substr(0, rest), infix, name.substr(rest)));
    return def != nullptr ? std::optional(broker[*def]) : std::nullopt;
}

} // namespace

std::span<const ConfigDef> groupConfigs() {
    return groupTable;
}

Result<> validateGroupConfigs(const Settings& configs, const Config& broker) {
    for (const auto& [name, value] : configs) {
        const ConfigDef* known = findConfig(groupConfigs(), name);
        if (known == nullptr) {
            return fail(ErrorCode::InvalidConfig, "Unknown group config name: " + name);
        }
        ConfigDef def = *known;
        if (const auto lowest = brokerSettingFor(broker, name, "min.")) {
            def.min = lowest->fraction();
        }
        if (const auto highest = brokerSettingFor(broker, name, "max.")) {
            def.max = highest->fraction();
        }
        if (const auto valid = validateValue(def, value); !valid) {
            return valid;
        }
    }
    return {};
}

ConfigValue groupConfigOf(const Config& broker, const Settings& overrides, const ConfigDef& def) {
    if (const auto own = overrides.find(def.name); own != overrides.end()) {
        return {def.name, own->second, ConfigSource::Group};
    }
    const auto inherited = brokerSettingFor(broker, def.name, "");
    return {def.name, inherited ? inherited->value : std::string(def.defaultValue.value())};
}

} // namespace vitrine::metadata
