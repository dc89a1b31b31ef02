#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/share/window.h"

namespace vitrine::share {

/// What a group has set, or else its broker.
struct GroupSettings : Rules {
    bool readsCommitted = false;
    /// share.auto.offset.reset
    std::string offsetReset;
    /// Whether a dead letter has the record's key and value.
    bool copiesDeadRecords = false;

    int32_t lockMs() const { return static_cast<int32_t>(toMilliseconds(lockDuration)); }
    bool operator==(const GroupSettings&) const = default;
};

GroupSettings settingsOf(const std::string& group, const metadata::Config& config,
                         const metadata::Image& image);

} // namespace vitrine::share
