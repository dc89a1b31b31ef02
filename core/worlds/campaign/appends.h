#pragma once

#include "core/events/reports.h"
#include "core/kafka/group/records.h"

#include <map>
#include <set>

namespace vitrine::campaign {

/// Every record that any broker ever appended to some topics, as seen at its disk, and which of them the
/// latest leaders' logs have kept. A record that retention or compaction has removed counts as kept.
class Appends {
public:
    struct Copy {
        /// The broker that appended it first.
        NodeId leader = noNode;
        std::string tag;
        /// Only of a transaction's records and its marker.
        ProducerId transaction = noProducer;
        /// Of a marker.
        std::optional<bool> commits;
        /// Of a group's position.
        std::optional<group::OffsetRecord> position;
        bool isRewind = false;
        /// Retention removed it while it was kept, so no later fault can lose it.
        bool isExpired = false;
    };

    struct Partition {
        /// An offset and an epoch name one record for good.
        std::map<std::pair<Offset, LeaderEpoch>, Copy> copies;
        /// Of the latest leader's log: where each epoch starts, and its end.
        std::map<Offset, LeaderEpoch> epochs;
        Offset start{};
        Offset end{};
        LeaderEpoch leaderEpoch = noEpoch;
        /// What `epochs` was under each leader.
        std::map<LeaderEpoch, std::map<Offset, LeaderEpoch>> epochsOfLeaders;
        /// The last that each leader has reported.
        std::map<LeaderEpoch, Offset> highWatermarks;
        /// Where the first record of each epoch was appended.
        std::map<LeaderEpoch, Offset> firstOffsets;

        const Copy* find(Offset offset, LeaderEpoch epoch) const;
        bool isKept(Offset offset, LeaderEpoch epoch) const;
        /// Whether some leader let consumers have it, though a later one may lack it.
        bool wasVisible(Offset offset, LeaderEpoch epoch) const;
        /// For a copy that is kept: whether the marker that ends its transaction is an abort.
        bool isAborted(Offset offset, const Copy& copy) const;
    };

    /// A group's position moves.
    struct Move {
        std::string group;
        TopicPartition partition;
        Offset from = noOffset;
        Offset to = noOffset;
        bool isRewind = false;
    };

    /// The groups' own topic is always among them.
    explicit Appends(std::set<std::string> topics);

    void onAppend(NodeId node, const std::string& path, ByteView bytes);
    void onReport(NodeId node, const ReplicaReport& replica);
    /// Some replica now starts there.
    void onLogStart(const TopicPartition& name, Offset start);

    const std::map<TopicPartition, Partition>& partitions() const { return partitions_; }
    /// By the records that are kept, in their order.
    std::vector<Move> moves() const;

private:
    std::set<std::string> topics_;
    std::map<TopicPartition, Partition> partitions_;
};

} // namespace vitrine::campaign
