#include "core/kafka/share/state_coordinator.h"

#include "core/kafka/rpc/router.h"
#include "core/kafka/share/gathering.h"
#include "core/kafka/share/persister.h"

namespace vitrine::share {

using namespace protocol;

namespace {

template <typename Request>
constexpr auto deciderOf() {
    if constexpr (Request::apiKey == ApiKey::InitializeShareGroupState) {
        return &StateShard::initialize;
    } else if constexpr (Request::apiKey == ApiKey::ReadShareGroupState) {
        return &StateShard::read;
    } else if constexpr (Request::apiKey == ApiKey::WriteShareGroupState) {
        return &StateShard::update;
    } else if constexpr (Request::apiKey == ApiKey::DeleteShareGroupState) {
        return &StateShard::remove;
    } else {
        return &StateShard::summarize;
    }
}

template <typename Request>
void route(rpc::Router& router, StateCoordinator& coordinator) {
    router.on<Request>([&coordinator](const Request& request, rpc::ReplyTo<Request> reply) {
        // Kafka has no error for these, and answers them with nothing.
        if (request.groupId.empty() ||
            std::ranges::any_of(request.topics, [](const auto& topic) { return topic.partitions.empty(); })) {
            reply({});
        } else {
            coordinator.handle(request, std::move(reply));
        }
    });
}

} // namespace

template <typename Request>
void StateCoordinator::handle(const Request& request, Callback<typename Request::Response> done) {
    forEachPartition(
        services_.env, request, std::move(done), [&](Uuid topicId, const auto& data, auto answer) {
            const ShareStateKey key{request.groupId, topicId, data.partition};
            submit(
                shardOf(coordinatorKey(key.groupId, topicId, key.partition)),
                [&](StateShard& shard) { return (shard.*deciderOf<Request>())(key, data); },
                [answer = std::move(answer)](ErrorCode error, auto result) mutable {
                    if (error != ErrorCode::None) {
                        result = {.errorCode = error,
                                  .errorMessage = result.errorMessage.value_or(errorName(error))};
                    }
                    answer(std::move(result));
                });
        });
}

template void StateCoordinator::handle(const InitializeShareGroupStateRequest&,
                                       Callback<InitializeShareGroupStateResponse>);
template void StateCoordinator::handle(const ReadShareGroupStateRequest&,
                                       Callback<ReadShareGroupStateResponse>);
template void StateCoordinator::handle(const WriteShareGroupStateRequest&,
                                       Callback<WriteShareGroupStateResponse>);
template void StateCoordinator::handle(const DeleteShareGroupStateRequest&,
                                       Callback<DeleteShareGroupStateResponse>);
template void StateCoordinator::handle(const ReadShareGroupStateSummaryRequest&,
                                       Callback<ReadShareGroupStateSummaryResponse>);

void StateCoordinator::serve(rpc::Router& router) {
    route<InitializeShareGroupStateRequest>(router, *this);
    route<ReadShareGroupStateRequest>(router, *this);
    route<WriteShareGroupStateRequest>(router, *this);
    route<DeleteShareGroupStateRequest>(router, *this);
    route<ReadShareGroupStateSummaryRequest>(router, *this);
}

void StateCoordinator::onTopicsDeleted() {
    for (auto& [partition, shard] : shards_) {
        if (shard.isLoaded()) {
            shard.forgetDeletedTopics();
        }
    }
}

void StateCoordinator::report(std::vector<SharePartitionReport>& reports) {
    for (auto& [partition, shard] : shards_) {
        if (shard.isLoaded()) {
            shard.report(reports);
        }
    }
}

} // namespace vitrine::share
