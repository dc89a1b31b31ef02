#include "core/kafka/group/coordinator.h"

#include <algorithm>

namespace vitrine::group {

GroupCoordinator::GroupCoordinator(Services services) : Runtime(offsetsTopic, std::move(services)) {
    scheduleExpiry();
}

void GroupCoordinator::scheduleExpiry() {
    const Duration interval = services_.config["offsets.retention.check.interval.ms"].duration();
    expiry_.start(std::min<Duration>(interval, 24h), [this] {
        scheduleExpiry();
        expire();
    });
}

void GroupCoordinator::onTopicDeleted(const std::string& topic) {
    for (auto& [partition, shard] : shards_) {
        shard.onTopicDeleted(topic);
    }
}

void GroupCoordinator::rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                              Callback<Result<>> done) {
    const Found found = shardOf(group);
    const char* trouble =
        found ? "the new offsets could not be committed: " : "this broker cannot serve the group now: ";
    submit(
        found, [&](Shard& shard) { return shard.rewind(group, offsets); },
        [trouble, done = std::move(done)](ErrorCode failure, const std::string& refusal) mutable {
            const ErrorCode error = asOffsetsError(failure);
            const std::string why = trouble + errorName(error);
            done(error == ErrorCode::None ? Result<>() : fail(error, refusal.empty() ? why : refusal));
        });
}

std::vector<GroupReport> GroupCoordinator::takeReports() {
    std::vector<GroupReport> reports;
    for (auto& [partition, shard] : shards_) {
        shard.takeReports(reports);
    }
    return reports;
}

} // namespace vitrine::group
