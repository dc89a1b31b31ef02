#include "core/kafka/group/coordinator.h"

#include "core/kafka/group/share_lag.h"
#include "core/kafka/group/share_states.h"

#include <algorithm>

namespace vitrine::group {

GroupCoordinator::GroupCoordinator(Services services)
    : Runtime(offsetsTopic, std::move(services)), shareStates_(std::make_unique<ShareStates>(*this)),
      shareLag_(std::make_unique<ShareLag>(services_)) {
    scheduleExpiry();
}

GroupCoordinator::~GroupCoordinator() = default;

bool GroupCoordinator::isShareGroup(const std::string& id) {
    const Found shard = shardOf(id);
    const Group* group = shard ? (*shard)->find(id) : nullptr;
    return group != nullptr && group->members->kind() == GroupKind::Share;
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
    if (isShareGroup(group)) {
        shareStates_->rewind(group, offsets, std::move(done));
        return;
    }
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

void GroupCoordinator::expireSessions(const std::string& group, const std::optional<std::string>& member,
                                      Callback<Result<>> done) {
    submit(
        shardOf(group), [&](Shard& shard) { return shard.expireSessions(group, member); },
        [group, member = member.value_or(""), done = std::move(done)](ErrorCode error,
                                                                      std::monostate) mutable {
            const std::string why =
                error == ErrorCode::GroupIdNotFound ? fmt::format("There is no group '{}'.", group)
                : error == ErrorCode::UnknownMemberId
                    ? fmt::format("Group '{}' has no member with the id '{}'.", group, member)
                    : fmt::format("The group's coordinator answered {}.", errorName(error));
            done(error == ErrorCode::None ? Result<>() : fail(error, why));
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
