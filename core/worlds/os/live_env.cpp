#include "core/worlds/os/live_env.h"

#include <random>

namespace vitrine::live {
namespace {

int cachedFiles() {
    return std::min(descriptorLimit() / 4, 4096);
}

/// Beside the files' share, for the connections to other nodes and for syncs.
constexpr int spareDescriptors = 64;

} // namespace

Timestamp wallClockNow() {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

Timestamp wallClockLately() {
    thread_local Timestamp read = 0;
    thread_local Instant nextTick = Instant::min();
    if (const Instant now = Loop::lastNow(); now >= nextTick) {
        const auto exact = std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch());
        read = toMilliseconds(exact);
        nextTick = now + 1ms - exact % 1ms;
    }
    return read;
}

Random systemRandom() {
    std::random_device device;
    return Random(uint64_t{device()} << 32 | device());
}

int descriptorsNeeded(int nodes) {
    constexpr int own = 16;
    constexpr int perNode = 8;
    // Files may take a quarter of the low numbers, and another quarter is kept free for them.
    return 2 * (spareDescriptors + own + perNode * nodes);
}

LiveEnv::LiveEnv(std::string directory, EventSink& events)
    : gate_(events), sockets_(loop_, cachedFiles() + spareDescriptors, &gate_),
      disk_(loop_, std::move(directory), static_cast<size_t>(cachedFiles())), events_(events) {
    disk_.onTruncated = [this](const File& file) { sockets_.onTruncated(file); };
}

LiveEnv::~LiveEnv() {
    // They may hold files and streams.
    loop_.dropTimers();
}

} // namespace vitrine::live
