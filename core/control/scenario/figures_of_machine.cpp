#include "core/control/scenario/probe.h"

#include <algorithm>

#include <fmt/format.h>

namespace vitrine::scenario {
namespace {

Figure ofMachine(std::string_view name, int64_t (*measure)(Probe&, const TopicPartition&)) {
    return {name, Figure::Takes::Subject, [name, measure](const Figure::Asked& asked) {
                auto* probe = dynamic_cast<Probe*>(&asked.facts.stage);
                if (probe == nullptr) {
                    throw std::runtime_error(
                        fmt::format("'{}' measures real processes, so the file needs 'live: true'.", name));
                }
                const auto partition = parsePartition(asked.subject);
                if (!partition || asked.facts.stage.view()->partition(*partition) == nullptr) {
                    throw Absent(fmt::format("There is no partition '{}'.", asked.subject));
                }
                return measure(*probe, *partition);
            }};
}

int64_t readTime(Probe& probe, const TopicPartition& partition) {
    return toMilliseconds(probe.read(partition, Probe::Way::Sendfile, 1).elapsed);
}

int64_t coldReadTime(Probe& probe, const TopicPartition& partition) {
    probe.dropFromCache(partition);
    return readTime(probe, partition);
}

/// In milliseconds for a gigabyte. The first pass warms the cache, and does not count.
template <Probe::Way way>
int64_t cpuOfReading(Probe& probe, const TopicPartition& partition) {
    constexpr int64_t gigabyte = 1'000'000'000;
    constexpr int64_t mostPasses = 16;
    const int64_t passes = std::clamp<int64_t>(gigabyte / probe.read(partition, way, 1).bytes, 1, mostPasses);
    const Probe::Reading reading = probe.read(partition, way, static_cast<int>(passes));
    return toMilliseconds(reading.brokerCpu * gigabyte / reading.bytes);
}

} // namespace

std::vector<Figure> machineFigures() {
    return {
        ofMachine("cached bytes",
                  [](Probe& probe, const TopicPartition& partition) { return probe.cachedBytes(partition); }),
        ofMachine("read time", readTime), ofMachine("cold read time", coldReadTime),
        ofMachine("sendfile cpu", cpuOfReading<Probe::Way::Sendfile>),
        ofMachine("copying cpu", cpuOfReading<Probe::Way::Copying>)};
}

} // namespace vitrine::scenario
