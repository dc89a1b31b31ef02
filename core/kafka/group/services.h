#pragma once

#include "core/events/watchdog.h"
#include "core/kafka/metadata/group_configs.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::group {

/// A little over the interval at which members heartbeat by default, in either protocol.
inline constexpr Duration usualSilence = 6s;

/// What all shards of one coordinator share.
struct Services {
    Env& env;
    const metadata::Config& config;
    const metadata::Image& image;
    /// Called when there is something new to report.
    std::function<void()> onChanged;
    Random random = env.random("group");

    /// A setting that a group may have of its own, such as consumer.session.timeout.ms, or else the broker's.
    int64_t settingOf(const std::string& group, std::string_view name) const {
        const metadata::ConfigDef& def = *metadata::findConfig(metadata::groupConfigs(), name);
        return metadata::groupConfigOf(config, image.groupConfigs(group), def).number();
    }
};

} // namespace vitrine::group
