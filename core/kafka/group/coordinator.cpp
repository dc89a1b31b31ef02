#include "core/kafka/group/coordinator.h"

#include "core/kafka/group/partition_for.h"
#include "core/kafka/group/shard.h"

#include <algorithm>

namespace vitrine::group {

GroupCoordinator::GroupCoordinator(Env& env, Host& host, const GroupSettings& settings, Task onChanged)
    : services_(std::make_unique<Services>(
          Services{env, host, settings, env.random("group"), std::move(onChanged)})),
      expiryTimer_(env) {
    scheduleExpiry();
}

GroupCoordinator::~GroupCoordinator() = default;

void GroupCoordinator::setSettings(const GroupSettings& settings) {
    const GroupSettings old = std::exchange(services_->settings, settings);
    if (old.offsetsRetentionCheckIntervalMs != settings.offsetsRetentionCheckIntervalMs) {
        scheduleExpiry();
    }
}

void GroupCoordinator::scheduleExpiry() {
    const Milliseconds interval(services_->settings.offsetsRetentionCheckIntervalMs);
    expiryTimer_.start(std::clamp<Milliseconds>(interval, 1ms, 24h), [this] {
        scheduleExpiry();
        for (const auto& [partition, shard] : shards_) {
            shard->expire();
        }
    });
}

std::expected<Shard*, ErrorCode> GroupCoordinator::shardOf(const std::string& group) const {
    const int32_t count = services_->host.offsetsPartitionCount();
    const auto found = count > 0 ? shards_.find(partitionFor(group, count)) : shards_.end();
    if (found == shards_.end()) {
        return std::unexpected(ErrorCode::NotCoordinator);
    }
    if (!found->second->isLoaded()) {
        return std::unexpected(ErrorCode::CoordinatorLoadInProgress);
    }
    return found->second.get();
}

void GroupCoordinator::onElection(int32_t partition, LeaderEpoch epoch) {
    auto& shard = shards_[partition];
    if (shard) {
        shard->setEpoch(epoch);
    } else {
        shard = std::make_unique<Shard>(*services_, partition, epoch);
    }
}

void GroupCoordinator::onResignation(int32_t partition) {
    if (const auto entry = shards_.extract(partition)) {
        entry.mapped()->resign();
    }
}

void GroupCoordinator::onTopicDeleted(const std::string& topic) {
    for (const auto& [partition, shard] : shards_) {
        shard->dropTopic(topic);
    }
}

void GroupCoordinator::onTransactionEnded(int32_t partition, ProducerId producer, bool committed) {
    // A shard that is still loading will find the marker in the log.
    if (const auto found = shards_.find(partition); found != shards_.end() && found->second->isLoaded()) {
        found->second->endTransaction(producer, committed);
    }
}

void GroupCoordinator::rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                              Callback<Result<>> done) {
    if (const auto shard = shardOf(group)) {
        (*shard)->rewind(group, offsets, std::move(done));
    } else {
        done(fail(shard.error(), "this broker cannot serve the group now: " + errorName(shard.error())));
    }
}

std::vector<GroupReport> GroupCoordinator::takeReports() {
    std::vector<GroupReport> reports;
    for (const auto& [partition, shard] : shards_) {
        shard->takeReports(reports);
    }
    return reports;
}

} // namespace vitrine::group
