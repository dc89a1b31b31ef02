#include "core/base/planted.h"
#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/group/offset_commit.h"
#include "core/kafka/group/shard.h"
#include "core/kafka/group/share_group.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

// The producer's epoch cannot fence a consumer that has lost its partitions to one with another
// transactional id. So a transaction's commit names the consumer's generation too (KIP-447). Older producers
// name none.
ErrorCode validateCommit(const Group* group, const CommitAttempt& commit) {
    VITRINE_PLANT(NoZombieFence, if (commit.transactional) { return ErrorCode::None; });
    // Older clients know only the errors of the classic protocol.
    const bool knowsEpochs = commit.version >= (commit.transactional ? 6 : 9);
    if (group == nullptr) {
        return commit.who.generation < 0 ? ErrorCode::None
               : knowsEpochs             ? ErrorCode::GroupIdNotFound
                                         : ErrorCode::IllegalGeneration;
    }
    Membership& members = *group->members;
    if (members.kind() != GroupKind::Share &&
        (members.acceptsAsOutsider(commit.who) || (commit.transactional && commit.who.isAnonymous()))) {
        return ErrorCode::None;
    }
    const ErrorCode error = members.validateCommit(commit);
    return error == ErrorCode::StaleMemberEpoch && !knowsEpochs ? ErrorCode::IllegalGeneration : error;
}

Timestamp expiryOf(const OffsetCommitRequest& request, Timestamp now) {
    const int64_t retention = std::min(request.retentionTimeMs, std::numeric_limits<Timestamp>::max() - now);
    return retention < 0 ? noTimestamp : now + retention;
}

} // namespace

template <typename Request>
Decision<typename Request::Response> Shard::decideCommit(const Request& request, const rpc::Context& context,
                                                         Timestamp expiry, ProducerStamp producer) {
    const Timestamp now = services_.env.wallClock();
    const int64_t maxMetadataBytes = services_.config["offset.metadata.max.bytes"].number();
    CommitAttempt attempt{{request.memberId, request.groupInstanceId, request.generationIdOrMemberEpoch},
                          context.version,
                          std::is_same_v<Request, TxnOffsetCommitRequest>};
    commitNotes_.onCommit(attempt.who, context.connectionId);
    auto response = screenCommit(request, context.version, services_.image);
    GroupRecords records;
    for (size_t at = 0; at < request.topics.size(); ++at) {
        auto& topic = response.topics[at];
        for (size_t index = 0; index < topic.partitions.size(); ++index) {
            const auto& commit = request.topics[at].partitions[index];
            ErrorCode& error = topic.partitions[index].errorCode;
            std::string metadata = commit.committedMetadata.value_or("");
            if (error == ErrorCode::None && std::ssize(metadata) > maxMetadataBytes) {
                error = ErrorCode::OffsetMetadataTooLarge;
            } else if (error == ErrorCode::None) {
                attempt.partitions.push_back({topic.name, commit.partitionIndex});
                records.emplace_back(
                    OffsetRecord{request.groupId, attempt.partitions.back(),
                                 OffsetCommitValue{commit.committedOffset, commit.committedLeaderEpoch,
                                                   std::move(metadata), now, expiry, topic.topicId}});
            }
        }
    }
    if (const ErrorCode refusal = validateCommit(find(request.groupId), attempt);
        refusal != ErrorCode::None) {
        return {refusal, screenCommit(request, context.version, services_.image)};
    }
    if (records.empty()) {
        return {.response = std::move(response)};
    }
    return {.response = std::move(response), .batch = GroupBatch{std::move(records), producer}};
}

Decision<OffsetCommitResponse> Shard::commitOffsets(const OffsetCommitRequest& request,
                                                    const rpc::Context& context) {
    return decideCommit(request, context, expiryOf(request, services_.env.wallClock()), {});
}

Decision<TxnOffsetCommitResponse> Shard::commitOffsets(const TxnOffsetCommitRequest& request,
                                                       const rpc::Context& context) {
    return decideCommit(request, context, noTimestamp, {request.producerId, request.producerEpoch, 0});
}

