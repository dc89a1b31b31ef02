#include "core/kafka/metadata/config.h"

#include "core/base/check.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

namespace vitrine::metadata {
namespace {

bool equalsIgnoringCase(std::string_view text, std::string_view lowercase) {
    return std::ranges::equal(text, lowercase, [](char a, char b) { return (a | 0x20) == b; });
}

std::optional<double> parseNumber(ConfigType type, std::string_view text) {
    if (type == ConfigType::Double) {
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
    }
    const auto value = parseInteger(text);
    const bool fits =
        value && (type == ConfigType::Long || (type == ConfigType::Int ? std::in_range<int32_t>(*value)
                                                                       : std::in_range<int16_t>(*value)));
    return fits ? std::optional(static_cast<double>(*value)) : std::nullopt;
}

/// What is wrong with a value, if anything.
std::optional<std::string> objection(const ConfigDef& def, std::string_view text) {
    using enum ConfigType;
    if (def.type == Boolean && !equalsIgnoringCase(text, "true") && !equalsIgnoringCase(text, "false")) {
        return "it must be true or false";
    }
    if (def.type == Int || def.type == Short || def.type == Long || def.type == Double) {
        const auto number = parseNumber(def.type, text);
        if (!number) {
            return def.type == Double ? "it must be a number"
                                      : fmt::format("it must be a whole number of at most {} bits",
                                                    def.type == Long ? 64 : (def.type == Int ? 32 : 16));
        }
        if (def.min && !(*number >= *def.min)) {
            return fmt::format("it must be at least {}", *def.min);
        }
        if (def.max && !(*number <= *def.max)) {
            return fmt::format("it must be at most {}", *def.max);
        }
    }
    const auto choices = split(def.choices, ",");
    for (const std::string_view item : def.type == List ? split(text, ",") : std::vector{text}) {
        if (!choices.empty() && std::ranges::find(choices, item) == choices.end()) {
            return fmt::format("it must be one of: {}", fmt::join(choices, ", "));
        }
    }
    return std::nullopt;
}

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

const ConfigSynonym* firstSynonym(std::string_view topicName) {
    const auto found = std::ranges::find(configSynonyms(), topicName, &ConfigSynonym::topicName);
    return found != configSynonyms().end() ? &*found : nullptr;
}

} // namespace

Result<> validateValue(const ConfigDef& def, std::string_view value) {
    if (const auto why = objection(def, trim(value))) {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("Invalid value {} for configuration {}: {}.", value, def.name, *why));
    }
    return {};
}

Result<std::vector<std::string>> validateSettings(const Settings& settings) {
    std::vector<std::string> warnings;
    for (const auto& [name, value] : settings) {
        const ConfigDef* asBroker = findConfig(brokerConfigs, name);
        const ConfigDef* def = asBroker != nullptr ? asBroker : findConfig(topicConfigs, name);
        if (def == nullptr) {
            return fail(ErrorCode::InvalidConfig,
                        fmt::format("Unknown setting {}. {}", name, suggestionFor(name)));
        }
        if (const auto valid = validateValue(*def, value); !valid) {
            return std::unexpected(valid.error());
        }
        if (!def->effective) {
            warnings.push_back(fmt::format("{} has no effect in Vitrine.", name));
        }
    }
    return warnings;
}

Result<> validateTopicConfigs(const Settings& configs) {
    for (const auto& [name, value] : configs) {
        const ConfigDef* def = findConfig(topicConfigs, name);
        if (def == nullptr) {
            return fail(ErrorCode::InvalidConfig, "Unknown topic config name: " + name);
        }
        if (const auto valid = validateValue(*def, value); !valid) {
            return valid;
        }
    }
    const Config defaults({}, Timing::Kafka);
    if (defaults.ofTopic(configs, "min.compaction.lag.ms").number() >
        defaults.ofTopic(configs, "max.compaction.lag.ms").number()) {
        return fail(ErrorCode::InvalidConfig,
                    "min.compaction.lag.ms must not be above max.compaction.lag.ms.");
    }
    return {};
}

Result<> validateDynamicSettings(const Settings& settings) {
    for (const auto& [name, value] : settings) {
        // As in Kafka, names that it does not know are kept for plug-ins. Replication throttles are among
        // them.
        const ConfigDef* def = findConfig(brokerConfigs, name);
        if (def != nullptr && !isDynamic(name)) {
            return fail(ErrorCode::InvalidRequest,
                        fmt::format("Cannot update {} dynamically. Use vitrinectl up --set.", name));
        }
        if (const auto valid = def != nullptr ? validateValue(*def, value) : Result<>(); !valid) {
            return fail(ErrorCode::InvalidRequest, valid.error().message);
        }
    }
    return {};
}

int64_t ConfigValue::number() const {
    const int64_t number = parseInteger(trim(text())).value_or(0);
    return number < 0 && scale > 1 ? -1 : number * scale;
}

double ConfigValue::fraction() const {
    return parseNumber(ConfigType::Double, trim(text())).value_or(0);
}

bool ConfigValue::flag() const {
    return equalsIgnoringCase(trim(text()), "true");
}

Duration ConfigValue::duration() const {
    return Milliseconds(std::clamp<int64_t>(number(), 0, toMilliseconds(std::chrono::years(100))));
}

Config::Config(const Settings& settings, Timing timing) : timing_(timing) {
    for (const auto& [name, value] : settings) {
        const ConfigSynonym* synonym = firstSynonym(name);
        settings_[synonym != nullptr ? std::string(synonym->brokerName) : name] = value;
    }
}

std::vector<ConfigValue> Config::brokerLayers(BrokerKey key) const {
    std::vector<ConfigValue> layers;
    for (const auto& [dynamic, source] :
         {std::pair(&own_, ConfigSource::DynamicBroker), {&common_, ConfigSource::DynamicDefaultBroker}}) {
        if (const auto set = dynamic->find(key.name); set != dynamic->end()) {
            layers.push_back({key.name, set->second, source});
        }
    }
    if (const auto set = settings_.find(key.name); set != settings_.end()) {
        layers.push_back({key.name, set->second, ConfigSource::StaticBroker});
    } else if (const auto fast = fastDefault(key.name); fast && timing_ == Timing::Fast) {
        layers.push_back({key.name, std::string(*fast), ConfigSource::StaticBroker});
    }
    layers.push_back({key.name, std::optional<std::string>(key.defaultValue)});
    return layers;
}

std::vector<ConfigValue> Config::topicLayers(const Settings& overrides, TopicKey key) const {
    std::vector<ConfigValue> layers;
    if (const auto set = overrides.find(key.name); set != overrides.end()) {
        layers.push_back({key.name, set->second, ConfigSource::Topic});
    }
    for (const ConfigSynonym& synonym : configSynonyms()) {
        if (synonym.topicName != key.name) {
            continue;
        }
        for (ConfigValue& layer : brokerLayers(*findConfig(brokerConfigs, synonym.brokerName))) {
            if (layer.value) {
                layer.scale = synonym.scale;
                layers.push_back(std::move(layer));
            }
        }
    }
    if (const auto set = settings_.find(key.name);
        set != settings_.end() && firstSynonym(key.name) == nullptr) {
        layers.push_back({key.name, set->second, ConfigSource::StaticBroker});
    }
    std::ranges::stable_sort(layers, {}, &ConfigValue::source);
    if (layers.empty()) {
        layers.push_back({key.name, std::optional<std::string>(key.defaultValue)});
    }
    return layers;
}

ConfigValue Config::ofTopic(const Settings& overrides, TopicKey key) const {
    return topicLayers(overrides, key).front();
}

} // namespace vitrine::metadata
