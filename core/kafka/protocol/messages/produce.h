#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct ProduceResponse {
    static constexpr Version flexibleSince = 9;

    struct BatchIndexAndErrorMessage {
        int32_t batchIndex = 0;
        std::optional<std::string> batchIndexErrorMessage;

        void describe(auto& f) {
            f("BatchIndex", batchIndex, since(8));
            f("BatchIndexErrorMessage", batchIndexErrorMessage, since(8));
        }
    };

    struct LeaderIdAndEpoch {
        NodeId leaderId = noNode;
        LeaderEpoch leaderEpoch = noEpoch;

        void describe(auto& f) {
            f("LeaderId", leaderId, since(10));
            f("LeaderEpoch", leaderEpoch, since(10));
        }
        bool operator==(const LeaderIdAndEpoch&) const = default;
    };

    struct PartitionProduce {
        int32_t index = 0;
        ErrorCode errorCode = ErrorCode::None;
        Offset baseOffset{};
        int64_t logAppendTimeMs = -1;
        Offset logStartOffset = noOffset;
        std::vector<BatchIndexAndErrorMessage> recordErrors;
        std::optional<std::string> errorMessage;
        LeaderIdAndEpoch currentLeader;

        void describe(auto& f) {
            f("Index", index);
            f("ErrorCode", errorCode);
            f("BaseOffset", baseOffset);
            f("LogAppendTimeMs", logAppendTimeMs);
            f("LogStartOffset", logStartOffset, since(5));
            f("RecordErrors", recordErrors, since(8));
            f("ErrorMessage", errorMessage, since(8));
            f.tagged(0, "CurrentLeader", currentLeader, since(10));
        }
    };

    struct TopicProduce {
        std::string name;
        Uuid topicId;
        std::vector<PartitionProduce> partitionResponses;

        void describe(auto& f) {
            f("Name", name, between(0, 12));
            f("TopicId", topicId, since(13));
            f("PartitionResponses", partitionResponses);
        }
    };

    struct NodeEndpoint {
        NodeId nodeId{};
        std::string host;
        int32_t port = 0;
        std::optional<std::string> rack;

        void describe(auto& f) {
            f("NodeId", nodeId, since(10));
            f("Host", host, since(10));
            f("Port", port, since(10));
            f("Rack", rack, since(10));
        }
        bool operator==(const NodeEndpoint&) const = default;
    };

    std::vector<TopicProduce> responses;
    int32_t throttleTimeMs = 0;
    std::vector<NodeEndpoint> nodeEndpoints;

    void describe(auto& f) {
        f("Responses", responses);
        f("ThrottleTimeMs", throttleTimeMs);
        f.tagged(0, "NodeEndpoints", nodeEndpoints, since(10));
    }
};

struct ProduceRequest {
    using Response = ProduceResponse;
    static constexpr ApiKey apiKey = ApiKey::Produce;
    static constexpr Versions versions = between(3, 13);
    static constexpr Version flexibleSince = 9;

    struct PartitionProduceData {
        int32_t index = 0;
        Records records;
        VITRINE_IN_EVERY_VERSION(index, records)
    };

    struct TopicProduceData {
        std::string name;
        Uuid topicId;
        std::vector<PartitionProduceData> partitionData;

        void describe(auto& f) {
            f("Name", name, between(0, 12));
            f("TopicId", topicId, since(13));
            f("PartitionData", partitionData);
        }
    };

    std::optional<std::string> transactionalId;
    int16_t acks = 0;
    int32_t timeoutMs = 0;
    std::vector<TopicProduceData> topicData;
    VITRINE_IN_EVERY_VERSION(transactionalId, acks, timeoutMs, topicData)
};

} // namespace vitrine::protocol
