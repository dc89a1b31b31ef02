#include "core/kafka/group/shard.h"

#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/consumer_group.h"
#include "core/kafka/group/share_group.h"
#include "core/kafka/group/streams/streams_group.h"

namespace vitrine::group {

Shard::Shard(Services& services, std::unique_ptr<coordinator::PartitionWriter> partition)
    : Owner(services.env, std::move(partition), services.config["offsets.commit.timeout.ms"].duration()),
      services_(services) {}

void Shard::onLoaded() {
    for (auto& [id, group] : groups_) {
        group.members->onLoaded();
        markChanged(id);
        services_.env.events().record(events::GroupLoaded{id, static_cast<int32_t>(group.members->size())},
                                      causes::PartitionLeader{});
        for (const auto& [partition, commit] : group.offsets) {
            commitNotes_.onFound(id, partition, commit.offset, logEnd());
        }
    }
    commitNotes_.noteUpTo(highWatermark());
    // The last coordinator may have died before it could delete them.
    deleteStaleOffsets();
    // The same goes for what an age has expired, and the next check is minutes away.
    if (!services_.image.ageMarksOf(topicPartition()).empty()) {
        expire();
    }
}

void Shard::unload() {
    Owner::unload();
    for (auto& [id, group] : groups_) {
        group.members->onUnloaded(ErrorCode::NotCoordinator);
    }
}

Group* Shard::find(const std::string& group) {
    const auto found = groups_.find(group);
    return found == groups_.end() ? nullptr : &found->second;
}

Group& Shard::findOrCreate(const std::string& group) {
    Group& found = groups_[group];
    if (!found.members) {
        found.members = std::make_unique<ClassicGroup>(group, services_, *this);
    }
    return found;
}

void Shard::markChanged(const std::string& group) {
    if (isLoaded() && changed_.insert(group).second) {
        services_.onChanged();
    }
}

void Shard::takeReports(std::vector<GroupReport>& reports) {
    for (const std::string& id : std::exchange(changed_, {})) {
        GroupReport report{.id = id, .state = GroupState::Dead};
        if (const Group* group = find(id)) {
            report = group->members->report();
            for (const auto& [partition, commit] : group->offsets) {
                if (!group->stale.contains(partition)) {
                    report.offsets.emplace_hint(report.offsets.end(), partition, commit.offset);
                }
            }
        }
        report.coordinatorEpoch = epoch();
        reports.push_back(std::move(report));
    }
}

/// A record of one kind of group makes the group that kind. A tombstone for another kind means nothing.
template <typename Kind>
void Shard::replayMembership(const GroupRecord& record) {
    const auto& held = std::get<typename Kind::Record>(record);
    Group* group = held.isTombstone() ? find(held.group) : &findOrCreate(held.group);
    const bool ofThisKind = group != nullptr && group->members->kind() == Kind::Record::kind;
    if (held.isTombstone() && !ofThisKind) {
        return;
    }
    if (!ofThisKind || held.deletesGroup()) {
        // Members that wait in a group that migrates must join its successor.
        group->members->onUnloaded(ErrorCode::RebalanceInProgress);
    }
    if (!ofThisKind) {
        group->members = std::make_unique<Kind>(held.group, services_, *this);
    }
    if (!held.deletesGroup()) {
        group->members->replay(record);
    } else if (group->offsets.empty() && group->pending.empty()) {
        groups_.erase(held.group);
    } else {
        group->members = std::make_unique<ClassicGroup>(held.group, services_, *this);
    }
    markChanged(held.group);
}

void Shard::replay(const GroupBatch& batch) {
    const GroupRecords& records = batch.records;
    for (const GroupRecord& record : records) {
        std::visit(Overloaded{[&](const OffsetRecord& offset) { replayOffset(offset, batch.producer.id); },
                              [&](const ClassicRecord&) { replayMembership<ClassicGroup>(record); },
                              [&](const ConsumerRecord&) { replayMembership<ConsumerGroup>(record); },
                              [&](const ShareRecord&) { replayMembership<ShareGroup>(record); },
                              [&](const StreamsRecord&) { replayMembership<StreamsGroup>(record); }},
                   record);
    }
    // Only a rewind writes a group's membership and then its offsets in one batch.
    const auto* last = records.empty() ? nullptr : std::get_if<OffsetRecord>(&records.back());
    if (last != nullptr && last->value && !is<OffsetRecord>(records.front())) {
        groups_.at(last->group).members->markRewound();
    }
}

// A transaction's offsets take effect with its marker, together with the records that it wrote (KIP-98).
void Shard::replayOffset(const OffsetRecord& record, ProducerId producer) {
    const Offset before = positionOf(record.group, record.partition);
    if (!record.value) {
        if (Group* group = find(record.group)) {
            group->eraseOffset(record.partition);
        }
    } else if (producer == noProducer) {
        findOrCreate(record.group).offsets[record.partition] = {*record.value, ++offsetsReplayed_};
    } else {
        findOrCreate(record.group).pending[producer][record.partition] = {*record.value, ++offsetsReplayed_};
        transactions_[producer].insert(record.group);
        commitNotes_.onPending(producer);
    }
    notePosition(record.group, record.partition, before);
    markChanged(record.group);
}

void Shard::replayMarker(ProducerId producer, bool committed) {
    commitNotes_.onMarker(producer);
    if (const auto transaction = transactions_.extract(producer)) {
        for (const std::string& id : transaction.mapped()) {
            if (Group* group = find(id)) {
                std::map<TopicPartition, Offset> before;
                for (const auto& [partition, commit] : group->pending[producer]) {
                    before[partition] = positionOf(id, partition);
                }
                group->endTransaction(producer, committed);
                for (const auto& [partition, offset] : before) {
                    notePosition(id, partition, offset);
                }
                markChanged(id);
            }
        }
    }
}

} // namespace vitrine::group
