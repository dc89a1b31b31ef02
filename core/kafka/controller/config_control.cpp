#include "core/kafka/controller/config_control.h"

#include "core/base/text.h"
#include "core/kafka/controller/batch_results.h"
#include "core/kafka/metadata/group_configs.h"
#include "core/kafka/metadata/schemas_topic.h"

#include <fmt/ranges.h>

namespace vitrine::controller {

using metadata::ConfigResource;
using namespace protocol;

namespace {

enum class ConfigOperation : int8_t { Set, Delete, Append, Subtract };

constexpr auto minIsrSetting = "min.insync.replicas";

std::string editList(std::string_view list, const std::string& items, ConfigOperation operation) {
    auto result = split(list, ",");
    for (const std::string_view item : split(items, ",")) {
        if (operation == ConfigOperation::Subtract) {
            std::erase(result, item);
        } else if (std::ranges::find(result, item) == result.end()) {
            result.push_back(item);
        }
    }
    return fmt::to_string(fmt::join(result, ","));
}

Result<> editConfig(Settings& configs, const IncrementalAlterConfigsRequest::AlterableConfig& change,
                    std::span<const metadata::ConfigDef> table) {
    const auto& [name, code, value] = change;
    const auto operation = static_cast<ConfigOperation>(code);
    const metadata::ConfigDef* def = metadata::findConfig(table, name);
    if (operation == ConfigOperation::Delete) {
        configs.erase(name);
    } else if (!value || code < 0 || operation > ConfigOperation::Subtract) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("The change of {} needs a known operation and a value.", name));
    } else if (operation == ConfigOperation::Set) {
        configs[name] = *value;
    } else if (def != nullptr && def->type == metadata::ConfigType::List) {
        const std::string& list = configs.try_emplace(name, def->defaultValue.value_or("")).first->second;
        configs[name] = editList(list, *value, operation);
        if (configs[name].size() > INT16_MAX) {
            return fail(ErrorCode::InvalidConfig, fmt::format("{} would be longer than 32767 bytes.", name));
        }
    } else {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("Cannot append to or subtract from {}, which is not a list.", name));
    }
    return {};
}

std::optional<std::string> valueIn(const Settings& configs, const std::string& name) {
    const auto found = configs.find(name);
    return found != configs.end() ? std::optional(found->second) : std::nullopt;
}

/// As in Kafka, a broker's setting that nobody knows counts as one. Events are written to a file.
bool isSecret(const std::string& name) {
    const metadata::ConfigDef* def = metadata::findBrokerConfig(name);
    return def == nullptr || def->type == metadata::ConfigType::Password;
}

} // namespace

Result<Settings> ConfigControl::configsOf(int8_t type, const std::string& name) const {
    const metadata::Image& image = writer_.image();
    if (type == raw(ConfigResource::Topic)) {
        const metadata::Topic* topic = image.topic(name);
        return topic != nullptr ? Result<Settings>(topic->configs) : metadata::unknownTopic(name);
    }
    if (type == raw(ConfigResource::Group)) {
        return name.empty() ? fail(ErrorCode::InvalidRequest, "The group's name is missing.")
                            : Result<Settings>(image.groupConfigs(name));
    }
    if (type != raw(ConfigResource::Broker)) {
        return fail(ErrorCode::InvalidRequest,
                    "Vitrine alters only the configs of topics, brokers and groups.");
    }
    const auto isNamed = [&](const auto& node) { return fmt::to_string(raw(node.first)) == name; };
    if (!name.empty() && std::ranges::none_of(image.brokers(), isNamed) &&
        std::ranges::none_of(writer_.raft().options().voters, isNamed)) {
        return fail(ErrorCode::InvalidRequest, fmt::format("No node with id {} found.", name));
    }
    return image.brokerConfigs(name);
}

Result<> ConfigControl::validateOfBrokers(const std::string& name, const Settings& settings) const {
    const metadata::Image& image = writer_.image();
    metadata::Config config = config_;
    config.setDynamic(name.empty() ? Settings() : image.brokerConfigs(name), image.brokerConfigs(""));
    if (const auto valid = config.validateDynamic(settings, !name.empty()); !valid) {
        return valid;
    }
    if (!name.empty() && settings.contains(minIsrSetting)) {
        return fail(ErrorCode::InvalidConfig,
                    "min.insync.replicas can be set for a topic or for all brokers, but not for one broker.");
    }
    return {};
}

