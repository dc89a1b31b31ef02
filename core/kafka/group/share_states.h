#pragma once

#include "core/kafka/group/coordinator.h"
#include "core/kafka/group/share_roster.h"
#include "core/kafka/protocol/messages/share_state.h"

#include <deque>

namespace vitrine::group {

/// Creates, resets and deletes the state that share groups have with the share coordinators. Each job has
/// three steps: the group's log takes the intention, the share coordinators are asked, and the log takes what
/// they did.
///
/// A group's jobs take turns. If a deletion could cross an initialization, the group might be left with a
/// partition that it takes for initialized, but that has no state and can never be read.
class ShareStates {
public:
    using Starts = std::map<PartitionId, Offset>;
    /// The partitions for which a share coordinator refused.
    using Failures = std::map<PartitionId, Error>;
    /// Nothing for a topic of which the group has no state.
    using Deleted = std::map<Uuid, std::optional<ErrorCode>>;

    explicit ShareStates(GroupCoordinator& coordinator) : coordinator_(coordinator) {}

    /// After each heartbeat, which is also how a failure is retried, even by the next coordinator.
    void initializeMissing(const std::string& group);
    /// For a group without members. It is created if need be.
    void alter(const std::string& group, Starts starts, Callback<Result<Failures>> done);
    /// Its members keep running.
    void rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);
    /// For a group without members. The result is nothing if the group has never had any state.
    void deleteTopics(const std::string& group, std::set<Uuid> topics,
                      Callback<Result<std::optional<Deleted>>> done);
    /// The group goes only after all its state, so that a new one of that id starts afresh.
    void deleteGroup(const std::string& group, Callback<ErrorCode> done);

private:
    enum class Purpose : uint8_t { Subscription, Alter, Rewind };

    /// Runs `job` once the group's earlier jobs are done. It takes the callback that ends its turn.
    template <typename Outcome, typename Job>
    void inTurn(const std::string& group, Callback<Outcome> done, Job job);
    void endTurn(const std::string& group);

    void setStarts(const std::string& group, const Starts& starts, Purpose purpose,
                   Callback<Result<Failures>> done);
    void markInitialized(const std::string& group,
                         const protocol::InitializeShareGroupStateResponse& response,
                         Callback<Result<Failures>> done);
    void moveStarts(const std::string& group, const Starts& starts, Callback<Result<>> done);
    /// All topics, if none are given.
    void remove(const std::string& group, const std::optional<std::set<Uuid>>& topics,
                Callback<Result<std::optional<Deleted>>> done);
    void markDeleted(const std::string& group, Deleted deleted,
                     Callback<Result<std::optional<Deleted>>> done);

    GroupCoordinator& coordinator_;
    /// For each group with a job under way, those that wait. A connection has one request at a time.
    std::map<std::string, std::deque<Task>> turns_;
    Lifetime lifetime_;
};

} // namespace vitrine::group
