#include "core/group/shard.h"

#include "core/events/sink.h"
#include "core/log/log.h"

#include <algorithm>
#include <fmt/format.h>

// Loading, writing and replay. What changes offsets is in shard_offsets.cpp.

namespace vitrine::group {
namespace {

/// What a group's client is told of a write that failed.
ErrorCode asCoordinatorError(ErrorCode error) {
    switch (error) {
    case ErrorCode::UnknownTopicOrPartition:
    case ErrorCode::NotEnoughReplicas:
    case ErrorCode::NotEnoughReplicasAfterAppend:
    case ErrorCode::RequestTimedOut:
        return ErrorCode::CoordinatorNotAvailable;
    case ErrorCode::NotLeaderOrFollower:
    case ErrorCode::FencedLeaderEpoch:
    case ErrorCode::KafkaStorageError:
        return ErrorCode::NotCoordinator;
    case ErrorCode::MessageTooLarge:
    case ErrorCode::RecordListTooLarge:
        return ErrorCode::InvalidCommitOffsetSize;
    default:
        return error;
    }
}

} // namespace

Shard::Shard(Services& services, int32_t partition, LeaderEpoch epoch)
    : services_(services), partition_(partition), epoch_(epoch), loader_(services.env) {
    loader_.start(0ms, [this] { loadFrom(Offset{0}); });
}

void Shard::loadFrom(Offset offset) {
    const log::Log* log = services_.host.offsetsLog(partition_);
    if (log == nullptr) {
        loader_.start(100ms, [this, offset] { loadFrom(offset); });
        return;
    }
    const Bytes bytes =
        log->readBytes(std::max(offset, log->startOffset()), loadSliceBytes, log->endOffset());
    try {
        const auto batches = protocol::splitBatches(bytes);
        if (batches.empty() && !bytes.empty()) {
            throw DecodeError("a record batch is shorter than its header says");
        }
        for (const protocol::BatchView batch : batches) {
            if (!batch.hasValidCrc()) {
                throw DecodeError("a record batch does not match its CRC");
            }
            if (!batch.isControl()) {
                replay(decodeRecords(batch));
            }
            offset = batch.nextOffset();
        }
    } catch (const DecodeError& error) {
        throw StorageError(
            fmt::format("{} is damaged at offset {}: {}. Delete that directory on this broker, so "
                        "that it is copied from another replica",
                        log->partition().toString(), raw(offset), error.what()));
    }
    if (bytes.empty()) {
        finishLoading();
    } else {
        loader_.start(0ms, [this, offset] { loadFrom(offset); });
    }
}

void Shard::finishLoading() {
    loaded_ = true;
    for (auto& [id, group] : groups_) {
        group.members.startSessions();
        markChanged(id);
        services_.env.events().record(events::GroupLoaded{id, static_cast<int32_t>(group.members.size())},
                                      {.kind = CauseKind::PartitionLeader});
    }
    // The last coordinator may have died before it could drop these.
    dropOffsetsIf([&](const TopicPartition& partition) {
        return deletedWhileLoading_.contains(partition.topic) || !services_.host.partitionExists(partition);
    });
    deletedWhileLoading_.clear();
}

void Shard::setEpoch(LeaderEpoch epoch) {
    if (std::exchange(epoch_, epoch) != epoch) {
        for (const auto& [id, group] : groups_) {
            markChanged(id);
        }
    }
}

void Shard::resign() {
    for (auto& [id, group] : groups_) {
        group.members.dismissAll(ErrorCode::NotCoordinator);
    }
}

Group* Shard::find(const std::string& group) {
    const auto found = groups_.find(group);
    return found == groups_.end() ? nullptr : &found->second;
}

Group& Shard::findOrCreate(const std::string& group) {
    ClassicGroup::Owner& owner = *this;
    return groups_.try_emplace(group, group, services_, owner).first->second;
}

void Shard::markChanged(const std::string& group) {
    if (loaded_ && changed_.insert(group).second) {
        services_.onChanged();
    }
}

void Shard::takeReports(std::vector<GroupReport>& reports) {
    for (const std::string& id : std::exchange(changed_, {})) {
        GroupReport report{.id = id, .state = GroupState::Dead};
        if (const Group* group = find(id)) {
            report = group->members.report();
            for (const auto& [partition, commit] : group->offsets) {
                report.offsets.emplace_hint(report.offsets.end(), partition, commit.offset);
            }
        }
        report.coordinatorEpoch = epoch_;
        reports.push_back(std::move(report));
    }
}

void Shard::awaitCommit(Callback<ErrorCode> done) {
    services_.host.awaitCommit(
        partition_, [done = std::move(done)](ErrorCode error) mutable { done(asCoordinatorError(error)); });
}

ErrorCode Shard::payDebts() {
    for (; !debts_.empty(); debts_.pop_front()) {
        const ErrorCode error = asCoordinatorError(
            services_.host.append(partition_, encodeRecords(debts_.front(), services_.env.wallClock())));
        if (error == ErrorCode::CoordinatorNotAvailable || error == ErrorCode::NotCoordinator) {
            return error;
        }
    }
    return ErrorCode::None;
}

ErrorCode Shard::append(const GroupRecords& records) {
    if (const ErrorCode error = payDebts(); error != ErrorCode::None) {
        return error;
    }
    return asCoordinatorError(
        services_.host.append(partition_, encodeRecords(records, services_.env.wallClock())));
}

void Shard::write(const GroupRecords& records, Callback<ErrorCode> done) {
    if (const ErrorCode error = records.empty() ? ErrorCode::None : append(records);
        error != ErrorCode::None) {
        done(error);
        return;
    }
    replay(records);
    awaitCommit(std::move(done));
}

void Shard::store(const std::string& group, protocol::GroupMetadataValue value, Callback<ErrorCode> done) {
    // Not replayed: the live group holds this, and more.
    const ErrorCode error = append({MembershipRecord{group, std::move(value)}});
    if (error == ErrorCode::None) {
        awaitCommit(std::move(done));
    } else {
        done(error == ErrorCode::InvalidCommitOffsetSize ? ErrorCode::UnknownServerError : error);
    }
}

void Shard::replay(const GroupRecords& records) {
    for (const GroupRecord& record : records) {
        std::visit([this](const auto& held) { replay(held); }, record);
    }
    // Only a rewind writes a group's membership and then its offsets in one batch.
    const auto* first = records.size() > 1 ? std::get_if<MembershipRecord>(&records.front()) : nullptr;
    if (Group* group = first != nullptr ? find(first->group) : nullptr) {
        group->members.markRewound();
    }
}

void Shard::replay(const OffsetRecord& record) {
    if (record.value) {
        findOrCreate(record.group).offsets[record.partition] = *record.value;
    } else if (Group* group = find(record.group)) {
        group->offsets.erase(record.partition);
    }
    markChanged(record.group);
}

void Shard::replay(const MembershipRecord& record) {
    if (record.value) {
        findOrCreate(record.group).members.restore(*record.value);
    } else {
        groups_.erase(record.group);
    }
    markChanged(record.group);
}

} // namespace vitrine::group
