#pragma once

#include "core/worlds/campaign/history.h"
#include "core/worlds/campaign/rot.h"
#include "core/worlds/campaign/violations.h"

namespace vitrine::campaign {

/// Reads each replica's files as it reports, and compares them with all that was ever committed.
class LogChecks {
public:
    /// Without `withTopics`, it checks only the metadata log by itself.
    LogChecks(sim::World& world, Violations& violations, std::set<std::string> compactedTopics,
              bool withTopics)
        : world_(world), violations_(violations), compactedTopics_(std::move(compactedTopics)),
          withTopics_(withTopics) {}

    void onEvent(const Event& event);
    /// That replica's files are not read while they have the flipped bit. Any copy of it is still found.
    void onRot(const Rot& rot);
    void onReport(NodeId node, const NodeReport& report);
    /// Reads the replica from its start. Its node must have reported all that it has done.
    void recheck(NodeId node, const ReplicaReport& replica);

private:
    /// How far one replica has been compared.
    struct Cursor {
        Uuid topicId;
        Offset next{};
        /// It has had all committed records before this, also before restarts.
        Offset held{};
        /// Where `next` is, while that file is still the segment.
        std::shared_ptr<File> file;
        int64_t position = 0;
        bool keysAreDue = false;
    };

    void check(NodeId node, const ReplicaReport& replica);
    void advance(NodeId node, const ReplicaReport& replica, History& history, Cursor& cursor);
    /// False to stop before this batch.
    bool take(NodeId node, const ReplicaReport& replica, History& history, Offset expected,
              protocol::BatchView batch);
    void checkKeys(NodeId node, const ReplicaReport& replica, const History& history, Offset end);
    /// From the one that holds `from`.
    std::vector<std::shared_ptr<File>> segmentsOf(NodeId node, const ReplicaReport& replica, Offset from);

    sim::World& world_;
    Violations& violations_;
    std::set<std::string> compactedTopics_;
    bool withTopics_;
    std::map<std::pair<NodeId, std::string>, Rot> rots_;
    std::map<std::pair<Uuid, int32_t>, History> histories_;
    std::map<NodeId, std::map<TopicPartition, Cursor>> cursors_;
};

} // namespace vitrine::campaign
