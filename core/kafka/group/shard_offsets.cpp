#include "core/base/planted.h"
#include "core/events/sink.h"
#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/group/shard.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

constexpr Version groupIdNotFoundSince = 9;

/// Gives `error` to each partition that has none of its own.
template <typename Response>
void failRemaining(Response& response, ErrorCode error) {
    for (auto& topic : response.topics) {
        for (auto& partition : topic.partitions) {
            if (partition.errorCode == ErrorCode::None) {
                partition.errorCode = error;
            }
        }
    }
}

ErrorCode admitCommit(Group* group, const OffsetCommitRequest& request, Version version) {
    if (group != nullptr) {
        return group->members->admitCommit(
            {request.memberId, request.groupInstanceId, request.generationIdOrMemberEpoch}, version);
    }
    if (request.generationIdOrMemberEpoch < 0) {
        return ErrorCode::None;
    }
    return version >= groupIdNotFoundSince ? ErrorCode::GroupIdNotFound : ErrorCode::IllegalGeneration;
}

ErrorCode admitCommit(Group* group, const TxnOffsetCommitRequest& request) {
    if (isPlanted(Bug::NoZombieFence)) {
        return ErrorCode::None;
    }
    if (group != nullptr) {
        return group->members->admitTransactionalCommit(
            {request.memberId, request.groupInstanceId, request.generationId});
    }
    return request.generationId < 0 ? ErrorCode::None : ErrorCode::IllegalGeneration;
}

void extend(GroupRecords& records, const GroupRecords& more) {
    records.insert(records.end(), more.begin(), more.end());
}

Timestamp expiryOf(const OffsetCommitRequest& request, Timestamp now) {
    const int64_t retention = std::min(request.retentionTimeMs, std::numeric_limits<Timestamp>::max() - now);
    return retention < 0 ? noTimestamp : now + retention;
}

} // namespace

template <typename Request>
void Shard::commit(const Request& request, ErrorCode refusal, Timestamp expiry, ProducerStamp producer,
                   Callback<const typename Request::Response&> reply) {
    const Timestamp now = services_.env.wallClock();
    typename Request::Response response;
    GroupRecords records;
    for (const auto& topic : request.topics) {
        response.topics.push_back({topic.name});
        for (const auto& commit : topic.partitions) {
            TopicPartition partition{topic.name, commit.partitionIndex};
            std::string metadata = commit.committedMetadata.value_or("");
            ErrorCode error = refusal;
            if (!services_.host.partitionExists(partition)) {
                error = ErrorCode::UnknownTopicOrPartition;
            } else if (error == ErrorCode::None &&
                       std::ssize(metadata) > services_.settings.offsetMetadataMaxBytes) {
                error = ErrorCode::OffsetMetadataTooLarge;
            }
            response.topics.back().partitions.push_back({commit.partitionIndex, error});
            if (error == ErrorCode::None) {
                records.emplace_back(
                    OffsetRecord{request.groupId, std::move(partition),
                                 OffsetCommitValue{commit.committedOffset, commit.committedLeaderEpoch,
                                                   std::move(metadata), now, expiry}});
            }
        }
    }
    if (records.empty()) {
        reply(response);
        return;
    }
    write(
        records,
        [response = std::move(response), reply = std::move(reply)](ErrorCode error) mutable {
            failRemaining(response, error);
            reply(response);
        },
        producer);
}

void Shard::commitOffsets(const OffsetCommitRequest& request, Version version,
                          Callback<const OffsetCommitResponse&> reply) {
    commit(request, admitCommit(find(request.groupId), request, version),
           expiryOf(request, services_.env.wallClock()), {}, std::move(reply));
}

void Shard::commitOffsets(const TxnOffsetCommitRequest& request,
                          Callback<const TxnOffsetCommitResponse&> reply) {
    commit(request, admitCommit(find(request.groupId), request), noTimestamp,
           {request.producerId, request.producerEpoch, 0}, std::move(reply));
}

void Shard::deleteOffsets(const OffsetDeleteRequest& request, Callback<const OffsetDeleteResponse&> reply) {
    const Group* group = find(request.groupId);
    if (group == nullptr) {
        reply({.errorCode = ErrorCode::GroupIdNotFound});
        return;
    }
    if (group->members->state() != GroupState::Empty &&
        group->members->listing().protocolType != consumerProtocolType) {
        reply({.errorCode = ErrorCode::NonEmptyGroup});
        return;
    }
    const auto subscribed = group->members->subscribedTopics();
    OffsetDeleteResponse response;
    GroupRecords records;
    for (const auto& topic : request.topics) {
        response.topics.push_back({topic.name});
        for (const auto& [index] : topic.partitions) {
            const TopicPartition partition{topic.name, index};
            ErrorCode error = ErrorCode::None;
            if (!services_.host.partitionExists(partition)) {
                error = ErrorCode::UnknownTopicOrPartition;
            } else if (!subscribed || subscribed->contains(topic.name)) {
                error = ErrorCode::GroupSubscribedToTopic;
            } else if (group->offsets.contains(partition) || group->isPending(partition)) {
                records.emplace_back(OffsetRecord{request.groupId, partition});
            }
            response.topics.back().partitions.push_back({index, error});
        }
    }
    write(records, [response = std::move(response), reply = std::move(reply)](ErrorCode error) mutable {
        reply(error == ErrorCode::None ? response : OffsetDeleteResponse{.errorCode = error});
    });
}

