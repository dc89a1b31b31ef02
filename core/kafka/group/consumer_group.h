#pragma once

#include "core/kafka/group/consumer_heartbeat.h"
#include "core/kafka/group/modern_group.h"

namespace vitrine::group {

class ConsumerUpdate;

/// The members of one group under the consumer protocol (KIP-848). While it migrates, some of them speak the
/// classic protocol: their requests are in consumer_classic.cpp.
class ConsumerGroup final : public ModernGroup {
public:
    using Record = ConsumerRecord;

    using ModernGroup::ModernGroup;

    GroupKind kind() const override { return Record::kind; }
    ConsumerGroup* asConsumer() override { return this; }
    GroupState state() const override;
    size_t size() const override { return state_.members.size(); }
    GroupReport report() const override;
    void replay(const GroupRecord& replayed) override;
    GroupRecords tombstones() const override { return state_.tombstones(); }
    void onChange(const Change& change, bool written) override;
    std::optional<std::set<std::string>> subscribedTopics() const override;
    ErrorCode validateCommit(const CommitAttempt& commit) override;
    ErrorCode validateFetch(const std::optional<std::string>& memberId, int32_t memberEpoch) const override;
    void join(protocol::JoinGroupRequest&& request, const Caller& caller, JoinReply reply) override;
    void sync(const protocol::SyncGroupRequest& request, SyncReply reply) override;
    ErrorCode heartbeat(const Identity& who) override;
    /// Administrators remove any member with it.
    std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) override;

    /// The request is valid and has a member id.
    Result<ConsumerPlan> plan(const protocol::ConsumerGroupHeartbeatRequest& request,
                              const Caller& caller) const;
    protocol::ConsumerGroupDescribeResponse::DescribedGroup describe() const;

private:
    std::set<std::string> memberIds() const override { return state_.memberIds(); }
    std::optional<MemberFacts> factsOf(const std::string& memberId) const override;
    int32_t epoch() const override { return state_.epoch; }
    std::string assignor() const override { return state_.assignor(); }
    GroupRecords without(const std::set<std::string>& ids) const override;
    /// If only classic members remain, the group becomes a classic one.
    Change removal(const std::set<std::string>& ids, Cause cause) const override;

    Result<HeartbeatPlan<protocol::JoinGroupResponse>> planJoin(const protocol::JoinGroupRequest& request,
                                                                const std::string& memberId,
                                                                const Caller& caller) const;
    Change finishJoin(ConsumerUpdate& update, const std::string& memberId) const;
    bool accepts(const protocol::JoinGroupRequest& request) const;
    /// A classic member, at its own generation.
    std::expected<const ConsumerMember*, ErrorCode> identifyClassic(const Identity& who) const;
    bool mustRejoin(const ConsumerMember& member) const;
    bool awaitsClassicJoin() const;

    ConsumerState state_{{id_}};
};

} // namespace vitrine::group