Result<> ConfigControl::apply(const Changes& wanted, bool fromScratch, bool validateOnly) {
    const auto before = configsOf(wanted.resourceType, wanted.resourceName);
    if (!before) {
        return std::unexpected(before.error());
    }
    if (!repeated(wanted.configs, &IncrementalAlterConfigsRequest::AlterableConfig::name).empty()) {
        return fail(ErrorCode::InvalidRequest, "A config is named more than once.");
    }
    const bool ofTopic = wanted.resourceType == raw(ConfigResource::Topic);
    const bool ofGroup = wanted.resourceType == raw(ConfigResource::Group);
    Settings after = fromScratch ? Settings() : *before;
    // Kafka's controller does not know the types of a group's settings, and so appends to none of them.
    const auto table = ofGroup   ? std::span<const metadata::ConfigDef>()
                       : ofTopic ? metadata::topicConfigs
                                 : metadata::brokerConfigs;
    for (const auto& change : wanted.configs) {
        if (const auto edited = editConfig(after, change, table); !edited) {
            return edited;
        }
    }
    if (const auto valid = metadata::validateSchemasPolicy(ofTopic ? wanted.resourceName : "", after);
        !valid) {
        return valid;
    }
    if (const auto valid = ofGroup   ? metadata::validateGroupConfigs(after, config_)
                           : ofTopic ? config_.validateTopic(after)
                                     : validateOfBrokers(wanted.resourceName, after);
        !valid || validateOnly) {
        return valid;
    }

    // A replica in the ELR has all committed records only because the high watermark stands still below min
    // ISR. With another minimum it may move again, so the ELR is cleared (KIP-966).
    if (valueIn(after, minIsrSetting) != valueIn(*before, minIsrSetting)) {
        for (const auto& [name, topic] : writer_.image().topics()) {
            if (!ofTopic || name == wanted.resourceName) {
                clearElr(topic);
            }
        }
    }
    events::SettingsChanged changed{ofTopic ? "topic" : ofGroup ? "group" : "broker", wanted.resourceName};
    Settings all = after;
    all.insert(before->begin(), before->end());
    for (const auto& [name, unused] : all) {
        if (valueIn(after, name) != valueIn(*before, name)) {
            writer_.write(ConfigRecord{wanted.resourceType, wanted.resourceName, name, valueIn(after, name)});
            changed.changes[name] = !ofTopic && !ofGroup && after.contains(name) && isSecret(name)
                                        ? "[hidden]"
                                        : valueIn(after, name);
        }
    }
    if (!changed.changes.empty()) {
        writer_.recordOnCommit(std::move(changed), causes::Requested{});
    }
    return {};
}

void ConfigControl::clearElr(const metadata::Topic& topic) {
    for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
        // Without a leader nothing can be committed, and the election of one decides anew.
        if (const auto& partition = topic.partitions[index];
            partition.leader != noNode && partition.elr.size() + partition.lastKnownElr.size() > 0) {
            writer_.write(PartitionChangeRecord{.partitionId = index,
                                                .topicId = topic.id,
                                                .eligibleLeaderReplicas = metadata::NodeIds(),
                                                .lastKnownElr = metadata::NodeIds()});
        }
    }
}

IncrementalAlterConfigsResponse ConfigControl::alter(const IncrementalAlterConfigsRequest& request) {
    IncrementalAlterConfigsResponse response;
    for (const auto& wanted : request.resources) {
        response.responses.push_back(withError(
            IncrementalAlterConfigsResponse::AlterConfigsResource{.resourceType = wanted.resourceType,
                                                                  .resourceName = wanted.resourceName},
            apply(wanted, false, request.validateOnly)));
    }
    return response;
}

AlterConfigsResponse ConfigControl::replace(const AlterConfigsRequest& request) {
    AlterConfigsResponse response;
    for (const auto& wanted : request.resources) {
        Changes changes{wanted.resourceType, wanted.resourceName};
        for (const auto& [name, value] : wanted.configs) {
            changes.configs.push_back({name, raw(ConfigOperation::Set), value});
        }
        response.responses.push_back(
            withError(AlterConfigsResponse::Resource{.resourceType = wanted.resourceType,
                                                     .resourceName = wanted.resourceName},
                      apply(changes, true, request.validateOnly)));
    }
    return response;
}

} // namespace vitrine::controller
