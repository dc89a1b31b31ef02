#include "core/kafka/broker/forwarder.h"

#include "core/kafka/protocol/envelope.h"
#include "core/kafka/protocol/forwarded.h"

namespace vitrine::broker {

using coordinator::WantedTopic;
using namespace protocol;

namespace {

constexpr Duration forwardingTimeout = 25s;

Error noController() {
    return {ErrorCode::RequestTimedOut,
            "No active controller answered. A majority of the controllers must be running."};
}

WantedTopic internalTopic(const metadata::Config& config, const std::string& name) {
    const auto shaped = [&](metadata::BrokerKey partitions, metadata::BrokerKey replicationFactor,
                            metadata::BrokerKey segmentBytes, Settings configs) {
        // The broker's setting may be lower than a topic's own can.
        const std::string bytes = config[segmentBytes].text();
        const bool fits = metadata::validateTopicConfigs({{"segment.bytes", bytes}}).has_value();
        configs[fits ? "segment.bytes" : "internal.segment.bytes"] = bytes;
        return WantedTopic{name,
                           static_cast<int32_t>(config[partitions].number()),
                           static_cast<int16_t>(config[replicationFactor].number()),
                           {configs.begin(), configs.end()}};
    };
    if (name == offsetsTopic) {
        return shaped("offsets.topic.num.partitions", "offsets.topic.replication.factor",
                      "offsets.topic.segment.bytes",
                      {{"cleanup.policy", "compact"}, {"compression.type", "producer"}});
    }
    if (name == transactionsTopic) {
        return shaped("transaction.state.log.num.partitions", "transaction.state.log.replication.factor",
                      "transaction.state.log.segment.bytes",
                      {{"cleanup.policy", "compact"},
                       {"compression.type", "uncompressed"},
                       {"min.insync.replicas", config["transaction.state.log.min.isr"].text()},
                       {"unclean.leader.election.enable", "false"}});
    }
    // Its updates count on the snapshot before them, so the share coordinator prunes this log itself.
    return shaped("share.coordinator.state.topic.num.partitions",
                  "share.coordinator.state.topic.replication.factor",
                  "share.coordinator.state.topic.segment.bytes",
                  {{"cleanup.policy", "delete"},
                   {"compression.type", "producer"},
                   {"min.insync.replicas", config["share.coordinator.state.topic.min.isr"].text()},
                   {"retention.ms", "-1"}});
}

EnvelopeRequest creationOf(const WantedTopic& topic, bool isAutomatic) {
    CreateTopicsRequest::CreatableTopic wanted{topic.name, topic.partitions, topic.replicationFactor};
    for (const auto& [name, value] : topic.configs) {
        wanted.configs.push_back({name, value});
    }
    const RequestHeader header{ApiKey::CreateTopics, CreateTopicsRequest::versions.max, 0,
                               isAutomatic ? std::string(autoCreationClientId) : std::string()};
    return enclose(header, CreateTopicsRequest{.topics = {wanted}});
}

Result<> resultOfCreation(const EnvelopeResponse& answer) {
    if (answer.errorCode != ErrorCode::None) {
        return std::unexpected(noController());
    }
    const auto response = responseIn<CreateTopicsResponse>(answer, CreateTopicsRequest::versions.max);
    const auto& topic = response.topics.at(0);
    if (topic.errorCode == ErrorCode::None || topic.errorCode == ErrorCode::TopicAlreadyExists) {
        return {};
    }
    return fail(topic.errorCode, topic.errorMessage.value_or(""));
}

} // namespace

Forwarder::Forwarder(const Services& services, const raft::RaftNode& raft)
    : services_(services), controller_(services.env, raft) {}

template <typename Request>
void Forwarder::forward(rpc::Router& router) {
    router.on<Request>([this](Request request, rpc::ReplyTo<Request> reply) {
        const rpc::Context& context = reply.context();
        auto envelope =
            enclose({context.apiKey, context.version, context.correlationId, context.clientId}, request);
        Duration timeout = forwardingTimeout;
        if constexpr (requires { request.timeoutMs; }) {
            timeout = std::clamp<Duration>(Milliseconds(request.timeoutMs), 5s, timeout);
        }
        controller_.send(
            std::move(envelope), timeout,
            [request = std::move(request), reply = std::move(reply)](const EnvelopeResponse& answer) mutable {
                reply(answer.errorCode == ErrorCode::None
                          ? responseIn<typename Request::Response>(answer, reply.context().version)
                          : refusalOf(request, noController()));
            });
    });
}

void Forwarder::serve(rpc::Router& router) {
    forEachForwarded([&]<typename Request>() { forward<Request>(router); });
}

void Forwarder::create(bool wasMissed, const WantedTopic& topic, Callback<Result<>> done) {
    constexpr size_t maxPending = 10'000;
    const auto pending = creating_.find(topic.name);
    if ((pending == creating_.end() ? creating_.size() : pending->second.size()) >= maxPending) {
        if (done) {
            services_.env.post(lifetime_.guard(
                [done = std::move(done)]() mutable { done(std::unexpected(noController())); }));
        }
        return;
    }
    const auto [waiting, isNew] = creating_.try_emplace(topic.name);
    if (done) {
        waiting->second.push_back(std::move(done));
    }
    if (isNew) {
        controller_.send(
            isInternalTopic(topic.name) ? creationOf(internalTopic(services_.config, topic.name), true)
                                        : creationOf(topic, wasMissed),
            forwardingTimeout,
            [this, name = topic.name](const auto& answer) { onCreated(name, resultOfCreation(answer)); });
    }
}

void Forwarder::onCreated(const std::string& topic, const Result<>& result) {
    auto waiting = creating_.extract(topic);
    for (auto& done : waiting.mapped()) {
        done(result);
    }
}

} // namespace vitrine::broker
