#include "core/observe/trace/changelog_reads.h"

namespace vitrine::trace {
namespace {

Offset highWatermarkIn(const Lineage& lineage) {
    Offset end{};
    lineage.walk(lineage.latest(), {Offset{0}, noEnd}, [&](const Lineage::Epoch& epoch, Interval part) {
        end = std::max(end, std::min(part.to, epoch.visibleEnd));
    });
    return end;
}

} // namespace

std::vector<cluster::ChangelogRead> changelogReadsOf(const Store& store) {
    constexpr size_t maxReads = 4096;
    std::vector<cluster::ChangelogRead> reads;
    for (const auto& [key, history] : store.histories) {
        for (const auto& [clientKey, reader] : history.clients) {
            const cluster::Client* client = store.clients.find(clientKey);
            if (client != nullptr && client->clientId.ends_with(cluster::restoreConsumerSuffix) &&
                reads.size() < maxReads) {
                const int64_t lag = std::max<int64_t>(highWatermarkIn(history.lineage) - reader.position, 0);
                reads.push_back({client->clientId, store.nameOf(key), lag, reader.last});
            }
        }
    }
    return reads;
}

} // namespace vitrine::trace
