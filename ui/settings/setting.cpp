#include "ui/settings/setting.h"

#include "core/kafka/metadata/group_configs.h"
#include "ui/model/format.h"
#include "ui/settings/setting_help.h"

namespace vitrine::ui {
namespace {

using metadata::ConfigDef;
using metadata::ConfigSource;

/// A broker's settings, layered by the engine's own rules.
struct BrokerLayers {
    /// Without a `broker`, what all brokers have in common.
    BrokerLayers(const cluster::ClusterView& view, NodeId broker) {
        const std::vector<node::NodeSpec> nodes = view.spec.nodes();
        const auto spec = std::ranges::find(nodes, broker, &node::NodeSpec::id);
        const Settings& given = (spec != nodes.end() ? *spec : nodes.front()).settings;
        config = {given, view.timing};
        withoutFastTiming = {given, Timing::Kafka};
        config.setDynamic({}, view.brokerDefaults);
        withoutFastTiming.setDynamic({}, view.brokerDefaults);
    }

    metadata::Config config{{}, Timing::Kafka};
    metadata::Config withoutFastTiming{{}, Timing::Kafka};
};

Settings ownSettingsOf(const cluster::NodeView* node) {
    return node != nullptr && node->registration ? node->registration->configs : Settings();
}

QString sourceName(ConfigSource source) {
    return source == ConfigSource::Default                ? SettingLists::tr("default")
           : source == ConfigSource::DynamicDefaultBroker ? SettingLists::tr("all brokers")
                                                          : SettingLists::tr("the cluster");
}

QStringList choicesOf(const ConfigDef& def) {
    if (def.type == metadata::ConfigType::Boolean) {
        return {"true", "false"};
    }
    const QStringList choices = Format::text(def.choices).split(',', Qt::SkipEmptyParts);
    return def.type != metadata::ConfigType::List ? choices
           : choices.size() == 2                  ? choices + QStringList{choices.join(',')}
                                                  : QStringList();
}

/// At its default.
Setting settingFor(const ConfigDef& def, const cluster::ClusterView& view) {
    const QString byDefault = Format::text(def.defaultValue.value_or(""));
    const bool isIgnored = !def.effective && !view.attachment;
    return {.name = std::string(def.name),
            .inherited = byDefault,
            .source = sourceName(ConfigSource::Default),
            .byDefault = byDefault,
            .choices = choicesOf(def),
            .help = isIgnored ? SettingLists::tr("Vitrine accepts this setting, but ignores it.")
                              : helpOnClusterSetting(def.name),
            .isIgnored = isIgnored,
            .isSecret = def.type == metadata::ConfigType::Password};
}

void takeOwnSettings(std::vector<Setting>& settings, const Settings& own) {
    for (const auto& [name, value] : own) {
        const auto known = std::ranges::find(settings, name, &Setting::name);
        (known != settings.end() ? *known : settings.emplace_back(SettingLists::unknown(name))).own = value;
    }
}

void sortByUse(std::vector<Setting>& settings) {
    std::ranges::stable_sort(settings, {}, [](const Setting& each) {
        const std::string_view name = each.name;
        const bool isCommon = name.contains("cleanup.policy") || name.starts_with("retention.") ||
                              name.starts_with("log.retention.") || name == "min.insync.replicas";
        return std::tuple(each.isIgnored, !each.lock.isEmpty(), each.help.isEmpty(), !isCommon);
    });
}

void inheritFromBrokers(Setting& setting, const ConfigDef& def, const cluster::ClusterView& view,
                        metadata::Config config) {
    const metadata::ConfigValue common = config.ofTopic({}, def);
    setting.inherited = Format::text(common.inTopicUnits().value_or(""));
    setting.source = sourceName(common.source);
    std::set<QString> values;
    for (const cluster::NodeView& node : view.nodes) {
        if (node.registration) {
            config.setDynamic(node.registration->configs, view.brokerDefaults);
            values.insert(Format::text(config.ofTopic({}, def).inTopicUnits().value_or("")));
        }
    }
    if (values.size() > 1) {
        setting.source = SettingLists::tr("varies by broker");
    } else if (values.size() == 1 && *values.begin() != setting.inherited) {
        setting.inherited = *values.begin();
        setting.source = SettingLists::tr("each broker");
    }
}

void inheritFromAttached(Setting& setting, const cluster::Attachment& attachment) {
    if (const auto told = attachment.settings.find(setting.name); told != attachment.settings.end()) {
        setting.inherited = Format::text(told->second);
        setting.source = sourceName(ConfigSource::StaticBroker);
    }
}

} // namespace

std::vector<Setting> SettingLists::ofTopic(const cluster::ClusterView& view, const Settings& own) {
    const auto layers =
        view.attachment || view.nodes.empty() ? std::nullopt : std::optional(BrokerLayers(view, noNode));
    std::vector<Setting> settings;
    for (const ConfigDef& def : metadata::topicConfigs) {
        Setting setting = settingFor(def, view);
        if (view.attachment) {
            inheritFromAttached(setting, *view.attachment);
        } else if (layers) {
            inheritFromBrokers(setting, def, view, layers->config);
        }
        // Kafka lists these only once they are set.
        if (!def.internal || own.contains(def.name) || !setting.inherited.isEmpty()) {
            settings.push_back(std::move(setting));
        }
    }
    takeOwnSettings(settings, own);
    sortByUse(settings);
    return settings;
}

std::vector<Setting> SettingLists::ofBroker(const cluster::ClusterView& view, NodeId broker) {
    // A node fills these in itself. The inspector shows them.
    static const std::set<std::string_view> identity{"node.id", "broker.id", "process.roles", "listeners",
                                                     "advertised.listeners"};
    const auto layers = view.attachment ? std::nullopt : std::optional(BrokerLayers(view, broker));
    std::vector<Setting> settings;
    std::vector<ConfigDef> known(metadata::brokerConfigs.begin(), metadata::brokerConfigs.end());
    std::ranges::copy(metadata::throttleConfigs(), std::back_inserter(known));
    for (const ConfigDef& def : known) {
        if (def.internal || identity.contains(def.name) ||
            (view.attachment && !view.attachment->settings.contains(def.name))) {
            continue;
        }
        Setting& setting = settings.emplace_back(settingFor(def, view));
        if (view.attachment) {
            inheritFromAttached(setting, *view.attachment);
            setting.lock = tr("read-only");
        } else if (layers) {
            const metadata::ConfigValue value = layers->config[def];
            setting.inherited = Format::text(value.text());
            setting.source = value.source != layers->withoutFastTiming[def].source ? tr("fast timing")
                                                                                   : sourceName(value.source);
            setting.lock = !metadata::isDynamic(def.name)      ? tr("at start only")
                           : def.name == "min.insync.replicas" ? tr("not per broker")
                                                               : QString();
        }
    }
    takeOwnSettings(settings, ownSettingsOf(view.node(broker)));
    // As in Kafka, since a plug-in's setting may hold anything.
    for (Setting& setting : settings) {
        setting.isSecret |= metadata::findBrokerConfig(setting.name) == nullptr;
    }
    sortByUse(settings);
    return settings;
}

std::vector<Setting> SettingLists::ofGroup(const cluster::ClusterView& view, const std::string& group) {
    const auto layers =
        view.attachment || view.nodes.empty() ? std::nullopt : std::optional(BrokerLayers(view, noNode));
    const Settings own = view.groupConfigs.contains(group) ? view.groupConfigs.at(group) : Settings();
    std::vector<Setting> settings;
    for (const ConfigDef& def : metadata::groupConfigs()) {
        if (def.internal && !own.contains(def.name)) {
            continue;
        }
        Setting& setting = settings.emplace_back(settingFor(def, view));
        if (layers) {
            const metadata::ConfigValue value = groupConfigOf(layers->config, {}, def);
            setting.inherited = Format::text(value.text());
            setting.source = value.source != groupConfigOf(layers->withoutFastTiming, {}, def).source
                                 ? tr("fast timing")
                                 : sourceName(value.source);
        }
    }
    takeOwnSettings(settings, own);
    const cluster::GroupView* shown = view.group(group);
    const GroupKind kind = shown != nullptr ? shown->kind : GroupKind::Share;
    const std::string_view prefix = kind == GroupKind::Share     ? "share."
                                    : kind == GroupKind::Streams ? "streams."
                                                                 : "consumer.";
    std::ranges::stable_sort(settings, {}, [&](const Setting& each) {
        return std::tuple(each.isIgnored, !each.name.starts_with(prefix),
                          !(kind == GroupKind::Share && each.name.starts_with("errors.")));
    });
    return settings;
}

Result<> SettingLists::check(const cluster::ClusterView& view, const Subject& subject, const Settings& own) {
    if (view.attachment || view.nodes.empty()) {
        return {};
    }
    const auto* broker = std::get_if<NodeId>(&subject);
    metadata::Config config = BrokerLayers(view, broker != nullptr ? *broker : noNode).config;
    if (broker != nullptr) {
        config.setDynamic(ownSettingsOf(view.node(*broker)), view.brokerDefaults);
        return config.validateDynamic(own, true);
    }
    return std::holds_alternative<std::string>(subject) ? config.validateTopic(own)
                                                        : metadata::validateGroupConfigs(own, config);
}

Setting SettingLists::unknown(const std::string& name) {
    return {.name = name, .help = tr("Vitrine does not know this setting.")};
}

QString SettingLists::inheritedCleanup(const cluster::ClusterView& view) {
    const std::vector<Setting> settings = ofTopic(view, {});
    return std::ranges::find(settings, "cleanup.policy", &Setting::name)->inherited;
}

QString SettingLists::reading(std::string_view name, const QString& value) {
    const int64_t number = value.trimmed().toLongLong();
    if (number == INT64_MAX || number == INT32_MAX || (number == -1 && name.contains("retention."))) {
        return tr("no limit");
    }
    if (number < 1000) {
        return {};
    }
    return name.ends_with(".ms") ? Format::elapsed(number)
           : name.ends_with(".bytes") || name.ends_with(".throttled.rate") || name == "batch.size"
               ? Format::bytes(number)
               : QString();
}

} // namespace vitrine::ui