// An offset may go only if no member can be reading its topic (KIP-496).
Decision<OffsetDeleteResponse> Shard::deleteOffsets(const OffsetDeleteRequest& request) {
    const Group* group = find(request.groupId);
    if (group == nullptr || group->members->kind() == GroupKind::Share) {
        return {ErrorCode::GroupIdNotFound};
    }
    if (group->members->kind() == GroupKind::Classic && group->members->state() != GroupState::Empty &&
        group->members->listing().protocolType != consumerProtocolType) {
        return {ErrorCode::NonEmptyGroup};
    }
    const auto subscribed = group->members->subscribedTopics();
    OffsetDeleteResponse response;
    GroupRecords records;
    for (const auto& topic : request.topics) {
        response.topics.push_back({topic.name});
        for (const auto& [index] : topic.partitions) {
            const TopicPartition partition{topic.name, index};
            ErrorCode error = ErrorCode::None;
            if (services_.image.partition(partition) == nullptr) {
                error = ErrorCode::UnknownTopicOrPartition;
            } else if (!subscribed || subscribed->contains(topic.name)) {
                error = ErrorCode::GroupSubscribedToTopic;
            } else if (group->offsets.contains(partition) || group->isPending(partition)) {
                records.emplace_back(OffsetRecord{request.groupId, partition});
            }
            response.topics.back().partitions.push_back({index, error});
        }
    }
    return {.response = std::move(response), .batch = GroupBatch{std::move(records)}};
}

Decision<> Shard::deleteGroup(const std::string& id) {
    const Group* group = find(id);
    if (group == nullptr || group->members->state() != GroupState::Empty) {
        return {group == nullptr ? ErrorCode::GroupIdNotFound : ErrorCode::NonEmptyGroup};
    }
    GroupRecords records;
    for (const TopicPartition& partition : group->partitions()) {
        records.emplace_back(OffsetRecord{id, partition});
    }
    extend(records, group->members->tombstones());
    return {.batch = GroupBatch{std::move(records)}};
}

Result<> validateRewind(const std::map<TopicPartition, Offset>& offsets, const metadata::Image& image) {
    if (offsets.empty()) {
        return fail(ErrorCode::InvalidRequest, "a rewind needs at least one partition");
    }
    for (const auto& [partition, offset] : offsets) {
        if (image.partition(partition) == nullptr) {
            return fail(ErrorCode::UnknownTopicOrPartition, "there is no partition " + partition.toString());
        }
        if (offset < Offset{0}) {
            return fail(ErrorCode::InvalidRequest, "an offset cannot be negative");
        }
    }
    return {};
}

// No member can undo a rewind. An earlier commit lies before its batch in the log, even that of an open
// transaction, and so loses to it. A later commit finds that its member is gone. Members may rejoin at once,
// but their assignments and offsets wait for the batch's commit.
Decision<std::string> Shard::rewind(const std::string& id, const std::map<TopicPartition, Offset>& offsets) {
    const Group* group = find(id);
    if (group == nullptr) {
        return {ErrorCode::GroupIdNotFound, fmt::format("there is no group {}", id)};
    }
    if (const Result<> valid = validateRewind(offsets, services_.image); !valid) {
        return {valid.error().code, valid.error().message};
    }
    events::GroupRewound event{id, static_cast<int32_t>(offsets.size()),
                               static_cast<int32_t>(group->members->size())};
    GroupRecords records = group->members->emptyingRecords();
    for (const auto& [partition, offset] : offsets) {
        if (const StoredOffset* old = group->committed(partition)) {
            event.recordsBack += std::max(old->offset, Offset{0}) - offset;
        }
        records.emplace_back(
            OffsetRecord{id, partition,
                         OffsetCommitValue{.offset = offset,
                                           .commitTimestamp = services_.env.wallClock(),
                                           .topicId = services_.image.topic(partition.topic)->id}});
    }
    commitNotes_.onRewind();
    return {.batch = GroupBatch{std::move(records)}, .events = {{event, causes::Requested{}}}};
}

Offset Shard::positionOf(const std::string& group, const TopicPartition& partition) const {
    const auto found = groups_.find(group);
    const StoredOffset* stored = found != groups_.end() ? found->second.committed(partition) : nullptr;
    return stored != nullptr ? std::max(stored->offset, noOffset) : noOffset;
}

void Shard::notePosition(const std::string& group, const TopicPartition& partition, Offset before) {
    if (isLoaded()) {
        commitNotes_.onChange(group, partition, before, positionOf(group, partition), logEnd());
        commitNotes_.noteUpTo(highWatermark());
    }
}

