#include "core/kafka/share/state_shard.h"

#include "core/kafka/protocol/codec.h"
#include "core/kafka/share/reports.h"
#include "core/kafka/share/state_batches.h"

namespace vitrine::share {

using namespace protocol;

namespace {

template <typename Result>
StateShard::Decision<Result> refusedWith(const Error& error) {
    return {error.code, {.errorMessage = error.message}, coordinator::Batch<StateRecord>()};
}

template <typename Message>
Bytes afterNumber(int16_t number, const Message& message) {
    Bytes bytes;
    appendInteger(bytes, number);
    return bytes + protocol::encode(message, 0);
}

} // namespace

StateShard::StateShard(StateServices& services, std::unique_ptr<coordinator::PartitionWriter> partition)
    : Shard(services.env, std::move(partition),
            services.config["share.coordinator.write.timeout.ms"].duration()),
      services_(services),
      updatesPerSnapshot_(
          services.config["share.coordinator.snapshot.update.records.per.snapshot"].number()) {}

// Requests.

// The two epochs keep out a leader that does not know that it was replaced, and one that does not know that
// the start offset was set anew. Either would overwrite the state with what it remembers.
Result<> StateShard::admit(const Key& key, std::optional<LeaderEpoch> leader,
                           std::optional<int32_t> stateEpoch) const {
    if (key.partition < 0 || raw(leader.value_or(LeaderEpoch{})) < 0 || stateEpoch.value_or(0) < 0) {
        return fail(ErrorCode::InvalidRequest, "A partition or an epoch cannot be negative.");
    }
    if (const auto found = entries_.find(key); found != entries_.end()) {
        if (leader && *leader < found->second.leaderEpoch) {
            return fail(ErrorCode::FencedLeaderEpoch, "The partition has a later leader.");
        }
        if (stateEpoch && *stateEpoch < found->second.state.stateEpoch) {
            return fail(ErrorCode::FencedStateEpoch, "The share group's start offset has been set since.");
        }
    } else if (leader) {
        return fail(ErrorCode::InvalidRequest, "The share group has no state for this partition.");
    }
    const metadata::Topic* topic = services_.image.topic(key.topicId);
    if (topic == nullptr || topic->partition(key.partition) == nullptr) {
        return fail(ErrorCode::UnknownTopicOrPartition, "The partition does not exist.");
    }
    return {};
}

StateShard::Decision<ShareStateResult> StateShard::initialize(const Key& key,
                                                              const InitializeStateData& data) {
    if (const Result<> admitted = admit(key, {}, data.stateEpoch); !admitted) {
        return refusedWith<ShareStateResult>(admitted.error());
    }
    const auto found = entries_.find(key);
    const Timestamp now = services_.env.wallClock();
    return {.batch = batchOf(
                key, ShareSnapshotValue{
                         .snapshotEpoch = found != entries_.end() ? found->second.state.snapshotEpoch + 1 : 0,
                         .stateEpoch = data.stateEpoch,
                         .startOffset = data.startOffset,
                         .deliveryCompleteCount = data.startOffset == noOffset ? -1 : 0,
                         .createTimestamp = now,
                         .writeTimestamp = now})};
}

// A new leader's epoch is stored before it gets the state. So nothing that the old one writes can be missing
// from it.
StateShard::Decision<ReadStateResult> StateShard::read(const Key& key, const ReadStateData& data) {
    if (const Result<> admitted = admit(key, data.leaderEpoch, {}); !admitted) {
        return refusedWith<ReadStateResult>(admitted.error());
    }
    const Entry& entry = entries_.at(key);
    const ShareSnapshotValue& state = entry.state;
    return {.response = {.stateEpoch = state.stateEpoch,
                         .startOffset = state.startOffset,
                         .stateBatches = state.stateBatches},
            .batch =
                data.leaderEpoch == entry.leaderEpoch
                    ? Batch()
                    : changeOf(key, {.leaderEpoch = data.leaderEpoch, .startOffset = state.startOffset})};
}

StateShard::Decision<ShareStateResult> StateShard::update(const Key& key, const WriteStateData& data) {
    if (const Result<> admitted = admit(key, data.leaderEpoch, data.stateEpoch); !admitted) {
        return refusedWith<ShareStateResult>(admitted.error());
    }
    // Only a read raises the leader epoch.
    WriteStateData change = data;
    change.leaderEpoch = entries_.at(key).state.leaderEpoch;
    return {.batch = changeOf(key, change)};
}

StateShard::Decision<ShareStateResult> StateShard::remove(const Key& key, const DeleteStateData& /*data*/) {
    if (const Result<> admitted = admit(key, {}, {}); !admitted) {
        return refusedWith<ShareStateResult>(admitted.error());
    }
    return {.batch = entries_.contains(key) ? batchOf(key, {}) : Batch()};
}

StateShard::Decision<ReadStateSummaryResult> StateShard::summarize(const Key& key,
                                                                   const ReadStateData& /*data*/) {
    if (const Result<> admitted = admit(key, {}, {}); !admitted) {
        return refusedWith<ReadStateSummaryResult>(admitted.error());
    }
    const auto found = entries_.find(key);
    if (found == entries_.end()) {
        return {.response = {.startOffset = noOffset}, .batch = Batch()};
    }
    const ShareSnapshotValue& state = found->second.state;
    return {.response = {.stateEpoch = state.stateEpoch,
                         .leaderEpoch = state.leaderEpoch,
                         .startOffset = state.startOffset,
                         .deliveryCompleteCount = state.deliveryCompleteCount},
            .batch = Batch()};
}

// Records.

StateShard::Batch StateShard::batchOf(const Key& key, decltype(StateRecord::value) value) const {
    Batch batch;
    batch.records.push_back({key, std::move(value), logEnd()});
    return batch;
}

// The start never moves back, and the count is always that for the start, whatever order the writes came in.
StateShard::Batch StateShard::changeOf(const Key& key, const WriteStateData& data) const {
    const Entry& entry = entries_.at(key);
    const ShareSnapshotValue& state = entry.state;
    const auto [start, completed] = std::max({std::pair(state.startOffset, state.deliveryCompleteCount),
                                              std::pair(data.startOffset, data.deliveryCompleteCount)});
    if (entry.updates < updatesPerSnapshot_) {
        return batchOf(key, ShareUpdateValue{state.snapshotEpoch, data.leaderEpoch, start, completed,
                                             combine({}, data.stateBatches, start)});
    }
    const Timestamp now = services_.env.wallClock();
    return batchOf(key, ShareSnapshotValue{state.snapshotEpoch + 1, state.stateEpoch, data.leaderEpoch, start,
                                           completed, now, now,
                                           combine(state.stateBatches, data.stateBatches, start)});
}

coordinator::KeyValue StateShard::encode(const StateRecord& record) const {
    if (const auto* update = std::get_if<ShareUpdateValue>(&record.value)) {
        return {afterNumber(raw(ShareRecordType::Update), record.key), afterNumber(0, *update)};
    }
    const auto* snapshot = std::get_if<ShareSnapshotValue>(&record.value);
    return {afterNumber(raw(ShareRecordType::Snapshot), record.key),
            snapshot != nullptr ? std::optional(afterNumber(0, *snapshot)) : std::nullopt};
}

std::optional<StateRecord> StateShard::decode(const Record& record) const {
    ByteReader key(record.key.value_or(""));
    const auto type = static_cast<ShareRecordType>(key.integer<int16_t>());
    if (type != ShareRecordType::Snapshot && (type != ShareRecordType::Update || !record.value)) {
        return std::nullopt;
    }
    StateRecord decoded{.key = protocol::decode<Key>(key.rest(), 0), .offset = record.offset};
    if (record.value) {
        ByteReader value(*record.value);
        value.integer<Version>();
        if (type == ShareRecordType::Snapshot) {
            decoded.value = protocol::decode<ShareSnapshotValue>(value.rest(), 0);
        } else {
            decoded.value = protocol::decode<ShareUpdateValue>(value.rest(), 0);
        }
    }
    return decoded;
}

void StateShard::replay(const Batch& batch) {
    for (const auto& [key, value, offset] : batch.records) {
        const auto* snapshot = std::get_if<ShareSnapshotValue>(&value);
        const auto found = snapshot != nullptr ? entries_.try_emplace(key).first : entries_.find(key);
        if (found == entries_.end()) {
            // Its snapshot was pruned, so a later one follows, or its deletion.
            continue;
        }
        Entry& entry = found->second;
        if (snapshot != nullptr) {
            const metadata::Topic* topic = services_.image.topic(key.topicId);
            entry = {*snapshot, entry.leaderEpoch, offset, 0, topic != nullptr ? topic->name : ""};
        } else if (const auto* update = std::get_if<ShareUpdateValue>(&value)) {
            ShareSnapshotValue& state = entry.state;
            state.leaderEpoch = update->leaderEpoch;
            state.startOffset = update->startOffset;
            state.deliveryCompleteCount = update->deliveryCompleteCount;
            state.stateBatches = combine(state.stateBatches, update->stateBatches, state.startOffset);
            ++entry.updates;
        }
        entry.leaderEpoch = std::max(entry.leaderEpoch, entry.state.leaderEpoch);
        if (!entry.topic.empty()) {
            unreported_.try_emplace(key, entry.topic);
        }
        if (is<std::monostate>(value)) {
            entries_.erase(found);
        }
    }
}

// Housekeeping.

void StateShard::onLoaded() {
    forgetDeletedTopics();
    snapshotIdle();
    prune();
    if (!unreported_.empty()) {
        services_.onChanged();
    }
}

// This broker knows of its own election. So it knows every topic that an earlier coordinator can have known.
void StateShard::forgetDeletedTopics() {
    std::vector<Key> orphans;
    for (const auto& [key, entry] : entries_) {
        if (services_.image.topic(key.topicId) == nullptr) {
            orphans.push_back(key);
        }
    }
    for (const Key& key : orphans) {
        write(batchOf(key, {}));
    }
}

// The old snapshot of an idle share-partition would keep the busy ones' records from being pruned. A snapshot
// that was only repeated has two different timestamps, and while all are such, none is repeated again.
void StateShard::snapshotIdle() {
    const auto interval = services_.config["share.coordinator.cold.partition.snapshot.interval.ms"];
    snapshotTimer_.start(interval.duration(), [this, ms = interval.number()] {
        forgetDeletedTopics();
        const Timestamp now = services_.env.wallClock();
        const bool isAnyBusy = std::ranges::any_of(entries_, [](const auto& entry) {
            return entry.second.state.createTimestamp == entry.second.state.writeTimestamp;
        });
        for (const auto& [key, entry] : entries_) {
            if (isAnyBusy && now - entry.state.writeTimestamp >= ms) {
                ShareSnapshotValue again = entry.state;
                ++again.snapshotEpoch;
                again.writeTimestamp = now;
                write(batchOf(key, std::move(again)));
            }
        }
        snapshotIdle();
    });
}

void StateShard::prune() {
    pruneTimer_.start(services_.config["share.coordinator.state.topic.prune.interval.ms"].duration(), [this] {
        Offset needed = logEnd();
        for (const auto& [key, entry] : entries_) {
            needed = std::min(needed, entry.snapshotOffset);
        }
        // Until the new snapshots are committed, the next coordinator may need the old ones.
        afterCommit(lifetime_.guard([this, needed](ErrorCode error) {
            if (error == ErrorCode::None) {
                deleteBefore(needed);
            }
        }));
        prune();
    });
}

void StateShard::report(std::vector<SharePartitionReport>& reports) {
    for (auto& [key, topic] : std::exchange(unreported_, {})) {
        const auto found = entries_.find(key);
        SharePartitionReport& report = reports.emplace_back(SharePartitionReport{
            .group = key.groupId, .partition = {std::move(topic), key.partition}, .topicId = key.topicId});
        report.epoch = epoch();
        report.removed = found == entries_.end();
        if (report.removed) {
            continue;
        }
        const ShareSnapshotValue& state = found->second.state;
        report.stateEpoch = state.stateEpoch;
        if (state.startOffset >= Offset{0}) {
            const Rules rules;
            describe(Window(rules, state.startOffset, state.stateBatches), services_.env, report);
        }
    }
}

} // namespace vitrine::share
