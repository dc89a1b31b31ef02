#pragma once

#include "core/group/classic_group.h"
#include "core/group/records.h"
#include "core/protocol/messages/offset_commit.h"
#include "core/protocol/messages/offset_delete.h"

#include <deque>

namespace vitrine::group {

struct Group {
    Group(const std::string& id, Services& services, ClassicGroup::Owner& owner)
        : members(id, services, owner) {}

    ClassicGroup members;
    std::map<TopicPartition, protocol::OffsetCommitValue> offsets;
};

/// The groups of one partition of `__consumer_offsets`, while this broker leads it. Its state is that of the
/// log's end, so whatever is read from it or written to it is answered only once that is committed.
/// Callbacks may be called from within the call, or after the shard is gone.
class Shard final : ClassicGroup::Owner {
public:
    /// Starts loading.
    Shard(Services& services, int32_t partition, LeaderEpoch epoch);

    bool isLoaded() const { return loaded_; }
    void setEpoch(LeaderEpoch epoch);
    /// Tells waiting members to look elsewhere. Only the destructor may follow.
    void resign();

    const std::map<std::string, Group>& groups() const { return groups_; }
    Group* find(const std::string& group);
    Group& findOrCreate(const std::string& group);
    void awaitCommit(Callback<ErrorCode> done);
    void takeReports(std::vector<GroupReport>& reports);

    void commitOffsets(const protocol::OffsetCommitRequest& request, protocol::Version version,
                       Callback<const protocol::OffsetCommitResponse&> reply);
    void deleteOffsets(const protocol::OffsetDeleteRequest& request,
                       Callback<const protocol::OffsetDeleteResponse&> reply);
    void deleteGroup(const std::string& id, Callback<ErrorCode> done);
    void rewind(const std::string& id, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);
    void dropTopic(const std::string& topic);
    /// Removes offsets past their retention, and groups that have nothing left.
    void expire();

private:
    static constexpr size_t loadSliceBytes = size_t{256} * 1024;

    void store(const std::string& group, protocol::GroupMetadataValue value,
               Callback<ErrorCode> done) override;
    void markChanged(const std::string& group) override;

    void loadFrom(Offset offset);
    void finishLoading();
    ErrorCode append(const GroupRecords& records);
    /// Appends, replays and waits for the commit. If the log refuses the records, nothing changes.
    void write(const GroupRecords& records, Callback<ErrorCode> done);
    /// Takes the records of one batch.
    void replay(const GroupRecords& records);
    void replay(const OffsetRecord& record);
    void replay(const MembershipRecord& record);
    void dropOffsetsIf(const std::function<bool(const TopicPartition&)>& isGone);
    ErrorCode payDebts();
    GroupRecords expiredRecords(const std::string& id, const Group& group) const;

    Services& services_;
    int32_t partition_;
    LeaderEpoch epoch_;
    bool loaded_ = false;
    std::map<std::string, Group> groups_;
    std::set<std::string> changed_;
    std::set<std::string> deletedWhileLoading_;
    /// Tombstones of deleted topics that the log has refused so far. Nothing is written ahead of them.
    std::deque<GroupRecords> debts_;
    Timer loader_;
};

} // namespace vitrine::group
