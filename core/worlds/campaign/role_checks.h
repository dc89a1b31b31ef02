#pragma once

#include "core/worlds/campaign/rot.h"
#include "core/worlds/campaign/violations.h"

namespace vitrine::campaign {

/// That no role is held twice: a leader's in an epoch, a vote, and a partition's owner in a generation.
class RoleChecks {
public:
    explicit RoleChecks(Violations& violations) : violations_(violations) {}

    void onEvent(const Event& event);
    void onRot(const Rot& rot);
    void onReport(NodeId node, const NodeReport& report);
    void onAssignment(const workload::Assignment& assignment);

private:
    void checkLeader(Uuid topicId, const TopicPartition& partition, LeaderEpoch epoch, NodeId leader);

    Violations& violations_;
    std::map<std::tuple<Uuid, int32_t, LeaderEpoch>, NodeId> leaders_;
    /// Each voter's last vote that helped a leader to win.
    std::map<NodeId, std::pair<LeaderEpoch, NodeId>> votes_;
    /// Its stored vote was damaged, so it can only take care not to vote twice.
    NodeId forgetful_ = noNode;
    std::map<std::tuple<std::string, int32_t, TopicPartition>, std::string> owners_;
};

} // namespace vitrine::campaign
