#include "tests/bench/load/light.h"

#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/sync_group.h"
#include "core/kafka/protocol/record_batch.h"

// All but `lightTouch` speak to a cluster's only broker, about partition 0.

namespace vitrine::load {

using namespace protocol;

namespace {

/// Waits until the figures have been taken, with the connections still open.
Figures holdUntilTold(Clock::time_point start) {
    fmt::print("{{\"seconds\":{}}}\n", secondsSince(start));
    std::fflush(stdout);
    std::getchar();
    return {};
}

} // namespace

ProduceRequest writeOf(const Arguments& arguments) {
    const int64_t size = arguments.number("size");
    const int64_t perBatch = arguments.number("batch");
    const std::string text = sampleText(size * perBatch);
    BatchBuilder batch;
    for (int64_t index = 0; index < perBatch; ++index) {
        batch.add(live::wallClockNow(), std::nullopt, ByteView(text).substr(index * size, size));
    }
    return {.acks = -1,
            .timeoutMs = 30'000,
            .topicData = {
                {.name = arguments.text("topic"), .partitionData = {{0, {SharedBytes(batch.finish())}}}}}};
}

FetchRequest fetchOf(const Arguments& arguments, Offset from) {
    return {.maxWaitMs = 30'000,
            .minBytes = 1,
            .topics = {{.topic = arguments.text("topic"),
                        .partitions = {{.fetchOffset = from, .partitionMaxBytes = 1 << 20}}}}};
}

Offset offsetIn(const ProduceResponse& response) {
    const auto& answer = response.responses.at(0).partitionResponses.at(0);
    requireNone(answer.errorCode);
    return answer.baseOffset;
}

Offset offsetIn(const FetchResponse& response) {
    const auto batches = splitBatches(response.responses.at(0).partitions.at(0).records.bytes.view());
    return batches.at(batches.size() - 1).nextOffset();
}

Figures lightWrite(const Arguments& arguments) {
    constexpr size_t inFlight = 4;
    const int64_t perBatch = arguments.number("batch");
    const ProduceRequest request = writeOf(arguments);
    Caller caller;
    rpc::Client& broker = caller.connect(arguments.endpoints("bootstrap").front());
    const auto start = Clock::now();
    for (int64_t left = arguments.number("records"); left > 0; left -= perBatch) {
        caller.send(
            broker, request, [](const ProduceResponse& response) { offsetIn(response); }, namingVersion);
        caller.settle(inFlight);
    }
    caller.settle();
    return {{"seconds", secondsSince(start)}};
}

Figures lightRead(const Arguments& arguments) {
    Caller caller;
    rpc::Client& broker = caller.connect(arguments.endpoints("bootstrap").front());
    const auto start = Clock::now();
    for (Offset next{0}; raw(next) < arguments.number("records");) {
        next = offsetIn(caller.call(broker, fetchOf(arguments, next), namingVersion));
    }
    return {{"seconds", secondsSince(start)}};
}

Figures lightTouch(const Arguments& arguments) {
    BatchBuilder builder;
    builder.add(live::wallClockNow(), std::nullopt, ByteView("v"));
    const SharedBytes batch(builder.finish());
    Caller caller;
    const auto start = Clock::now();
    std::vector<std::pair<rpc::Client*, MetadataResponse>> brokers;
    for (const Endpoint& endpoint : arguments.endpoints("bootstrap")) {
        auto& [client, known] = brokers.emplace_back(&caller.connect(endpoint), MetadataResponse());
        while (std::ssize(known.topics) < arguments.number("topics")) {
            caller.send(*client, MetadataRequest{.topics = std::nullopt},
                        [&](const MetadataResponse& response) { known = response; });
            caller.settle();
        }
    }
    for (int64_t index = 0; index < arguments.number("topics"); ++index) {
        for (int32_t id = 0; const auto& [client, known] : brokers) {
            const MetadataResponse::Topic& topic = known.topics.at(index);
            ProduceRequest request{
                .acks = -1, .timeoutMs = 30'000, .topicData = {{.name = topic.name.value()}}};
            ++id;
            for (const MetadataResponse::Partition& partition : topic.partitions) {
                if (partition.leaderId == NodeId{id}) {
                    request.topicData.front().partitionData.push_back({partition.partitionIndex, {batch}});
                }
            }
            caller.send(
                *client, request,
                [](const ProduceResponse& response) {
                    for (const auto& partition : response.responses.at(0).partitionResponses) {
                        requireNone(partition.errorCode);
                    }
                },
                namingVersion);
        }
        caller.settle(10);
    }
    caller.settle();
    return {{"seconds", secondsSince(start)}};
}

Figures connections(const Arguments& arguments) {
    Caller caller;
    const auto start = Clock::now();
    for (int64_t left = arguments.number("count"); left > 0; --left) {
        caller.send(caller.connect(arguments.endpoints("bootstrap").front()),
                    ApiVersionsRequest{.clientSoftwareName = "load", .clientSoftwareVersion = "1"},
                    [](const ApiVersionsResponse& response) { requireNone(response.errorCode); });
        caller.settle(100);
    }
    caller.settle();
    return holdUntilTold(start);
}

Figures groups(const Arguments& arguments) {
    // The last in which a member needs no id to join.
    constexpr Version joinVersion = 3;
    Caller caller;
    rpc::Client& broker = caller.connect(arguments.endpoints("bootstrap").front());
    const auto commit = [&](const std::string& group, const JoinGroupResponse& joined) {
        caller.send(
            broker,
            OffsetCommitRequest{.groupId = group,
                                .generationIdOrMemberEpoch = joined.generationId,
                                .memberId = joined.memberId,
                                .topics = {{arguments.text("topic"), {{}}}}},
            [](const OffsetCommitResponse& response) {
                requireNone(response.topics.at(0).partitions.at(0).errorCode);
            },
            lastCommitByName);
    };
    const auto start = Clock::now();
    for (int64_t index = 0; index < arguments.number("count"); ++index) {
        const std::string group = fmt::format("group-{}", index);
        const JoinGroupRequest join{.groupId = group,
                                    .sessionTimeoutMs = 600'000,
                                    .rebalanceTimeoutMs = 600'000,
                                    .protocolType = "load",
                                    .protocols = {{"none"}}};
        caller.send(
            broker, join,
            [&, group](const JoinGroupResponse& joined) {
                requireNone(joined.errorCode);
                caller.send(
                    broker, SyncGroupRequest{group, joined.generationId, joined.memberId},
                    [](const SyncGroupResponse& response) { requireNone(response.errorCode); }, 3);
                commit(group, joined);
            },
            joinVersion);
        caller.settle(100);
    }
    caller.settle();
    return holdUntilTold(start);
}

} // namespace vitrine::load
