#pragma once

#include "core/kafka/group/modern_group.h"
#include "core/kafka/group/streams/heartbeat.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"

namespace vitrine::group {

/// The threads of one Kafka Streams application (KIP-1071). The coordinator holds their topology, creates
/// its internal topics, and assigns its tasks. Kafka's state NotReady is reported as PreparingRebalance.
class StreamsGroup final : public ModernGroup {
public:
    using Record = StreamsRecord;
    using ModernGroup::ModernGroup;

    GroupKind kind() const override { return GroupKind::Streams; }
    StreamsGroup* asStreams() override { return this; }
    GroupState state() const override;
    size_t size() const override { return state_.members.size(); }
    GroupReport report() const override;
    void replay(const GroupRecord& replayed) override;
    GroupRecords tombstones() const override;
    void onLoaded() override;
    std::optional<std::set<std::string>> subscribedTopics() const override;
    ErrorCode validateCommit(const CommitAttempt& commit) override;
    ErrorCode validateFetch(const std::optional<std::string>& memberId, int32_t memberEpoch) const override;

    /// The request is valid, and its member joins or stays.
    Result<streams::Plan> plan(const streams::Heartbeat& request, const Caller& caller) const;
    /// Once that plan is written.
    void afterHeartbeat(const std::string& memberId, streams::Aftermath aftermath);
    /// A request to shut down takes effect at once.
    Result<HeartbeatPlan<streams::HeartbeatResponse>> planLeaving(const streams::Heartbeat& request);
    protocol::StreamsGroupDescribeResponse::DescribedGroup describe() const;

private:
    std::set<std::string> memberIds() const override { return state_.memberIds(); }
    std::optional<MemberFacts> factsOf(const std::string& memberId) const override;
    int32_t epoch() const override { return state_.epoch; }
    std::string assignor() const override;
    GroupRecords without(const std::set<std::string>& ids) const override;
    std::string stateName() const override;

    void assignAfterDelay();
    void createTopics();
    void onCreation(const std::string& topic, const Result<>& result);
    bool hasHeldSince(const streams::Member& member, const TopicPartition& input, int32_t memberEpoch) const;

    streams::State state_{{id_}};
    Timer initialDelay_{services_.env};
    /// After a topic was refused, until it may be asked for again.
    Timer creationPause_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::group