void Shard::deleteGroup(const std::string& id, Callback<ErrorCode> done) {
    const Group* group = find(id);
    if (group == nullptr || group->members->state() != GroupState::Empty) {
        done(group == nullptr ? ErrorCode::GroupIdNotFound : ErrorCode::NonEmptyGroup);
        return;
    }
    GroupRecords records;
    for (const TopicPartition& partition : group->partitions()) {
        records.emplace_back(OffsetRecord{id, partition});
    }
    extend(records, group->members->tombstones());
    write(records, std::move(done));
}

// Commits that came before the batch lie before it in the log, and those after it find no member. Members may
// rejoin at once, but get partitions and offsets only after the batch is committed, since both wait for that.
// An open transaction's offsets lie before it too, so they do not take effect when it commits.
void Shard::rewind(const std::string& id, const std::map<TopicPartition, Offset>& offsets,
                   Callback<Result<>> done) {
    const Group* group = find(id);
    if (group == nullptr) {
        done(fail(ErrorCode::GroupIdNotFound, fmt::format("there is no group {}", id)));
        return;
    }
    if (offsets.empty()) {
        done(fail(ErrorCode::InvalidRequest, "a rewind needs at least one partition"));
        return;
    }
    events::GroupRewound event{id, static_cast<int32_t>(offsets.size()),
                               static_cast<int32_t>(group->members->size())};
    GroupRecords records = group->members->emptyingRecords();
    for (const auto& [partition, offset] : offsets) {
        if (!services_.host.partitionExists(partition)) {
            done(fail(ErrorCode::UnknownTopicOrPartition, "there is no partition " + partition.toString()));
            return;
        }
        if (offset < Offset{0}) {
            done(fail(ErrorCode::InvalidRequest, "an offset cannot be negative"));
            return;
        }
        if (const auto old = group->offsets.find(partition); old != group->offsets.end()) {
            event.recordsBack += std::max(old->second.offset, Offset{0}) - offset;
        }
        records.emplace_back(
            OffsetRecord{id, partition,
                         OffsetCommitValue{.offset = offset, .commitTimestamp = services_.env.wallClock()}});
    }
    write(records, [&sink = services_.env.events(), event, done = std::move(done)](ErrorCode error) mutable {
        if (error != ErrorCode::None) {
            done(fail(error, "the new offsets could not be committed: " + errorName(error)));
            return;
        }
        sink.record(event, causes::Requested{});
        done({});
    });
}

void Shard::dropTopic(const std::string& topic) {
    if (loaded_) {
        dropOffsetsIf([&](const TopicPartition& partition) { return partition.topic == topic; });
    } else {
        deletedWhileLoading_.insert(topic);
    }
}

void Shard::dropOffsetsIf(const std::function<bool(const TopicPartition&)>& isGone) {
    for (const auto& [id, group] : groups_) {
        GroupRecords records;
        for (const TopicPartition& partition : group.partitions()) {
            if (isGone(partition)) {
                records.emplace_back(OffsetRecord{id, partition});
            }
        }
        if (!records.empty()) {
            replay(records);
            debts_.push_back(std::move(records));
        }
    }
    payDebts();
}

void Shard::expire() {
    if (!loaded_ || payDebts() != ErrorCode::None) {
        return;
    }
    for (auto entry = groups_.begin(); entry != groups_.end();) {
        const GroupRecords records = expiredRecords(entry->first, entry->second);
        ++entry;
        apply(records);
    }
}

// KIP-211 and KIP-496: a group keeps the offsets that it subscribes to, and for a while after it empties.
GroupRecords Shard::expiredRecords(const std::string& id, const Group& group) const {
    const Membership& members = *group.members;
    const auto subscribed = members.subscribedTopics();
    const auto start = members.retentionStart();
    if (!subscribed || !start) {
        return {};
    }
    const Timestamp now = services_.env.wallClock();
    GroupRecords records;
    for (const auto& [partition, commit] : group.offsets) {
        const int64_t idleMs = now - std::max(*start, commit.commitTimestamp);
        const bool due = commit.expireTimestamp == noTimestamp
                             ? idleMs / 60'000 >= services_.settings.offsetsRetentionMinutes
                             : now >= commit.expireTimestamp;
        if (due && !subscribed->contains(partition.topic) && !group.isPending(partition)) {
            records.emplace_back(OffsetRecord{id, partition});
        }
    }
    if (members.isVacant() && records.size() == group.offsets.size() && group.pending.empty()) {
        extend(records, members.tombstones());
    }
    return records;
}

} // namespace vitrine::group
