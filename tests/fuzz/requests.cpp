#include "core/kafka/protocol/messages/all.h"
#include "core/observe/inspect/messages.h"
#include "tests/fuzz/small_cluster.h"
#include "tests/fuzz/target.h"

#include <list>

// An input is a few requests, with a separator between them. Each goes to both ports of a new node.

namespace vitrine::fuzz {
namespace {

constexpr ByteView requestSeparator = "\xfe--\xfe";

struct Deaf final : rpc::Channel::Handler {
    void onProgress() override {}
    void onClosed(CloseReason /*reason*/) override {}
};

void describeAsBoth(ByteView request) {
    if (request.size() >= 4) {
        WireMessage message{.apiKey = loadBigEndian<int16_t>(request.data()),
                            .version = loadBigEndian<int16_t>(request.data() + 2),
                            .bytes = Bytes(request)};
        std::ignore = inspect::decode(message);
        message.isResponse = true;
        std::ignore = inspect::decode(message);
    }
}

void serveRequests(ByteView input) {
    SmallCluster cluster;
    cluster.world.onEvent = [](const Event& event) {
        if (std::holds_alternative<events::NodeCrashed>(event.body)) {
            throw std::logic_error(flatten(event.cause).detail);
        }
    };
    cluster.open();
    Network& network = cluster.newClient().network();
    Deaf deaf;
    std::list<rpc::Channel> channels;
    for (int left = 16; left > 0 && !input.empty(); --left) {
        const ByteView request = input.substr(0, input.find(requestSeparator));
        input.remove_prefix(std::min(input.size(), request.size() + requestSeparator.size()));
        describeAsBoth(request);
        for (const uint16_t port : {cluster.spec().brokerPorts[0], cluster.spec().controllerPorts[0]}) {
            channels.emplace_back(network.connect({cluster.spec().host, port}), deaf, INT32_MAX)
                .send({SharedBytes::allocate(4), SharedBytes(Bytes(request))});
        }
        cluster.world.runFor(30ms);
    }
    cluster.world.runFor(1s);
}

template <typename Request>
Bytes withHeader(const Request& request, protocol::Version version) {
    protocol::Writer writer(version, version >= Request::flexibleSince);
    protocol::writeRequest(writer, {Request::apiKey, version}, request);
    return writer.takeBytes();
}

template <typename... Requests>
std::vector<Bytes> emptyRequests(protocol::RequestList<Requests...> /*all*/) {
    std::vector<Bytes> requests;
    const auto add = [&]<typename Request>(const Request& request) {
        for (const protocol::Version version : {Request::versions.min, Request::versions.max}) {
            requests.push_back(withHeader(request, version));
        }
    };
    (add(Requests()), ...);
    return requests;
}

/// No built-in client joins a Streams group.
Bytes streamsJoin() {
    using namespace protocol;
    const std::vector<StreamsTaskIds> none;
    const StreamsSubtopology first{"0", {"t"}, {"o.*"}, {}, {"between"}, {}, {{{0}, {0}}}};
    const StreamsSubtopology second{"1", {}, {}, {{"changelog"}}, {}, {{"between"}}};
    const StreamsGroupHeartbeatRequest join{.groupId = "streams",
                                            .memberId = "one",
                                            .rebalanceTimeoutMs = 500,
                                            .topology = StreamsTopology{0, {first, second}},
                                            .activeTasks = none,
                                            .standbyTasks = none,
                                            .warmupTasks = none,
                                            .processId = "process"};
    const FindCoordinatorRequest find{.coordinatorKeys = {"streams"}};
    Bytes dialogue = withHeader(find, FindCoordinatorRequest::versions.max);
    for (int times = 0; times < 8; ++times) {
        dialogue += Bytes(requestSeparator) + withHeader(join, StreamsGroupHeartbeatRequest::versions.max);
    }
    return dialogue;
}

/// Every kind of request, and the first that each built-in client really sends.
std::vector<Bytes> soundRequests() {
    using namespace cluster::actions;
    std::vector<Bytes> seeds = emptyRequests(protocol::AllRequests());
    seeds.push_back(streamsJoin());
    std::map<std::string, std::vector<Bytes>> byClient;
    SmallCluster cluster;
    cluster.open();
    cluster.world.onMessage = [&](const WireMessage& message) {
        if (!message.isResponse) {
            byClient[message.clientId].push_back(message.bytes);
        }
    };
    cluster.work();
    cluster.act(CreateTopic{"more", 1, 1, {{"retention.ms", "1000"}}});
    cluster.act(GrowTopic{"t", 3});
    cluster.act(EmptyTopic{"t"});
    cluster.act(DeleteTopic{"out"});
    for (const auto& [client, requests] : byClient) {
        Bytes dialogue;
        for (std::map<Bytes, int> seen; const Bytes& request : requests) {
            if (++seen[request.substr(0, 2)] <= 2) {
                seeds.push_back(request);
                dialogue += request + Bytes(requestSeparator);
            }
        }
        seeds.push_back(dialogue);
    }
    return seeds;
}

} // namespace

const Target requests{serveRequests, soundRequests};

} // namespace vitrine::fuzz
