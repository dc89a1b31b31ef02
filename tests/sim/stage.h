#pragma once

#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/produce.h"
#include "core/kafka/protocol/record_batch.h"
#include "core/kafka/rpc/client.h"
#include "core/worlds/sim/sim_cluster.h"
#include "tests/support/test.h"

namespace vitrine::test {

/// A whole cluster in the simulator, with the means to break it and to ask it things.
/// A call that has to wait runs the world, and throws if what it waits for does not come.
class Stage : public sim::SimCluster {
public:
    enum Beginning : uint8_t { Serving, Stopped };

    /// Unless `Stopped`, starts every node, and waits until the brokers serve. A node that crashes throws.
    explicit Stage(cluster::ClusterSpec spec = {}, uint64_t seed = 1, Beginning beginning = Serving);

    /// A controlled shutdown.
    void stop(NodeId node, bool handOver = true);
    void isolate(NodeId node) { act(cluster::actions::Isolate{node}).value(); }
    Result<cluster::Outcome> act(cluster::Action action);

    const cluster::PartitionView& partition(const TopicPartition& name);
    void await(const std::function<bool()>& condition, Duration limit = 120s);
    /// Every running broker serves, and every partition has a leader and a full ISR, all at its high
    /// watermark.
    void awaitHealthy();
    NodeId awaitController();
    /// The events of one kind so far.
    template <typename Body>
    std::vector<Event> eventsOf() const {
        std::vector<Event> found;
        std::ranges::copy_if(world.events(), std::back_inserter(found),
                             [](const Event& event) { return std::holds_alternative<Body>(event.body); });
        return found;
    }

    /// One request on a new connection, with no retry.
    template <typename Request>
    rpc::Outcome<typename Request::Response> call(const Endpoint& endpoint, const Request& request,
                                                  protocol::Version version = Request::versions.max) {
        std::optional<rpc::Outcome<typename Request::Response>> outcome;
        rpc::Client client(*caller_, endpoint, "stage");
        client.send(request, 60s, [&](auto result) { outcome = std::move(result); }, version);
        await([&] { return outcome.has_value(); });
        return std::move(outcome).value();
    }
    template <typename Request>
    auto call(NodeId broker, const Request& request, protocol::Version version = Request::versions.max) {
        return call(spec().bootstrap().at(raw(broker) - 1), request, version).value();
    }

    /// One partition for each list of replicas. Waits until each has its leader at work.
    void createTopic(const std::string& name, const std::vector<std::vector<int32_t>>& replicas,
                     const Settings& configs = {});
    protocol::ProduceResponse::PartitionProduce produce(NodeId broker, const TopicPartition& partition,
                                                        const std::vector<std::string>& values,
                                                        int16_t acks = -1,
                                                        protocol::ProducerStamp producer = {});
    /// What a consumer gets from the leader, from the log's start.
    std::vector<std::string> consume(const TopicPartition& name);
    /// The contents of a replica's segments.
    Bytes storedBytes(NodeId node, const std::string& directory);

private:
    NodeId servingBroker();
    void tellState();

    sim::Process* caller_;
};

inline std::vector<NodeId> ids(std::initializer_list<int32_t> numbers) {
    std::vector<NodeId> nodes;
    std::ranges::transform(numbers, std::back_inserter(nodes), [](int32_t number) { return NodeId{number}; });
    return nodes;
}

} // namespace vitrine::test
