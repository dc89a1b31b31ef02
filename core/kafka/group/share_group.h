#pragma once

#include "core/kafka/group/modern_group.h"
#include "core/kafka/group/share_heartbeat.h"
#include "core/kafka/protocol/messages/share_group_describe.h"

namespace vitrine::group {

/// The members of one share group (KIP-932). It commits no offsets, and never expires.
class ShareGroup final : public ModernGroup {
public:
    using Record = ShareRecord;

    using ModernGroup::ModernGroup;

    GroupKind kind() const override { return Record::kind; }
    ShareGroup* asShare() override { return this; }
    /// Nobody stops for a rebalance, so it has no state for one.
    GroupState state() const override { return isVacant() ? GroupState::Empty : GroupState::Stable; }
    size_t size() const override { return roster_.members.size(); }
    GroupReport report() const override;
    void replay(const GroupRecord& replayed) override;
    GroupRecords tombstones() const override;
    std::optional<std::set<std::string>> subscribedTopics() const override { return roster_.topicNames(); }
    std::optional<Timestamp> retentionStart() const override { return std::nullopt; }
    ErrorCode validateCommit(const CommitAttempt& /*commit*/) override { return ErrorCode::GroupIdNotFound; }

    const ShareRoster& roster() const { return roster_; }
    /// The request is valid.
    Result<SharePlan> plan(const protocol::ShareGroupHeartbeatRequest& request, const Caller& caller) const;
    protocol::ShareGroupDescribeResponse::DescribedGroup describe() const;

private:
    std::set<std::string> memberIds() const override { return roster_.memberIds(); }
    std::optional<MemberFacts> factsOf(const std::string& memberId) const override;
    int32_t epoch() const override { return roster_.epoch; }
    std::string assignor() const override { return "simple"; }
    GroupRecords without(const std::set<std::string>& ids) const override;
    bool isSettled() const override;

    ShareRoster roster_{{id_}};
};

} // namespace vitrine::group
