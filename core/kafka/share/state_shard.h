#pragma once

#include "core/kafka/coordinator/shard.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/share_state_records.h"

namespace vitrine::share {

struct StateServices {
    Env& env;
    const metadata::Config& config;
    const metadata::Image& image;
    std::function<void()> onChanged;
};

struct StateRecord {
    protocol::ShareStateKey key;
    /// With neither, it deletes the share-partition.
    std::variant<std::monostate, protocol::ShareSnapshotValue, protocol::ShareUpdateValue> value;
    /// Where it lies in the log.
    Offset offset{};
};

/// The share-partitions in one partition of `__share_group_state`. Each has a snapshot, and then updates
/// that only say what changed. Since an update does not replace the one before, the topic cannot be
/// compacted. Instead the shard deletes all that lies before the oldest snapshot that it still needs.
class StateShard final : public coordinator::Shard<StateRecord> {
public:
    using Key = protocol::ShareStateKey;
    template <typename Result>
    using Decision = coordinator::Decision<StateRecord, Result>;

    StateShard(StateServices& services, std::unique_ptr<coordinator::PartitionWriter> partition);

    Decision<protocol::ShareStateResult> initialize(const Key& key,
                                                    const protocol::InitializeStateData& data);
    Decision<protocol::ReadStateResult> read(const Key& key, const protocol::ReadStateData& data);
    Decision<protocol::ShareStateResult> update(const Key& key, const protocol::WriteStateData& data);
    Decision<protocol::ShareStateResult> remove(const Key& key, const protocol::DeleteStateData& data);
    Decision<protocol::ReadStateSummaryResult> summarize(const Key& key, const protocol::ReadStateData& data);

    void forgetDeletedTopics();
    /// Adds those that changed since the last call.
    void report(std::vector<SharePartitionReport>& reports);

private:
    using Batch = coordinator::Batch<StateRecord>;

    struct Entry {
        protocol::ShareSnapshotValue state;
        /// The highest that was seen. A new start offset resets the one in `state`.
        LeaderEpoch leaderEpoch{};
        Offset snapshotOffset{};
        int32_t updates = 0;
        /// For reports, which may come after the topic is gone.
        std::string topic;
    };

    coordinator::KeyValue encode(const StateRecord& record) const override;
    std::optional<StateRecord> decode(const protocol::Record& record) const override;
    void replay(const Batch& batch) override;
    void onLoaded() override;

    /// Why a request is refused. The epochs are those that it names.
    Result<> admit(const Key& key, std::optional<LeaderEpoch> leader,
                   std::optional<int32_t> stateEpoch) const;
    Batch batchOf(const Key& key, decltype(StateRecord::value) value) const;
    Batch changeOf(const Key& key, const protocol::WriteStateData& data) const;
    void snapshotIdle();
    void prune();

    StateServices& services_;
    int64_t updatesPerSnapshot_;
    std::map<Key, Entry> entries_;
    /// With the name of the topic.
    std::map<Key, std::string> unreported_;
    Timer snapshotTimer_{services_.env};
    Timer pruneTimer_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::share