void Shard::onHighWatermark() {
    commitNotes_.noteUpTo(highWatermark());
    Owner::onHighWatermark();
}

void Shard::onTopicDeleted(const std::string& topic) {
    deletedTopics_.insert(topic);
    if (isLoaded()) {
        deleteStaleOffsets();
    }
}

// A new topic of the same name starts at offset 0 again, so a commit for the old one would skip its records.
void Shard::deleteStaleOffsets() {
    const auto isStale = [&](const Group& group, const TopicPartition& partition) {
        if (deletedTopics_.contains(partition.topic) || services_.image.partition(partition) == nullptr) {
            return true;
        }
        const StoredOffset* commit = group.committed(partition);
        return commit != nullptr && !commit->topicId.isZero() &&
               commit->topicId != services_.image.topic(partition.topic)->id;
    };
    for (auto& [id, group] : groups_) {
        for (const TopicPartition& partition : group.partitions()) {
            if (isStale(group, partition) && group.stale.insert(partition).second) {
                unwrittenTombstones_.push_back({id, partition});
                markChanged(id);
            }
        }
    }
    deletedTopics_.clear();
    writeTombstones();
    for (auto& [id, group] : groups_) {
        if (const ShareGroup* shared = group.members->asShare()) {
            write({shared->roster().withoutDeletedTopics(services_.image)});
        }
    }
}

ErrorCode Shard::writeTombstones() {
    // Taken out first, since each write comes back here.
    auto left = std::exchange(unwrittenTombstones_, {});
    for (ptrdiff_t most = 1000; !left.empty();) {
        const auto first = left.end() - std::min(most, std::ssize(left));
        const ErrorCode error = write({GroupRecords(first, left.end())});
        if (error == ErrorCode::CoordinatorNotAvailable || error == ErrorCode::NotCoordinator) {
            unwrittenTombstones_ = std::move(left);
            return error;
        }
        if (error != ErrorCode::None && most > 1) {
            most /= 2;
        } else {
            // One that is too large even alone must not block the other groups. Its offset stays hidden.
            left.erase(first, left.end());
        }
    }
    return ErrorCode::None;
}

// Nothing may get ahead of those tombstones, or they could delete a commit for the new topic.
ErrorCode Shard::append(const GroupBatch& batch) {
    const ErrorCode error = batch.records.empty() ? ErrorCode::None : writeTombstones();
    return error != ErrorCode::None ? error : Owner::append(batch);
}

void Shard::expire() {
    if (!isLoaded() || writeTombstones() != ErrorCode::None) {
        return;
    }
    const AgeMarks marks = services_.image.ageMarksOf(topicPartition());
    for (auto next = groups_.begin(); next != groups_.end();) {
        const auto& [id, group] = *next++;
        write({expiredRecords(id, group, marks)});
    }
}

std::vector<Expiry> Shard::expiries(const AgeMarks& marks) const {
    std::vector<Expiry> found;
    for (const auto& [id, group] : groups_) {
        const int64_t count =
            std::ranges::count_if(expiredRecords(id, group, marks),
                                  [](const GroupRecord& record) { return is<OffsetRecord>(record); });
        if (count > 0) {
            found.push_back({Expiry::Kind::GroupOffsets, id, count, "offsets.retention.minutes"});
        }
    }
    return found;
}

// A group keeps the offsets of the topics that it subscribes to, however old. Otherwise a
// consumer of a quiet topic would lose its position. The rest age from their commit, or from when
// the group emptied (KIP-211, KIP-496).
GroupRecords Shard::expiredRecords(const std::string& id, const Group& group, const AgeMarks& marks) const {
    const Membership& members = *group.members;
    const auto subscribed = members.subscribedTopics();
    const auto start = members.retentionStart();
    if (!subscribed || !start) {
        return {};
    }
    const Timestamp now = services_.env.wallClock();
    const int64_t retentionMinutes = services_.config["offsets.retention.minutes"].number();
    GroupRecords records;
    for (const auto& [partition, commit] : group.offsets) {
        const Timestamp since = std::max(*start, commit.commitTimestamp);
        const int64_t idleMs = now + metadata::agedSince(marks, since) - since;
        const bool due =
            commit.expireTimestamp == noTimestamp
                ? idleMs / 60'000 >= retentionMinutes
                : now + metadata::agedSince(marks, commit.commitTimestamp) >= commit.expireTimestamp;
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
