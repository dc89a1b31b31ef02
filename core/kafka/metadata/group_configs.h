#pragma once

#include "core/kafka/metadata/config.h"
#include "core/kafka/metadata/group_table.h"

namespace vitrine::metadata {

/// The settings that a group can have of its own. Sorted by name.
constexpr std::span<const ConfigDef> groupConfigs() {
    return tables::group;
}
using GroupKey = ConfigKey<tables::group>;

/// Also against the bounds that the broker's settings give. Fails with `InvalidConfig`.
Result<> validateGroupConfigs(const Settings& configs, const Config& broker);

/// A setting of a group that has `overrides` of its own. One that the broker's bounds no longer allow is
/// moved into them.
ConfigValue groupConfigOf(const Config& broker, const Settings& overrides, GroupKey key);
/// Every value that it has, as it was set, from the group's own down to the default.
std::vector<ConfigValue> groupLayers(const Config& broker, const Settings& overrides, GroupKey key);

/// The broker settings that belong to a group's setting. Each is null where Kafka has none.
struct GroupSynonyms {
    explicit GroupSynonyms(std::string_view groupSetting);

    const ConfigDef* byDefault = nullptr;
    const ConfigDef* lowest = nullptr;
    const ConfigDef* highest = nullptr;
};

/// `PnDTnHnMn.nS`, as Java reads it. Nothing if it is negative. Capped at a century.
std::optional<Duration> parseIsoDuration(std::string_view text);

} // namespace vitrine::metadata
