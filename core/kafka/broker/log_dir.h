#pragma once

#include "core/kafka/metadata/config.h"

namespace vitrine::broker {

/// Whether the broker's one log directory is to get no new replicas (KIP-1066).
inline bool isCordoned(const metadata::Config& config) {
    const std::string cordoned = config["cordoned.log.dirs"].text();
    return !cordoned.empty() && (cordoned == "*" || cordoned == config["log.dirs"].text());
}

} // namespace vitrine::broker
