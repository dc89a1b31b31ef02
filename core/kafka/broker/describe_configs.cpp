#include "core/kafka/broker/describe_configs.h"

#include "core/kafka/metadata/group_configs.h"
#include "core/kafka/protocol/messages/describe_configs.h"

#include <fmt/format.h>

#include <algorithm>

namespace vitrine::broker {

using metadata::ConfigResource;
using metadata::ConfigSource;
using namespace protocol;

namespace {

/// What one node knows of settings.
struct ConfigSources {
    NodeId self{};
    const metadata::Config& config;
    const metadata::Image& image;
};

/// The topic whose configs are wanted, or null for a group's or this broker's.
Result<const metadata::Topic*> findResource(const ConfigSources& sources,
                                            const DescribeConfigsRequest::Resource& wanted) {
    const std::string& name = wanted.resourceName;
    if (wanted.resourceType == raw(ConfigResource::Topic)) {
        if (const auto valid = metadata::validateTopicName(name); !valid) {
            return std::unexpected(valid.error());
        }
        const metadata::Topic* topic = sources.image.topic(name);
        return topic != nullptr ? Result<const metadata::Topic*>(topic) : metadata::unknownTopic(name);
    }
    if (wanted.resourceType == raw(ConfigResource::Group)) {
        return name.empty() ? fail(ErrorCode::InvalidRequest, "The group's name is missing.")
                            : Result<const metadata::Topic*>();
    }
    if (wanted.resourceType != raw(ConfigResource::Broker)) {
        return fail(ErrorCode::InvalidRequest,
                    "Vitrine describes only the configs of topics, brokers and groups.");
    }
    if (!name.empty() && name != fmt::to_string(raw(sources.self))) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("Unexpected broker id, expected {} or empty string, but received {}",
                                sources.self, name));
    }
    return nullptr;
}

DescribeConfigsResponse::ResourceResult describeConfig(const metadata::ConfigDef& def,
                                                       const std::vector<metadata::ConfigValue>& layers,
                                                       bool writable, bool withSynonyms) {
    const bool secret = def.type == metadata::ConfigType::Password;
    DescribeConfigsResponse::ResourceResult config{.name = std::string(def.name),
                                                   .value =
                                                       secret ? std::nullopt : layers.front().inTopicUnits(),
                                                   .readOnly = !writable,
                                                   .configSource = raw(layers.front().source),
                                                   .isSensitive = secret,
                                                   .configType = raw(def.type)};
    for (const metadata::ConfigValue& layer : layers) {
        if (withSynonyms && layer.value) {
            config.synonyms.push_back(
                {std::string(layer.name), secret ? std::nullopt : layer.value, raw(layer.source)});
        }
    }
    return config;
}

/// Of the defaults behind a topic's config, Kafka names only that of its first broker setting.
void dropLaterDefaults(DescribeConfigsResponse::ResourceResult& config) {
    const auto all = metadata::configSynonyms();
    const auto first = std::ranges::find(all, config.name, &metadata::ConfigSynonym::topicName);
    std::erase_if(config.synonyms, [&](const auto& synonym) {
        return synonym.source == raw(ConfigSource::Default) &&
               (first == all.end() || synonym.name != first->brokerName);
    });
}

DescribeConfigsResponse::ResultEntry describeResource(const ConfigSources& sources,
                                                      const DescribeConfigsRequest::Resource& wanted,
                                                      bool withSynonyms) {
    DescribeConfigsResponse::ResultEntry result{.resourceType = wanted.resourceType,
                                                .resourceName = wanted.resourceName};
    const auto topic = findResource(sources, wanted);
    if (!topic) {
        result.errorCode = topic.error().code;
        result.errorMessage = topic.error().message;
        return result;
    }
    const auto keys = wanted.configurationKeys.value_or(std::vector<std::string>());
    const auto isWanted = [&](std::string_view name) {
        return keys.empty() || std::ranges::find(keys, name) != keys.end();
    };
    if (wanted.resourceType == raw(ConfigResource::Group)) {
        const Settings own = sources.image.groupConfigs(wanted.resourceName);
        for (const metadata::ConfigDef& def : metadata::groupConfigs()) {
            const auto layers = groupLayers(sources.config, own, def);
            if (isWanted(def.name) && (!def.internal || layers.front().source != ConfigSource::Default)) {
                result.configs.push_back(describeConfig(def, layers, true, withSynonyms));
            }
        }
        return result;
    }
    // The empty name stands for just the defaults that were set while running.
    const bool onlyDynamic = wanted.resourceName.empty();
    if (*topic == nullptr) {
        for (const auto& [name, value] : sources.image.brokerConfigs(wanted.resourceName)) {
            const metadata::ConfigDef* def = metadata::findBrokerConfig(name);
            if (isWanted(name) &&
                (onlyDynamic || metadata::findConfig(metadata::brokerConfigs, name) == nullptr)) {
                const metadata::ConfigValue only{name, value,
                                                 onlyDynamic ? ConfigSource::DynamicDefaultBroker
                                                             : ConfigSource::DynamicBroker};
                result.configs.push_back(describeConfig(def != nullptr ? *def : metadata::ConfigDef{name},
                                                        {only}, true, withSynonyms));
            }
        }
    }
    if (onlyDynamic) {
        return result;
    }
    for (const metadata::ConfigDef& def :
         *topic != nullptr ? metadata::topicConfigs : metadata::brokerConfigs) {
        const auto layers = *topic != nullptr ? sources.config.topicLayers((*topic)->configs, def)
                                              : sources.config.brokerLayers(def);
        if (isWanted(def.name) && (!def.internal || layers.front().source != ConfigSource::Default)) {
            result.configs.push_back(describeConfig(
                def, layers, *topic != nullptr || metadata::isDynamic(def.name), withSynonyms));
            if (*topic != nullptr) {
                dropLaterDefaults(result.configs.back());
            }
        }
    }
    return result;
}

} // namespace

void serveDescribeConfigs(rpc::Router& router, NodeId self, const metadata::Config& config,
                          const metadata::Image& image) {
    const ConfigSources sources{self, config, image};
    router.answer<DescribeConfigsRequest>([sources](const DescribeConfigsRequest& request, const auto&) {
        DescribeConfigsResponse response;
        // A resource of a few bytes has hundreds of settings, and may be named again and again.
        constexpr size_t maxSettings = 1'000'000;
        for (size_t settings = 0; const auto& wanted : request.resources) {
            response.results.push_back(describeResource(sources, wanted, request.includeSynonyms));
            if ((settings += response.results.back().configs.size()) > maxSettings) {
                throw DecodeError("the answer would hold more than a million settings");
            }
        }
        return response;
    });
}

} // namespace vitrine::broker
