#include "core/kafka/log/epoch_cache.h"

#include "core/base/text.h"
#include "core/kafka/log/layout.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::log {

EpochEnd EpochCache::endOffsetFor(LeaderEpoch epoch, Offset logEnd) const {
    if (epoch < LeaderEpoch{0} || epoch > latest()) {
        return {};
    }
    const auto later = std::ranges::upper_bound(entries_, epoch, {}, &EpochStart::epoch);
    return {later == entries_.begin() ? epoch : std::prev(later)->epoch,
            later == entries_.end() ? logEnd : later->startOffset};
}

LeaderEpoch EpochCache::epochAt(Offset offset) const {
    const auto later = std::ranges::upper_bound(entries_, offset, {}, &EpochStart::startOffset);
    return later == entries_.begin() ? noEpoch : std::prev(later)->epoch;
}

bool EpochCache::agreesWith(protocol::BatchView batch) const {
    const LeaderEpoch known = epochAt(batch.lastOffset());
    return known == noEpoch || known == batch.leaderEpoch();
}

bool EpochCache::assign(LeaderEpoch epoch, Offset start) {
    if (epoch < LeaderEpoch{0} || (epoch == latest() && start >= entries_.back().startOffset)) {
        return false;
    }
    truncateFromEnd(start);
    // Only a log that was moved here from another topic has records of a later epoch. Theirs mean nothing
    // here.
    if (latest() >= epoch) {
        entries_.clear();
    }
    entries_.push_back({epoch, start});
    return true;
}

bool EpochCache::truncateFromEnd(Offset end) {
    return std::erase_if(entries_, [&](EpochStart entry) { return entry.startOffset >= end; }) > 0;
}

bool EpochCache::truncateFromStart(Offset start) {
    if (entries_.empty() || entries_.front().startOffset >= start) {
        return false;
    }
    const auto later = std::ranges::upper_bound(entries_, start, {}, &EpochStart::startOffset);
    entries_.erase(entries_.begin(), std::prev(later));
    entries_.front().startOffset = start;
    return true;
}

Bytes EpochCache::format() const {
    std::vector<std::string> lines;
    lines.reserve(entries_.size());
    for (const EpochStart& entry : entries_) {
        lines.push_back(fmt::format("{} {}", raw(entry.epoch), raw(entry.startOffset)));
    }
    return formatCheckpoint(lines);
}

std::optional<EpochCache> EpochCache::read(FileSystem& files, const std::string& path) {
    const auto lines = parseCheckpoint(contentsOf(files, path));
    if (!lines) {
        return std::nullopt;
    }
    EpochCache cache;
    for (const std::string& line : *lines) {
        const auto words = split(line, " ");
        const auto epoch = words.size() == 2 ? parseInteger(words[0]) : std::nullopt;
        const auto start = words.size() == 2 ? parseInteger(words[1]) : std::nullopt;
        if (!epoch || !start || !std::in_range<int32_t>(*epoch)) {
            return std::nullopt;
        }
        cache.assign(LeaderEpoch{static_cast<int32_t>(*epoch)}, Offset{*start});
    }
    return cache.entries_.size() == lines->size() ? std::optional(cache) : std::nullopt;
}

} // namespace vitrine::log
