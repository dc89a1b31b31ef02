#include "core/kafka/metadata/config.h"

#include <algorithm>

namespace vitrine::metadata {
namespace {

const ConfigSynonym* firstSynonym(std::string_view topicName) {
    const auto found = std::ranges::find(configSynonyms(), topicName, &ConfigSynonym::topicName);
    return found != configSynonyms().end() ? &*found : nullptr;
}

} // namespace

std::span<const ConfigDef> throttleConfigs() {
    static constexpr auto table = std::to_array<ConfigDef>({
        {"follower.replication.throttled.rate", ConfigType::Long, "9223372036854775807", true, 0},
        {"leader.replication.throttled.rate", ConfigType::Long, "9223372036854775807", true, 0},
        {"replica.alter.log.dirs.io.max.bytes.per.second", ConfigType::Long, "9223372036854775807", false, 0},
    });
    return table;
}

const ConfigDef* findBrokerConfig(std::string_view name) {
    const ConfigDef* def = findConfig(brokerConfigs, name);
    return def != nullptr ? def : findConfig(throttleConfigs(), name);
}

Settings underBrokerNames(const Settings& settings) {
    Settings renamed;
    for (const auto& [name, value] : settings) {
        const ConfigSynonym* synonym = firstSynonym(name);
        renamed[synonym != nullptr ? std::string(synonym->brokerName) : name] = value;
    }
    return renamed;
}

Config::Config(const Settings& settings, Timing timing)
    : settings_(underBrokerNames(settings)), timing_(timing) {}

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
