#pragma once

#include "core/cluster/fold.h"
#include "core/node/node.h"
#include "core/protocol/messages/metadata.h"
#include "core/protocol/messages/produce.h"
#include "core/protocol/record_batch.h"
#include "core/rpc/client.h"
#include "core/sim/world.h"
#include "tests/support/test.h"

namespace vitrine::test {

/// A whole cluster in the simulator, with the means to break it and to ask it things.
/// A call that has to wait runs the world, and throws if what it waits for does not come.
class Stage {
public:
    /// Starts every node, and waits until the brokers serve. Ports and the cluster id are filled in.
    explicit Stage(cluster::ClusterSpec spec = {}, uint64_t seed = 1);

    sim::World world;

    const cluster::ClusterSpec& spec() const { return spec_; }
    std::vector<NodeId> nodes() const;
    /// A host of its own for a client. It lasts as long as the stage.
    sim::Process& newClient();

    void start(NodeId node);
    void kill(NodeId node);
    void cutPower(NodeId node);
    /// A controlled shutdown.
    void stop(NodeId node, bool handOver = true);
    void setFrozen(NodeId node, bool frozen);
    /// From the other nodes, but not from clients.
    void isolate(NodeId node);
    bool isRunning(NodeId node) const { return lives_.contains(node); }
    /// Heals, thaws and starts everything.
    void recover();
    /// Fits `Operator::Options::sendCommand`.
    void sendCommand(NodeId node, node::Command command, Callback<Result<>> done);

    /// What the nodes have reported, at most 100 ms ago. Valid until the world runs.
    const cluster::ClusterView& view();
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
        return call(spec_.bootstrap().at(raw(broker) - 1), request, version).value();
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
    struct Life {
        std::unique_ptr<sim::Process> process;
        std::unique_ptr<node::Node> node;
        int64_t pid = 0;
    };

    void end(NodeId node, cluster::StopReason reason);
    void apply(cluster::Update update);
    NodeId servingBroker();
    void tellState();

    cluster::ClusterSpec spec_;
    cluster::Fold fold_;
    std::shared_ptr<const cluster::ClusterView> view_;
    std::map<NodeId, Life> lives_;
    std::vector<std::unique_ptr<sim::Process>> clients_;
    sim::Process* caller_;
    int64_t pids_ = 0;
};

inline std::vector<NodeId> ids(std::initializer_list<int32_t> numbers) {
    std::vector<NodeId> nodes;
    std::ranges::transform(numbers, std::back_inserter(nodes), [](int32_t number) { return NodeId{number}; });
    return nodes;
}

} // namespace vitrine::test
