#include "core/kafka/group/shard.h"

#include "core/events/sink.h"
#include "core/kafka/log/log.h"

#include <algorithm>
#include <fmt/format.h>

// Loading, writing and replay. What changes offsets is in shard_offsets.cpp, and joining in
// shard_members.cpp.

namespace vitrine::group {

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

Shard::Shard(Services& services, int32_t partition, LeaderEpoch epoch)
    : services_(services), partition_(partition), epoch_(epoch), loader_(services.env) {
    loader_.start(0ms, [this] { loadFrom(Offset{0}); });
}

void Shard::loadFrom(Offset offset) {
    log::Log* log = services_.host.offsetsLog(partition_);
    // A damaged replica is about to hand its leadership over.
    const auto range = log != nullptr ? log->reader().read(std::max(offset, log->startOffset()),
                                                           loadSliceBytes, log->endOffset())
                                      : fail(ErrorCode::NotLeaderOrFollower);
    if (!range) {
        loader_.start(100ms, [this, offset] { loadFrom(offset); });
        return;
    }
    const Bytes bytes = range->file ? range->file->read(range->position, range->length) : Bytes();
    try {
        const auto batches = protocol::splitBatches(bytes);
        if (batches.empty() && !bytes.empty()) {
            throw DecodeError("a record batch is shorter than its header says");
        }
        for (const protocol::BatchView batch : batches) {
            if (!batch.hasValidCrc()) {
                throw DecodeError("a record batch does not match its CRC");
            }
            replay(batch);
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
        group.members->startSessions();
        markChanged(id);
        services_.env.events().record(events::GroupLoaded{id, static_cast<int32_t>(group.members->size())},
                                      causes::PartitionLeader{});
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
        if (ClassicGroup* members = group.classic()) {
            members->dismissAll(ErrorCode::NotCoordinator);
        }
    }
}

Group* Shard::find(const std::string& group) {
    const auto found = groups_.find(group);
    return found == groups_.end() ? nullptr : &found->second;
}

Group& Shard::findOrCreate(const std::string& group) {
    Group& found = groups_[group];
    if (!found.members) {
        found.members = std::make_unique<ClassicGroup>(group, services_, static_cast<Owner&>(*this));
    }
    return found;
}

void Shard::dropMembership(const std::string& id) {
    Group& group = groups_.at(id);
    group.members.reset();
    if (group.offsets.empty() && group.pending.empty()) {
        groups_.erase(id);
    } else {
        findOrCreate(id);
    }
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
            report = group->members->report();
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

ErrorCode Shard::append(const GroupRecords& records, protocol::ProducerStamp producer) {
    if (const ErrorCode error = payDebts(); error != ErrorCode::None) {
        return error;
    }
    return asCoordinatorError(
        services_.host.append(partition_, encodeRecords(records, services_.env.wallClock(), producer)));
}

ErrorCode Shard::apply(const GroupRecords& records) {
    const ErrorCode error = records.empty() ? ErrorCode::None : append(records);
    if (error == ErrorCode::None) {
        replay(records);
    }
    return error;
}

void Shard::write(const GroupRecords& records, Callback<ErrorCode> done, protocol::ProducerStamp producer) {
    if (const ErrorCode error = records.empty() ? ErrorCode::None : append(records, producer);
        error != ErrorCode::None) {
        done(error);
        return;
    }
    replay(records, producer.id);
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

void Shard::replay(protocol::BatchView batch) {
    if (!batch.isControl()) {
        replay(decodeRecords(batch), batch.isTransactional() ? batch.producerId() : noProducer);
        return;
    }
    for (protocol::RecordReader reader(batch); const protocol::Record* marker = reader.next();) {
        endTransaction(batch.producerId(), controlTypeOf(*marker) == protocol::ControlType::Commit);
    }
}

void Shard::replay(const GroupRecords& records, ProducerId producer) {
    for (const GroupRecord& record : records) {
        std::visit(Overloaded{[&](const OffsetRecord& held) { replay(held, producer); },
                              [&](const auto& held) { replay(held); }},
                   record);
    }
    // Only a rewind writes a group's membership and then its offsets in one batch.
    const auto* last = records.empty() ? nullptr : std::get_if<OffsetRecord>(&records.back());
    if (last != nullptr && last->value && !std::holds_alternative<OffsetRecord>(records.front())) {
        groups_.at(last->group).members->markRewound();
    }
}

void Shard::replay(const OffsetRecord& record, ProducerId producer) {
    if (!record.value) {
        if (Group* group = find(record.group)) {
            group->eraseOffset(record.partition);
        }
    } else if (producer == noProducer) {
        findOrCreate(record.group).offsets[record.partition] = {*record.value, ++offsetsReplayed_};
    } else {
        findOrCreate(record.group).pending[producer][record.partition] = {*record.value, ++offsetsReplayed_};
        transactions_[producer].insert(record.group);
    }
    markChanged(record.group);
}

void Shard::endTransaction(ProducerId producer, bool committed) {
    if (const auto transaction = transactions_.extract(producer)) {
        for (const std::string& id : transaction.mapped()) {
            if (Group* group = find(id)) {
                group->endTransaction(producer, committed);
                markChanged(id);
            }
        }
    }
}

void Shard::replay(const MembershipRecord& record) {
    if (record.value) {
        Group& group = findOrCreate(record.group);
        if (group.classic() == nullptr) {
            group.members =
                std::make_unique<ClassicGroup>(record.group, services_, static_cast<Owner&>(*this));
        }
        group.classic()->restore(*record.value);
    } else if (const Group* group = find(record.group); group != nullptr && group->classic() != nullptr) {
        dropMembership(record.group);
    }
    markChanged(record.group);
}

void Shard::replay(const ConsumerRecord& record) {
    Group* group = record.isTombstone() ? find(record.group) : &findOrCreate(record.group);
    if (!record.isTombstone() && group->consumer() == nullptr) {
        group->members = std::make_unique<ConsumerGroup>(record.group, services_, static_cast<Owner&>(*this));
    }
    if (group == nullptr || group->consumer() == nullptr) {
        return;
    }
    if (record.isTombstone() && record.holds<protocol::ConsumerGroupMetadataValue>()) {
        dropMembership(record.group);
    } else {
        group->consumer()->replay(record);
    }
    markChanged(record.group);
}

} // namespace vitrine::group
