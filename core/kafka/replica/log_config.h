#pragma once

#include "core/kafka/log/config.h"
#include "core/kafka/metadata/config.h"

namespace vitrine::replica {

/// The settings in effect for the logs of a topic that has `overrides` of its own.
log::LogConfig logConfigOf(const metadata::Config& config, const Settings& overrides);

} // namespace vitrine::replica
