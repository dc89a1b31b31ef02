#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "tests/bench/load/caller.h"
#include "tests/bench/load/load.h"

// Debian's librdkafka has no share consumer, so these members send the requests of Java's, with its defaults.

namespace vitrine::load {

using namespace protocol;

namespace {

/// One member's session on one broker. Each fetch accepts what the one before has brought.
struct ShareSession {
    rpc::Client& broker;
    ShareFetchRequest request;
    int64_t held = 0;
};

/// Returns once the group has state for all the topic's partitions.
void joinShareGroup(Caller& caller, rpc::Client& any, const std::string& topic, size_t partitions) {
    constexpr int8_t groupResource = 32;
    const IncrementalAlterConfigsRequest earliest{
        {{groupResource, topic, {{"share.auto.offset.reset", 0, "earliest"}}}}};
    requireNone(caller.call(any, earliest).responses.at(0).errorCode);
    FindCoordinatorResponse found;
    do {
        caller.wait(200ms);
        found = caller.call(any, FindCoordinatorRequest{.key = topic}, 3);
    } while (found.errorCode != ErrorCode::None);
    rpc::Client& coordinator = caller.connect({found.host, static_cast<uint16_t>(found.port)});
    ShareGroupHeartbeatRequest heartbeat{
        .groupId = topic, .memberId = "load", .subscribedTopicNames = {{topic}}};
    for (const auto start = Clock::now(); Clock::now() - start < Caller::patience; caller.wait(100ms)) {
        const auto answer = caller.call(coordinator, heartbeat);
        heartbeat.memberEpoch = answer.memberEpoch;
        if (answer.assignment && !answer.assignment->topicPartitions.empty() &&
            answer.assignment->topicPartitions[0].partitions.size() == partitions) {
            return;
        }
    }
    throw std::runtime_error("the share group assigned nothing");
}

std::deque<ShareSession> shareSessionsFor(Caller& caller, const Arguments& arguments) {
    const std::string& name = arguments.text("topic");
    rpc::Client& any = caller.connect(arguments.endpoints("bootstrap").front());
    const auto known = caller.call(any, MetadataRequest{std::vector<MetadataRequest::Topic>{{.name = name}}});
    const MetadataResponse::Topic& topic = known.topics.at(0);
    joinShareGroup(caller, any, name, topic.partitions.size());
    std::deque<ShareSession> sessions;
    for (const auto& broker : known.brokers) {
        PartitionsByTopicId<AcknowledgedPartition> led{topic.topicId};
        for (const auto& partition : topic.partitions) {
            if (partition.leaderId == broker.nodeId) {
                led.partitions.push_back({partition.partitionIndex});
            }
        }
        for (int64_t member = 0; member < arguments.number("members") && !led.partitions.empty(); ++member) {
            sessions.push_back({caller.connect({broker.host, static_cast<uint16_t>(broker.port)}),
                                {.groupId = name,
                                 .memberId = fmt::format("member-{}", member),
                                 .maxWaitMs = 500,
                                 .minBytes = 1,
                                 .maxBytes = 50 << 20,
                                 .maxRecords = 500,
                                 .batchSize = 500,
                                 .topics = {led}}});
        }
    }
    return sessions;
}

/// Readies the next request. Returns how many records the response has confirmed as accepted.
int64_t goOn(ShareSession& session, const ShareFetchResponse& response) {
    requireNone(response.errorCode);
    const int64_t accepted = std::exchange(session.held, 0);
    ++session.request.shareSessionEpoch;
    session.request.topics.clear();
    for (const auto& [topicId, partitions] : response.responses) {
        session.request.topics.push_back({topicId});
        for (const auto& partition : partitions) {
            requireNone(partition.errorCode);
            requireNone(partition.acknowledgeErrorCode);
            AcknowledgedPartition done{partition.partitionIndex};
            for (const auto& [first, last, deliveries] : partition.acquiredRecords) {
                if (deliveries != 1 || partition.records.size() == 0) {
                    throw std::runtime_error("a record came twice, or without its bytes");
                }
                done.acknowledgementBatches.push_back({first, last, {AcknowledgeType::Accept}});
                session.held += last - first + 1;
            }
            session.request.topics.back().partitions.push_back(std::move(done));
        }
    }
    return accepted;
}

} // namespace

Figures shareRead(const Arguments& arguments) {
    Caller caller;
    std::deque<ShareSession> sessions = shareSessionsFor(caller, arguments);
    const int64_t records = arguments.number("records");
    // The last fetches wait in vain, and their acknowledgements are confirmed only after that. So the clock
    // stops at the last delivery.
    int64_t accepted = 0;
    const auto start = Clock::now();
    double seconds = 0;
    std::function<void(ShareSession&)> fetch = [&](ShareSession& session) {
        caller.send(session.broker, session.request, [&](const ShareFetchResponse& response) {
            accepted += goOn(session, response);
            seconds = session.held > 0 ? secondsSince(start) : seconds;
            if (accepted < records && secondsSince(start) < 600) {
                fetch(session);
            }
        });
    };
    std::ranges::for_each(sessions, fetch);
    caller.settle();
    if (accepted != records) {
        throw std::runtime_error(fmt::format("{} of {} records were accepted", accepted, records));
    }
    return {{"seconds", seconds}};
}

} // namespace vitrine::load
