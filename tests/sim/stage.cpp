#include "tests/sim/stage.h"

#include "core/base/check.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/fetch.h"

#include <fmt/ranges.h>

namespace vitrine::test {

using namespace protocol;

namespace {

bool isSettled(const cluster::PartitionView& partition) {
    return partition.leader != noNode && partition.isr.size() == partition.replicas.size() &&
           std::ranges::all_of(partition.replicas, [&](const cluster::ReplicaView& replica) {
               return replica.report && replica.report->leaderEpoch == partition.leaderEpoch &&
                      replica.report->logEnd == partition.highWatermark;
           });
}

} // namespace

Stage::Stage(cluster::ClusterSpec spec, uint64_t seed, Beginning beginning)
    : SimCluster(std::move(spec), seed), caller_(&newClient()) {
    world.onEvent = [](const Event& event) {
        if (std::holds_alternative<events::NodeCrashed>(event.body) && !is<causes::DiskFull>(event.cause)) {
            qWarning("Node %d crashed: %s", raw(event.node), flatten(event.cause).detail.c_str());
            throw std::runtime_error(flatten(event.cause).detail);
        }
    };
    if (beginning == Serving) {
        recover();
        awaitHealthy();
    }
}

void Stage::stop(NodeId node, bool handOver) {
    beginStop(node, handOver);
    await([&] { return !isRunning(node); });
    VITRINE_CHECK(view().node(node)->process.stopReason == cluster::StopReason::Clean);
}

Result<cluster::Outcome> Stage::act(cluster::Action action) {
    std::optional<Result<cluster::Outcome>> outcome;
    SimCluster::perform(std::move(action),
                        [&](Result<cluster::Outcome> result) { outcome = std::move(result); });
    await([&] { return outcome.has_value(); });
    return std::move(outcome).value();
}

const cluster::PartitionView& Stage::partition(const TopicPartition& name) {
    const cluster::PartitionView* found = view().partition(name);
    VITRINE_CHECK(found != nullptr);
    return *found;
}

void Stage::await(const std::function<bool()>& condition, Duration limit) {
    if (!world.runUntil(condition, limit)) {
        // QtTest shows nothing of an exception.
        qWarning("The cluster did not get there within %lld simulated ms.",
                 static_cast<long long>(toMilliseconds(limit)));
        tellState();
        throw std::runtime_error("the stage waited in vain");
    }
}

void Stage::tellState() {
    for (const cluster::NodeView& node : view().nodes) {
        const QuorumReport quorum = node.quorum.value_or(QuorumReport());
        qWarning("%s", fmt::format("node {}: serving {}, role {} in epoch {} under {}, metadata to {} of {}",
                                   node.id, node.serving, quorum.role, quorum.epoch, quorum.leader,
                                   quorum.highWatermark, quorum.logEnd)
                           .c_str());
    }
    for (const cluster::TopicView& topic : view().topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            if (!isSettled(partition)) {
                qWarning("%s",
                         fmt::format("{}-{}: leader {} in epoch {}, ISR {}, high watermark {}", topic.name,
                                     partition.index, partition.leader, partition.leaderEpoch,
                                     fmt::join(partition.isr, ","), partition.highWatermark)
                             .c_str());
            }
        }
    }
}

void Stage::awaitHealthy() {
    // Reports lag, so a fault that has just happened must have its turn first.
    world.runFor(250ms);
    Instant nextLook;
    await([&] {
        if (world.now() < nextLook) {
            return false;
        }
        nextLook = world.now() + 10ms;
        const auto serves = [&](const cluster::NodeView& node) {
            return !node.broker || node.serving || !isRunning(node.id);
        };
        const auto settled = [](const cluster::TopicView& topic) {
            return std::ranges::all_of(topic.partitions, isSettled);
        };
        return view().activeController && std::ranges::all_of(view().nodes, serves) &&
               std::ranges::all_of(view().topics, settled);
    });
}

NodeId Stage::awaitController() {
    await([&] { return view().activeController.has_value(); });
    return view().activeController.value();
}

NodeId Stage::servingBroker() {
    const auto found = std::ranges::find_if(view().nodes, &cluster::NodeView::serving);
    VITRINE_CHECK(found != view().nodes.end());
    return found->id;
}

void Stage::createTopic(const std::string& name, const std::vector<std::vector<int32_t>>& replicas,
                        const Settings& configs) {
    CreateTopicsRequest::CreatableTopic topic{.name = name, .numPartitions = -1, .replicationFactor = -1};
    for (const auto& brokers : replicas) {
        auto& assigned =
            topic.assignments.emplace_back(static_cast<int32_t>(topic.assignments.size())).brokerIds;
        std::ranges::transform(brokers, std::back_inserter(assigned), [](int32_t id) { return NodeId{id}; });
    }
    for (const auto& [key, value] : configs) {
        topic.configs.push_back({key, value});
    }
    const auto created = call(servingBroker(), CreateTopicsRequest{.topics = {topic}}).topics.at(0);
    if (created.errorCode != ErrorCode::None) {
        qWarning("%s", created.errorMessage.value_or("").c_str());
    }
    VITRINE_CHECK(created.errorCode == ErrorCode::None);
    world.runFor(250ms);
}

ProduceResponse::PartitionProduce Stage::produce(NodeId broker, const TopicPartition& partition,
                                                 const std::vector<std::string>& values, int16_t acks,
                                                 ProducerStamp producer) {
    BatchBuilder batch({.producer = producer});
    for (const std::string& value : values) {
        batch.add(world.wallClock(), std::nullopt, value);
    }
    const ProduceRequest request{
        .acks = acks,
        .timeoutMs = 2000,
        .topicData = {{.name = partition.topic,
                       .partitionData = {{partition.partition, {SharedBytes(batch.finish())}}}}}};
    return call(broker, request, 12).responses.at(0).partitionResponses.at(0);
}

std::vector<std::string> Stage::consume(const TopicPartition& name) {
    world.runFor(250ms);
    std::vector<std::string> values;
    for (Offset offset = partition(name).logStart;;) {
        const FetchRequest::Partition wanted{
            .partition = name.partition, .fetchOffset = offset, .partitionMaxBytes = 1 << 20};
        const auto fetched = call(partition(name).leader,
                                  FetchRequest{.topics = {{.topic = name.topic, .partitions = {wanted}}}}, 12)
                                 .responses.at(0)
                                 .partitions.at(0);
        VITRINE_CHECK(fetched.errorCode == ErrorCode::None);
        if (fetched.records.size() == 0) {
            return values;
        }
        for (const BatchView batch : splitBatches(fetched.records.bytes.view())) {
            for (RecordReader reader(batch); const Record* record = reader.next();) {
                values.emplace_back(record->value.value_or(""));
            }
            offset = batch.nextOffset();
        }
    }
}

Bytes Stage::storedBytes(NodeId node, const std::string& directory) {
    Bytes bytes;
    sim::Disk& disk = world.disk(node);
    for (const std::string& name : disk.list(directory)) {
        if (name.ends_with(".log")) {
            bytes += disk.open((directory + '/').append(name))->readAll();
        }
    }
    return bytes;
}

} // namespace vitrine::test
