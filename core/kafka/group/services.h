#pragma once

#include "core/events/watchdog.h"
#include "core/kafka/coordinator/topic_creator.h"
#include "core/kafka/metadata/group_configs.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::share {
class Persister;
}

namespace vitrine::group {

/// Kafka's word for it, in listings and in the names of settings.
inline std::string kindName(GroupKind kind) {
    static constexpr std::array names = {"classic", "consumer", "share", "streams"};
    return names.at(raw(kind));
}

/// A little over the interval at which members heartbeat by default, in any protocol.
inline constexpr Duration usualSilence = 6s;

/// What all shards of one coordinator share.
struct Services {
    Env& env;
    const metadata::Config& config;
    const metadata::Image& image;
    /// Called when there is something new to report.
    std::function<void()> onChanged;
    /// For the internal topics of Streams groups.
    coordinator::TopicCreator createTopic;
    /// The way to the state of share groups. It outlives the coordinator.
    share::Persister* persister = nullptr;
    Random random = env.random("group");

    /// A setting that a group may have of its own, such as consumer.session.timeout.ms, or else the broker's.
    metadata::ConfigValue configOf(const std::string& group, std::string_view name) const {
        const metadata::ConfigDef& def = *metadata::findConfig(metadata::groupConfigs(), name);
        return metadata::groupConfigOf(config, image.groupConfigs(group), def);
    }
    /// One that several kinds have, without the kind in its name: session.timeout.ms, for example.
    int64_t settingOf(const std::string& group, GroupKind kind, const char* name) const {
        return configOf(group, kindName(kind) + "." + name).number();
    }
};

} // namespace vitrine::group
