#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeClusterResponse {
    static constexpr Version flexibleSince = 0;

    struct Broker {
        NodeId brokerId{};
        std::string host;
        int32_t port = 0;
        std::optional<std::string> rack;
        bool isFenced = false;

        void describe(auto& f) {
            f("BrokerId", brokerId);
            f("Host", host);
            f("Port", port);
            f("Rack", rack);
            f("IsFenced", isFenced, since(2));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    int8_t endpointType = 1;
    std::string clusterId;
    NodeId controllerId = noNode;
    std::vector<Broker> brokers;
    int32_t clusterAuthorizedOperations = INT32_MIN;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("EndpointType", endpointType, since(1));
        f("ClusterId", clusterId);
        f("ControllerId", controllerId);
        f("Brokers", brokers);
        f("ClusterAuthorizedOperations", clusterAuthorizedOperations);
    }
};

struct DescribeClusterRequest {
    using Response = DescribeClusterResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeCluster;
    static constexpr Versions versions = between(0, 2);
    static constexpr Version flexibleSince = 0;

    bool includeClusterAuthorizedOperations = false;
    int8_t endpointType = 1;
    bool includeFencedBrokers = false;

    void describe(auto& f) {
        f("IncludeClusterAuthorizedOperations", includeClusterAuthorizedOperations);
        f("EndpointType", endpointType, since(1));
        f("IncludeFencedBrokers", includeFencedBrokers, since(2));
    }
};

} // namespace vitrine::protocol
