#include "app/ctl/sim.h"

#include "core/worlds/os/console.h"

#include <fmt/format.h>
#include <mutex>
#include <thread>

namespace vitrine::ctl {

size_t Campaign::failures() const {
    return std::ranges::count_if(runs, [](const campaign::Run& run) { return !run.violations.empty(); });
}

double Campaign::simulatedSeconds() const {
    Duration total{};
    for (const campaign::Run& run : runs) {
        total += run.simulated;
    }
    return std::chrono::duration<double>(total).count();
}

Campaign simulate(const commands::Sim& sim) {
    using Clock = std::chrono::steady_clock;
    const bool onTerminal = live::isTerminal(stderr);
    const auto interval = onTerminal ? 200ms : 10'000ms;
    const auto began = Clock::now();
    Campaign all{std::vector<campaign::Run>(sim.runs), campaign::rarePaths()};
    std::mutex mutex;
    size_t started = 0;
    size_t finished = 0;
    size_t failures = 0;
    auto toldAt = began;
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (started < sim.runs && (failures == 0 || !sim.failFast)) {
            const size_t index = started++;
            lock.unlock();
            campaign::Run run = campaign::run(sim.seed + index, sim.events);
            lock.lock();
            ++finished;
            failures += run.violations.empty() ? 0 : 1;
            for (const std::string& path : std::exchange(run.reached, {})) {
                all.unreached.erase(path);
            }
            all.runs[index] = std::move(run);
            if (Clock::now() > toldAt + interval) {
                toldAt = Clock::now();
                fmt::print(stderr, "{} of {} runs, {} with a violation{}", finished, sim.runs, failures,
                           onTerminal ? '\r' : '\n');
            }
        }
    };
    {
        std::vector<std::jthread> workers(
            std::min<size_t>(sim.runs, sim.jobs.value_or(std::max(1U, std::thread::hardware_concurrency()))));
        std::ranges::generate(workers, [&] { return std::jthread(work); });
    }
    fmt::print(stderr, "{}", onTerminal ? "\x1b[K" : "");
    all.runs.resize(started);
    all.seconds = std::chrono::duration<double>(Clock::now() - began).count();
    return all;
}

} // namespace vitrine::ctl
