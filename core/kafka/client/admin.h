#pragma once

#include "core/events/reports.h"
#include "core/kafka/client/retrier.h"
#include "core/kafka/client/topology.h"

namespace vitrine::client {

struct NewTopic {
    std::string name;
    /// For these two, -1 is the cluster's default.
    int32_t partitions = -1;
    int16_t replicationFactor = -1;
    Settings configs;
};

struct Coordinator {
    NodeId id = noNode;
    Endpoint endpoint;
};

struct GroupDescription {
    struct Member {
        std::string memberId;
        std::optional<std::string> instanceId;
        std::string clientId;
        /// Empty unless the group is a stable group of consumers.
        Partitions assignment;
    };

    /// Kafka's spelling, such as `Stable`.
    std::string state;
    std::string protocolType;
    std::vector<Member> members;
};

struct Placement {
    /// Those that are running.
    std::map<NodeId, Endpoint> brokers;
    /// Of the partition that was asked about. Empty if it does not exist.
    std::vector<NodeId> replicas;
};

struct ShareOffset {
    Offset start = noOffset;
    int64_t lag = -1;
};
using ShareOffsets = std::map<TopicPartition, ShareOffset>;

/// Kafka's resource types.
enum class ConfigOwner : int8_t { Topic = 2, Broker = 4, Group = 32 };
/// One without a value goes back to its default.
using ConfigChanges = std::map<std::string, std::optional<std::string>>;

/// For `listOffsets`, in place of a time.
inline constexpr Timestamp latestOffset = -1;
inline constexpr Timestamp earliestOffset = -2;

/// Each call retries through failovers for `callTimeout`. While no call is under way, it holds no connection.
class Admin {
public:
    Admin(Env& env, const ClientConfig& config);

    /// Done once each partition has a leader.
    void createTopic(const NewTopic& topic, Done<> done);
    /// Fails with `UnknownTopicOrPartition` for a topic that does not exist, as does `describeConfigs`.
    void deleteTopic(const std::string& topic, Done<> done);
    /// The values in effect, defaults included.
    void describeConfigs(const std::string& topic, Done<Settings> done);
    /// Never creates a topic.
    void describeTopics(std::set<std::string> topics, Done<Topology> done);
    /// The first offset at or after each time, or `noOffset` if no record is that late.
    void listOffsets(std::map<TopicPartition, Timestamp> times, Done<Offsets> done,
                     Isolation isolation = Isolation::ReadUncommitted);

    /// To that many in all.
    void growTopic(const std::string& topic, int32_t partitions, Done<> done);
    /// Asks any broker, unless `at` names one.
    void alterConfigs(ConfigOwner owner, const std::string& name, const ConfigChanges& changes, Done<> done,
                      const std::optional<Endpoint>& at = {});
    void describePlacement(const std::optional<TopicPartition>& partition, Done<Placement> done);
    /// The partitions that are being moved.
    void listReassignments(Done<Partitions> done);
    /// Done once the move has begun.
    void reassign(const TopicPartition& partition, const std::vector<NodeId>& replicas, Done<> done);
    /// Moves the log's start to its high watermark.
    void deleteAllRecords(const TopicPartition& partition, Done<> done);

    void findCoordinator(const std::string& group, Done<Coordinator> done);
    void findTransactionCoordinator(const std::string& transactionalId, Done<Coordinator> done);
    /// All that the group has committed.
    void fetchOffsets(const std::string& group, Done<Offsets> done);
    /// Fails with `GroupIdNotFound` for a group that does not exist, as does `deleteGroup`.
    void describeGroup(const std::string& group, Done<GroupDescription> done);
    void deleteGroup(const std::string& group, Done<> done);
    /// Where a share group's windows start, as stored, and how many records it has yet to finish. Those that
    /// have not begun have `noOffset`.
    void fetchShareOffsets(const std::string& group, Done<ShareOffsets> done);
    /// Fails with `GroupIdNotFound` for a group of another kind. Its `protocolType` is `share`.
    void describeShareGroup(const std::string& group, Done<GroupDescription> done);
    /// Takes static members out of a group. Those that are not in it are no error.
    void removeMembers(const std::string& group, const std::vector<std::string>& instanceIds, Done<> done);

private:
    template <typename T>
    void call(Callback<Done<T>> attempt, Done<T> done);
    /// For both, `read` makes a `Result<T>` of the response.
    template <typename T, typename Request, typename Read>
    void askAny(Request request, Done<T> done, Read read);
    template <typename T, typename Request, typename Read>
    void askCoordinator(const std::string& group, Request request, Done<T> done, Read read);

    /// The broker gives up before we do, so that we hear why.
    int32_t brokerTimeoutMs() const { return static_cast<int32_t>(toMilliseconds(requestTimeout_ * 3 / 4)); }
    void locateCoordinator(const std::string& group, Done<Coordinator> done);
    void awaitLeaders(const std::string& topic, Done<> done);
    void askLeaders(const Topology& topology, std::map<TopicPartition, Timestamp> times, Isolation isolation,
                    Offsets found, Done<Offsets> done);

    Duration requestTimeout_;
    Connections connections_;
    Retrier retrier_;
    int32_t calls_ = 0;
};

} // namespace vitrine::client
