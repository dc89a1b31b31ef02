#include "core/base/text.h"
#include "core/kafka/protocol/envelope.h"
#include "core/kafka/protocol/messages/broker_heartbeat.h"
#include "core/kafka/protocol/messages/broker_registration.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "tests/bench/load/caller.h"
#include "tests/bench/load/load.h"

#include <csignal>

namespace vitrine::load {

using namespace protocol;

namespace {

/// Brokers that register and send heartbeats, and hold no logs.
class StandIns {
public:
    explicit StandIns(const Arguments& arguments) : controllers_(arguments.endpoints("controllers")) {
        // A controller with `fast` timing fences a broker whose port refuses it.
        const Endpoint endpoint = arguments.endpoints("listen").front();
        listener_ = caller_.env.network()
                        .listen(endpoint, [this](auto probe) { probes_.push_back(std::move(probe)); })
                        .value();
        for (int32_t id = 11; id < 11 + arguments.number("brokers"); ++id) {
            const auto registered =
                ask(BrokerRegistrationRequest{.brokerId = NodeId{id},
                                              .clusterId = arguments.text("cluster"),
                                              .incarnationId = caller_.env.random("incarnation").uuid(),
                                              .listeners = {{"PLAINTEXT", endpoint.host, endpoint.port}}});
            epochs_[NodeId{id}] = registered.brokerEpoch;
        }
        sendHeartbeats();
    }

    ErrorCode create(const std::string& topic, int32_t partitions) {
        constexpr Version version = CreateTopicsRequest::versions.max;
        const auto answer = ask(enclose({ApiKey::CreateTopics, version},
                                        CreateTopicsRequest{.topics = {{topic, partitions, 3}}}));
        const ErrorCode error = responseIn<CreateTopicsResponse>(answer, version).topics.at(0).errorCode;
        // The answer to an earlier try may have been lost.
        return error == ErrorCode::TopicAlreadyExists ? ErrorCode::None : error;
    }

    void sendHeartbeats() {
        for (const auto& [id, epoch] : epochs_) {
            ask(BrokerHeartbeatRequest{id, epoch, Offset{raw(epoch)}});
        }
    }

    void idle(Duration time) {
        for (const auto end = Clock::now() + time; Clock::now() < end; caller_.wait(200ms)) {
            sendHeartbeats();
        }
    }

    size_t active() const { return active_; }

private:
    /// Tries the controllers in turn, until the active one answers.
    template <typename Request>
    typename Request::Response ask(const Request& request) {
        for (const auto start = Clock::now(); Clock::now() < start + Caller::patience; caller_.wait(1ms)) {
            std::optional<rpc::Outcome<typename Request::Response>> outcome;
            rpc::Client client(caller_.env, controllers_[active_], "stand-in");
            client.send(request, Caller::patience, [&](auto response) { outcome = std::move(response); });
            caller_.env.loop().runUntil([&] { return outcome.has_value(); });
            if (*outcome && (*outcome)->errorCode != ErrorCode::NotController) {
                requireNone((*outcome)->errorCode);
                return **outcome;
            }
            active_ = (active_ + 1) % controllers_.size();
        }
        throw std::runtime_error("no controller became active");
    }

    Caller caller_;
    std::vector<Endpoint> controllers_;
    size_t active_ = 0;
    std::unique_ptr<Listener> listener_;
    std::vector<std::unique_ptr<Stream>> probes_;
    std::map<NodeId, BrokerEpoch> epochs_;
};

} // namespace

/// Fills the metadata, and then kills the active controller, whose process is among `pids`.
Figures standIns(const Arguments& arguments) {
    constexpr int32_t perTopic = 1000;
    StandIns brokers(arguments);
    const auto start = Clock::now();
    for (int64_t made = 0; made < arguments.number("partitions"); made += perTopic) {
        requireNone(brokers.create(fmt::format("topic-{}", made), perTopic));
        if (made % 20'000 == 0) {
            brokers.sendHeartbeats();
        }
    }
    const double filling = secondsSince(start);
    brokers.idle(5s);
    const auto killed = Clock::now();
    ::kill(static_cast<pid_t>(parseInteger(split(arguments.text("pids"), ",").at(brokers.active())).value()),
           SIGKILL);
    requireNone(brokers.create("after", 1));
    const double failover = secondsSince(killed);
    int64_t most = arguments.number("partitions");
    while (brokers.create(fmt::format("topic-{}", most), perTopic) != ErrorCode::PolicyViolation) {
        most += perTopic;
    }
    return {{"filling", filling}, {"failover", failover}, {"most", static_cast<double>(most)}};
}

} // namespace vitrine::load
