#pragma once

#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/coordinator/shard.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::coordinator {

/// One broker's part of a coordinator, like Kafka's `CoordinatorRuntime`: a shard for each
/// partition of the coordinator's topic that the broker leads. `Services` is what all shards
/// share, with an `env` and an `image`.
template <typename ShardType, typename Services>
class Runtime {
public:
    /// A loaded shard, or why there is none.
    using Found = std::expected<ShardType*, ErrorCode>;

    Runtime(std::string_view topic, Services services) : topic_(topic), services_(std::move(services)) {}

    const Services& services() const { return services_; }
    const std::map<int32_t, ShardType>& shards() const { return shards_; }

    /// Each epoch loads the partition anew, since another broker may have written to it in between.
    void onElection(std::unique_ptr<PartitionWriter> partition) {
        const int32_t index = partition->name.partition;
        onResignation(index);
        shards_.try_emplace(index, services_, std::move(partition));
    }

    /// Does nothing for a partition that it does not have.
    void onResignation(int32_t partition) {
        if (const auto entry = shards_.extract(partition)) {
            entry.mapped().unload();
        }
    }

    void resignAll() {
        while (!shards_.empty()) {
            onResignation(shards_.begin()->first);
        }
    }

    /// Call it in the turn in which a marker was appended. A shard that is loading finds the
    /// marker in the log.
    void onTransactionEnded(int32_t partition, ProducerId producer, bool committed) {
        if (const auto found = shards_.find(partition); found != shards_.end() && found->second.isLoaded()) {
            found->second.replayMarker(producer, committed);
        }
    }

    /// Has each shard remove what has outlived its time.
    void expire() {
        for (auto& [partition, shard] : shards_) {
            shard.expire();
        }
    }

    bool isLoading() const {
        return std::ranges::any_of(shards_, [](const auto& entry) { return !entry.second.isLoaded(); });
    }

    /// A half-loaded shard answers nothing: it would say "no offset" of one that was committed.
    Found shardOf(std::string_view key) {
        const metadata::Topic* topic = services_.image.topic(topic_);
        const auto found =
            topic != nullptr ? shards_.find(partitionFor(key, topic->partitions.size())) : shards_.end();
        if (found == shards_.end()) {
            return std::unexpected(ErrorCode::NotCoordinator);
        }
        return found->second.isLoaded() ? Found(&found->second)
                                        : std::unexpected(ErrorCode::CoordinatorLoadInProgress);
    }

    /// The way of a request: `decide` takes the shard and returns a `Decision`, whose batch is written.
    /// After the commit, `done` gets the decision's error and response. If there is no shard, or the write
    /// or the commit fails, it gets that error instead.
    template <typename Decide, typename Done>
    void submit(Found shard, Decide decide, Done done) {
        using Decided = std::invoke_result_t<Decide, ShardType&>;
        Decided decision = shard ? decide(**shard) : Decided{shard.error()};
        auto answer = [error = decision.error, response = std::move(decision.response),
                       done = std::move(done)](ErrorCode failure) mutable {
            done(failure != ErrorCode::None ? failure : error, std::move(response));
        };
        if (decision.batch) {
            (*shard)->commit(*decision.batch, std::move(answer), std::move(decision.events));
        } else {
            services_.env.post([answer = std::move(answer)]() mutable { answer(ErrorCode::None); });
        }
    }

protected:
    std::string_view topic_;
    Services services_;
    std::map<int32_t, ShardType> shards_;
};

} // namespace vitrine::coordinator
