#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

/// The bits of the operations on a cluster. Without an authorizer, everyone may do them all.
inline constexpr int32_t allClusterOperations = 0b1'1111'1010'0000;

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

    static constexpr int8_t ofBrokers = 1;
    static constexpr int8_t ofControllers = 2;

    bool includeClusterAuthorizedOperations = false;
    int8_t endpointType = ofBrokers;
    bool includeFencedBrokers = false;

    /// What an endpoint of this type has against the request.
    ErrorCode errorAt(int8_t type, Version version) const {
        if (endpointType == type) {
            return ErrorCode::None;
        }
        if (version == 0) {
            return ErrorCode::InvalidRequest;
        }
        const bool isKnown = endpointType == ofBrokers || endpointType == ofControllers;
        return isKnown ? ErrorCode::MismatchedEndpointType : ErrorCode::UnsupportedEndpointType;
    }

    void describe(auto& f) {
        f("IncludeClusterAuthorizedOperations", includeClusterAuthorizedOperations);
        f("EndpointType", endpointType, since(1));
        f("IncludeFencedBrokers", includeFencedBrokers, since(2));
    }
};

} // namespace vitrine::protocol
