#pragma once

#include "core/base/time.h"

#include <map>
#include <optional>

namespace vitrine {

/// Keeps a client that retries for ever, or thousands that fail alike, from flooding the timeline.
class Throttle {
public:
    static constexpr Duration pause = 30s;
    /// Within one pause, at most so many different things are told.
    static constexpr size_t maxKeys = 32;

    /// If it may be told now: how often it has happened since it was last told.
    std::optional<int64_t> admit(uint64_t key, Instant now) {
        if (!told_.contains(key) && told_.size() >= maxKeys) {
            std::erase_if(told_, [&](const auto& entry) { return now >= entry.second.next; });
            if (told_.size() >= maxKeys) {
                return std::nullopt;
            }
        }
        Told& told = told_.try_emplace(key, Told{now}).first->second;
        ++told.since;
        if (now < told.next) {
            return std::nullopt;
        }
        const int64_t count = told.since;
        told = {now + pause};
        return count;
    }

private:
    struct Told {
        Instant next;
        int64_t since = 0;
    };

    std::map<uint64_t, Told> told_;
};

} // namespace vitrine
