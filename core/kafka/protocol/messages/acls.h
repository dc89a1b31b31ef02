#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeAclsResponse {
    static constexpr Version flexibleSince = 2;

    struct AclDescription {
        std::string principal;
        std::string host;
        int8_t operation = 0;
        int8_t permissionType = 0;
        VITRINE_IN_EVERY_VERSION(principal, host, operation, permissionType)
    };

    struct Resource {
        int8_t resourceType = 0;
        std::string resourceName;
        int8_t patternType = 3;
        std::vector<AclDescription> acls;
        VITRINE_IN_EVERY_VERSION(resourceType, resourceName, patternType, acls)
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<Resource> resources;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage, resources)
};

struct DescribeAclsRequest {
    using Response = DescribeAclsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeAcls;
    static constexpr Versions versions = between(1, 3);
    static constexpr Version flexibleSince = 2;

    int8_t resourceTypeFilter = 0;
    std::optional<std::string> resourceNameFilter;
    int8_t patternTypeFilter = 3;
    std::optional<std::string> principalFilter;
    std::optional<std::string> hostFilter;
    int8_t operation = 0;
    int8_t permissionType = 0;
    VITRINE_IN_EVERY_VERSION(resourceTypeFilter, resourceNameFilter, patternTypeFilter, principalFilter,
                             hostFilter, operation, permissionType)
};

struct CreateAclsResponse {
    static constexpr Version flexibleSince = 2;

    struct AclCreationResult {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        VITRINE_IN_EVERY_VERSION(errorCode, errorMessage)
    };

    int32_t throttleTimeMs = 0;
    std::vector<AclCreationResult> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
};

struct CreateAclsRequest {
    using Response = CreateAclsResponse;
    static constexpr ApiKey apiKey = ApiKey::CreateAcls;
    static constexpr Versions versions = between(1, 3);
    static constexpr Version flexibleSince = 2;

    struct AclCreation {
        int8_t resourceType = 0;
        std::string resourceName;
        int8_t resourcePatternType = 3;
        std::string principal;
        std::string host;
        int8_t operation = 0;
        int8_t permissionType = 0;
        VITRINE_IN_EVERY_VERSION(resourceType, resourceName, resourcePatternType, principal, host, operation,
                                 permissionType)
    };

    std::vector<AclCreation> creations;
    VITRINE_IN_EVERY_VERSION(creations)
};

struct DeleteAclsResponse {
    static constexpr Version flexibleSince = 2;

    struct MatchingAcl {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        int8_t resourceType = 0;
        std::string resourceName;
        int8_t patternType = 3;
        std::string principal;
        std::string host;
        int8_t operation = 0;
        int8_t permissionType = 0;
        VITRINE_IN_EVERY_VERSION(errorCode, errorMessage, resourceType, resourceName, patternType, principal,
                                 host, operation, permissionType)
    };

    struct FilterResult {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::vector<MatchingAcl> matchingAcls;
        VITRINE_IN_EVERY_VERSION(errorCode, errorMessage, matchingAcls)
    };

    int32_t throttleTimeMs = 0;
    std::vector<FilterResult> filterResults;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, filterResults)
};

struct DeleteAclsRequest {
    using Response = DeleteAclsResponse;
    static constexpr ApiKey apiKey = ApiKey::DeleteAcls;
    static constexpr Versions versions = between(1, 3);
    static constexpr Version flexibleSince = 2;

    struct Filter {
        int8_t resourceTypeFilter = 0;
        std::optional<std::string> resourceNameFilter;
        int8_t patternTypeFilter = 3;
        std::optional<std::string> principalFilter;
        std::optional<std::string> hostFilter;
        int8_t operation = 0;
        int8_t permissionType = 0;
        VITRINE_IN_EVERY_VERSION(resourceTypeFilter, resourceNameFilter, patternTypeFilter, principalFilter,
                                 hostFilter, operation, permissionType)
    };

    std::vector<Filter> filters;
    VITRINE_IN_EVERY_VERSION(filters)
};

} // namespace vitrine::protocol
