#pragma once

#include "core/observe/view/fold.h"

namespace vitrine::attach {

/// All that Kafka's protocol has told of a cluster. Where a broker is silent, its last word stands.
struct Survey {
    struct Node : cluster::updates::Discovered::Node {
        /// A broker that the metadata offers to clients, or a controller that the quorum's leader hears from.
        bool isPresent = false;
        bool answers = false;
        QuorumReport quorum;
        /// One that it has never told of ends at `noOffset`.
        std::map<TopicPartition, ReplicaReport> replicas;
        /// Those that it coordinates, and that hold back a partition.
        std::vector<TransactionReport> transactions;
    };

    struct Group {
        NodeId coordinator = noNode;
        GroupReport report;
        /// Of a share group, as its coordinator counts them. `report.offsets` has where its windows start.
        std::map<TopicPartition, int64_t> lags;
    };

    std::string clusterId;
    std::map<NodeId, Node> nodes;
    std::map<std::string, TopicReport> topics;
    /// The topics whose settings it has told.
    std::set<std::string> describedTopics;
    std::map<std::string, Group> groups;
    /// These two are as in `Attachment`.
    Settings settings;
    std::vector<std::string> problems;
};

/// What brings a fold from one survey to the next. `round` counts them.
std::vector<cluster::Update> updatesBetween(const Survey& before, const Survey& after, Timestamp now,
                                            int32_t round);

/// Without their ids and times.
std::vector<Event> eventsBetween(const Survey& before, const Survey& after);

} // namespace vitrine::attach
