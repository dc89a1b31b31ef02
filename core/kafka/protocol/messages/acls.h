#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct DescribeAclsResponse {
    static constexpr Version flexibleSince = 2;

    struct AclDescription {
        std::string principal;
        std::string host;
        int8_t operation = 0;
        int8_t permissionType = 0;

        void describe(auto& f) {
            f("Principal", principal);
            f("Host", host);
            f("Operation", operation);
            f("PermissionType", permissionType);
        }
    };

    struct Resource {
        int8_t resourceType = 0;
        std::string resourceName;
        int8_t patternType = 3;
        std::vector<AclDescription> acls;

        void describe(auto& f) {
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("PatternType", patternType);
            f("Acls", acls);
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    std::vector<Resource> resources;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode);
        f("ErrorMessage", errorMessage);
        f("Resources", resources);
    }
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

    void describe(auto& f) {
        f("ResourceTypeFilter", resourceTypeFilter);
        f("ResourceNameFilter", resourceNameFilter);
        f("PatternTypeFilter", patternTypeFilter);
        f("PrincipalFilter", principalFilter);
        f("HostFilter", hostFilter);
        f("Operation", operation);
        f("PermissionType", permissionType);
    }
};

struct CreateAclsResponse {
    static constexpr Version flexibleSince = 2;

    struct AclCreationResult {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<AclCreationResult> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("Results", results);
    }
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

        void describe(auto& f) {
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("ResourcePatternType", resourcePatternType);
            f("Principal", principal);
            f("Host", host);
            f("Operation", operation);
            f("PermissionType", permissionType);
        }
    };

    std::vector<AclCreation> creations;

    void describe(auto& f) { f("Creations", creations); }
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

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("ResourceType", resourceType);
            f("ResourceName", resourceName);
            f("PatternType", patternType);
            f("Principal", principal);
            f("Host", host);
            f("Operation", operation);
            f("PermissionType", permissionType);
        }
    };

    struct FilterResult {
        ErrorCode errorCode = ErrorCode::None;
        std::optional<std::string> errorMessage;
        std::vector<MatchingAcl> matchingAcls;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("ErrorMessage", errorMessage);
            f("MatchingAcls", matchingAcls);
        }
    };

    int32_t throttleTimeMs = 0;
    std::vector<FilterResult> filterResults;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("FilterResults", filterResults);
    }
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

        void describe(auto& f) {
            f("ResourceTypeFilter", resourceTypeFilter);
            f("ResourceNameFilter", resourceNameFilter);
            f("PatternTypeFilter", patternTypeFilter);
            f("PrincipalFilter", principalFilter);
            f("HostFilter", hostFilter);
            f("Operation", operation);
            f("PermissionType", permissionType);
        }
    };

    std::vector<Filter> filters;

    void describe(auto& f) { f("Filters", filters); }
};

} // namespace vitrine::protocol
