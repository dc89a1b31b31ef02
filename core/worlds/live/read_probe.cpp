#include "core/worlds/live/read_probe.h"

#include "core/events/sink.h"
#include "core/kafka/broker/copying_reader.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/rpc/client.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/os/page_cache.h"
#include "core/worlds/os/proc_files.h"
#include "core/worlds/store/data_directory.h"

#include <fmt/format.h>

namespace vitrine::live {
namespace {

const cluster::NodeView& leaderIn(const cluster::ClusterView& view, const TopicPartition& name) {
    const cluster::PartitionView* partition = view.partition(name);
    const cluster::NodeView* leader = partition != nullptr ? view.node(partition->leader) : nullptr;
    if (leader == nullptr || !leader->serving || !leader->broker) {
        throw std::runtime_error(
            fmt::format("Partition {} has no leader. Start the brokers that are down.", name.toString()));
    }
    return *leader;
}

/// It looks at no record, so that the time is the broker's and the system's.
class BareReader final : EventSink {
public:
    BareReader(const Endpoint& leader, std::string_view clientId)
        : client_(env_, leader, std::string(clientId)) {}

    /// Returns the bytes of whole batches, and moves `from` past them.
    int64_t fetch(const TopicPartition& name, Offset& from) {
        constexpr protocol::Version lastThatNamesTopics = 12;
        constexpr int32_t consumersDefault = 1 << 20;
        std::optional<rpc::Outcome<protocol::FetchResponse>> outcome;
        client_.send(
            protocol::FetchRequest{.topics = {{.topic = name.topic,
                                               .partitions = {{.partition = name.partition,
                                                               .fetchOffset = from,
                                                               .partitionMaxBytes = consumersDefault}}}}},
            10s, [&](auto given) { outcome = std::move(given); }, lastThatNamesTopics);
        env_.loop().runUntil([&] { return outcome.has_value(); });
        int64_t bytes = 0;
        if (outcome && *outcome && !(*outcome)->responses.empty()) {
            for (const protocol::BatchView batch : protocol::splitBatches(
                     (*outcome)->responses.front().partitions.at(0).records.bytes.view())) {
                bytes += static_cast<int64_t>(batch.size());
                from = batch.nextOffset();
            }
        }
        return bytes > 0 ? bytes
                         : throw std::runtime_error(
                               fmt::format("The leader of {} gives no records.", name.toString()));
    }

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    LiveEnv env_{{}, *this};
    rpc::Client client_;
};

} // namespace

std::vector<std::filesystem::path> ReadProbe::segmentsOf(const TopicPartition& partition) {
    const std::filesystem::path logs =
        DataDirectory::logDirectory(directory(), leaderIn(*view(), partition).id);
    std::vector<std::filesystem::path> segments;
    for (const auto& entry : std::filesystem::directory_iterator(logs / partition.toString())) {
        if (entry.path().extension() == ".log") {
            segments.push_back(entry.path());
        }
    }
    return segments;
}

int64_t ReadProbe::cachedBytes(const TopicPartition& partition) {
    int64_t bytes = 0;
    for (const std::filesystem::path& segment : segmentsOf(partition)) {
        bytes += bytesInPageCache(segment);
    }
    return bytes;
}

void ReadProbe::dropFromCache(const TopicPartition& partition) {
    std::ranges::for_each(segmentsOf(partition), dropFromPageCache);
}

ReadProbe::Reading ReadProbe::read(const TopicPartition& partition, Way way, int passes) {
    const auto now = view();
    const cluster::NodeView& leader = leaderIn(*now, partition);
    BareReader reader(leader.broker.value_or(Endpoint()),
                      way == Way::Copying ? broker::copyingReaderId : "vitrine-sendfile-reader");
    const Duration cpuBefore = processTime(leader.process.pid);
    const Instant began = Loop::now();
    int64_t bytes = 0;
    for (int pass = 0; pass < passes; ++pass) {
        Offset from = now->partition(partition)->logStart;
        // At least once, so that an empty partition is an error.
        for (bool more = true; more; more = from < now->partition(partition)->highWatermark) {
            bytes += reader.fetch(partition, from);
        }
    }
    return {bytes, Loop::now() - began, processTime(leader.process.pid) - cpuBefore};
}

} // namespace vitrine::live
