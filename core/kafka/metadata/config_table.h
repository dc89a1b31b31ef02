#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace vitrine::metadata {

/// Numbered as in DescribeConfigs.
enum class ConfigType : int8_t { Boolean = 1, String, Int, Short, Long, Double, List, Class, Password };

/// One of Kafka's settings.
struct ConfigDef {
    std::string_view name;
    ConfigType type = ConfigType::String;
    std::optional<std::string_view> defaultValue;
    /// Whether it changes anything in Vitrine.
    bool effective = false;
    std::optional<double> min;
    std::optional<double> max;
    /// With commas between, if only some values are allowed.
    std::string_view choices;
    /// Kafka does not list it unless it is set.
    bool internal = false;
};

/// A broker setting that gives a topic setting its default. Earlier ones win.
struct ConfigSynonym {
    std::string_view topicName;
    std::string_view brokerName;
    /// Milliseconds in its unit, for settings in minutes or hours.
    int64_t scale = 1;
};

/// Null for a name that is not in the sorted table.
constexpr const ConfigDef* findConfig(std::span<const ConfigDef> table, std::string_view name) {
    const auto found = std::ranges::lower_bound(table, name, {}, &ConfigDef::name);
    return found != table.end() && found->name == name ? &*found : nullptr;
}

std::span<const ConfigSynonym> configSynonyms();
/// Whether Kafka lets a broker setting change while it runs.
bool isDynamic(std::string_view name);
/// The default of a broker setting under `fast` timing, where it is not Kafka's.
std::optional<std::string_view> fastDefault(std::string_view name);

} // namespace vitrine::metadata
