#pragma once

#include "core/kafka/group/change.h"
#include "core/kafka/group/consumer_state.h"

namespace vitrine::group {

/// What a member that joins or stays does to a consumer group, whichever protocol it speaks. It works on a
/// copy of that member, and changes nothing. Call its steps in their order here.
class ConsumerUpdate {
public:
    /// `owned` is what the member says that it has, if it says.
    ConsumerUpdate(const ConsumerState& group, const Services& services, std::string memberId,
                   std::optional<PartitionIds> owned);

    Result<> checkRoom(const std::optional<std::string>& instanceId) const;
    /// It must be a member already.
    Result<> resume(const std::optional<std::string>& instanceId);
    /// It may be new, or take over a static member. That one must have left, unless `mayFence`.
    Result<> join(const std::optional<std::string>& instanceId, bool mayFence);
    Result<> setMetadata(protocol::ConsumerGroupMemberMetadataValue updated);
    /// Unless `topicsMayDiffer`, the group's topics are taken to be those of its hash.
    void updateEpoch(bool topicsMayDiffer);
    /// If the epoch has no assignment yet, and it is time for one.
    void updateTarget();
    void reconcile();

    const ConsumerMember& member() const { return member_; }
    /// The member as the group has it, or the static one that it takes over from. Null for a newcomer.
    const ConsumerState::Entry* former() const { return former_; }
    bool hasAssignmentForEpoch() const { return assignmentEpoch_ >= epoch_; }
    Change takeChange() { return std::move(change_); }

private:
    using SortedMembers = std::vector<std::pair<std::string_view, const ConsumerMember*>>;

    /// The log has no records under its id, or will have none once its predecessor's are deleted.
    bool isNew() const { return former_ == nullptr || takesOver_; }
    void write(std::string_view memberId, ConsumerRecord::Value value);
    void raiseEpoch();
    SortedMembers sortedMembers() const;
    static std::string assignorOf(const SortedMembers& members);
    std::vector<std::set<std::string>> namesOf(const SortedMembers& members) const;
    bool mayOwnAny(const PartitionIds& partitions) const;
    CurrentAssignment towardsTarget(const std::set<std::string>& topics) const;
    CurrentAssignment withOnly(const std::set<std::string>& topics) const;

    const ConsumerState& group_;
    const Services& services_;
    const std::string memberId_;
    const std::optional<PartitionIds> owned_;
    const ConsumerState::Entry* former_ = nullptr;
    bool takesOver_ = false;
    bool resubscribed_ = false;
    /// As in Kafka, what a new regular expression matches is assigned only at a later heartbeat.
    bool regexIsPending_ = false;
    ConsumerMember member_;
    int32_t epoch_;
    int32_t assignmentEpoch_;
    Change change_;
};

} // namespace vitrine::group
