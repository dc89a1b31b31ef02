#include "core/events/client_notes.h"

#include "core/base/random.h"

#include <algorithm>
#include <bit>
#include <fmt/format.h>

namespace vitrine::notes {
namespace {

// Each doubling of a duration has four steps, so a step is its three highest bits and their place.

uint8_t latencyStepOf(int64_t elapsedUs) {
    const auto us = static_cast<uint64_t>(std::max<int64_t>(elapsedUs, 0));
    const int shift = std::max(static_cast<int>(std::bit_width(us)) - 3, 0);
    return static_cast<uint8_t>((4 * shift) + static_cast<int>(us >> shift));
}

int64_t middleOfLatencyStep(uint8_t step) {
    const int shift = std::max((step / 4) - 1, 0);
    return (int64_t{step - (4 * shift)} << shift) + ((int64_t{1} << shift) / 2);
}

int64_t& countOfStep(Latencies& latencies, uint8_t step) {
    auto& steps = latencies.steps;
    const auto at = std::ranges::lower_bound(steps, step, {}, &std::pair<uint8_t, int64_t>::first);
    return (at != steps.end() && at->first == step ? at : steps.emplace(at, step, 0))->second;
}

int64_t totalOf(const Latencies& latencies) {
    int64_t total = 0;
    for (const auto& [step, count] : latencies.steps) {
        total += count;
    }
    return total;
}

} // namespace

std::string shortened(std::string_view text) {
    constexpr size_t maxBytes = 255;
    if (text.size() <= maxBytes) {
        return std::string(text);
    }
    const std::string tail = fmt::format("...{:016x}", stableHash(text));
    size_t end = maxBytes - tail.size();
    // Not within a character of UTF-8.
    for (int backed = 0; backed < 3 && (static_cast<uint8_t>(text[end]) & 0xc0) == 0x80; ++backed) {
        --end;
    }
    return std::string(text.substr(0, end)) + tail;
}

void Latencies::add(int64_t elapsedUs) {
    ++countOfStep(*this, latencyStepOf(elapsedUs));
}

void Latencies::addRecent(const Latencies& more) {
    constexpr int64_t remembered = 2000;
    if (totalOf(*this) >= remembered) {
        for (auto& [step, count] : steps) {
            count /= 2;
        }
        std::erase_if(steps, [](const auto& entry) { return entry.second == 0; });
    }
    for (const auto& [step, count] : more.steps) {
        countOfStep(*this, step) += count;
    }
}

int64_t Latencies::percentile(int percent) const {
    int64_t left = ((totalOf(*this) * percent) + 99) / 100;
    for (const auto& [step, count] : steps) {
        left -= count;
        if (left <= 0) {
            return middleOfLatencyStep(step);
        }
    }
    return 0;
}

} // namespace vitrine::notes
