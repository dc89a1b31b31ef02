#pragma once

#include "core/kafka/controller/partition_control.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::controller {

/// Finds a leader for partitions whose every eligible replica came back from a crash: the
/// "unclean recovery" of KIP-966. Kafka takes the last leader, which may have lost its tail. We
/// wait for them all, and take the longest log.
class LogRecovery {
public:
    LogRecovery(Env& env, MetadataWriter& writer, PartitionControl& partitions);

    /// Soon looks for such partitions, and asks their replicas where their logs end.
    void wake();

private:
    struct Recovery {
        Uuid topicId;
        int32_t partitionEpoch = 0;
        std::map<NodeId, std::pair<LeaderEpoch, Offset>> logEnds;
        /// Those whose logs are damaged, or shorter than they were.
        metadata::NodeIds suspects;
    };

    void ask();
    void onAnswer(NodeId broker, const rpc::Outcome<protocol::ListOffsetsResponse>& answer);
    void elect();

    Env& env_;
    MetadataWriter& writer_;
    PartitionControl& partitions_;
    Timer timer_;
    std::map<TopicPartition, Recovery> recoveries_;
    /// Those that have yet to answer.
    std::map<NodeId, rpc::Client> asked_;
    std::map<NodeId, BrokerEpoch> askedEpochs_;
};

} // namespace vitrine::controller
