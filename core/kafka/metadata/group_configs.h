#pragma once

#include "core/kafka/metadata/config.h"

namespace vitrine::metadata {

/// The settings that a group can have of its own. Sorted by name.
std::span<const ConfigDef> groupConfigs();

/// Also against the bounds that the broker's settings give. Fails with `InvalidConfig`.
Result<> validateGroupConfigs(const Settings& configs, const Config& broker);

/// A setting of a group that has `overrides` of its own.
ConfigValue groupConfigOf(const Config& broker, const Settings& overrides, const ConfigDef& def);

} // namespace vitrine::metadata
