#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct TokenPrincipal {
    std::string principalType;
    std::string principalName;
    VITRINE_IN_EVERY_VERSION(principalType, principalName)
};

struct CreateDelegationTokenResponse {
    static constexpr Version flexibleSince = 2;

    ErrorCode errorCode = ErrorCode::None;
    std::string principalType;
    std::string principalName;
    std::string tokenRequesterPrincipalType;
    std::string tokenRequesterPrincipalName;
    int64_t issueTimestampMs = -1;
    int64_t expiryTimestampMs = -1;
    int64_t maxTimestampMs = -1;
    std::string tokenId;
    Blob hmac;
    int32_t throttleTimeMs = 0;

    void describe(auto& f) {
        f("ErrorCode", errorCode);
        f("PrincipalType", principalType);
        f("PrincipalName", principalName);
        f("TokenRequesterPrincipalType", tokenRequesterPrincipalType, since(3));
        f("TokenRequesterPrincipalName", tokenRequesterPrincipalName, since(3));
        f("IssueTimestampMs", issueTimestampMs);
        f("ExpiryTimestampMs", expiryTimestampMs);
        f("MaxTimestampMs", maxTimestampMs);
        f("TokenId", tokenId);
        f("Hmac", hmac);
        f("ThrottleTimeMs", throttleTimeMs);
    }
};

struct CreateDelegationTokenRequest {
    using Response = CreateDelegationTokenResponse;
    static constexpr ApiKey apiKey = ApiKey::CreateDelegationToken;
    static constexpr Versions versions = between(1, 3);
    static constexpr Version flexibleSince = 2;

    std::optional<std::string> ownerPrincipalType;
    std::optional<std::string> ownerPrincipalName;
    std::vector<TokenPrincipal> renewers;
    int64_t maxLifetimeMs = 0;

    void describe(auto& f) {
        f("OwnerPrincipalType", ownerPrincipalType, since(3));
        f("OwnerPrincipalName", ownerPrincipalName, since(3));
        f("Renewers", renewers);
        f("MaxLifetimeMs", maxLifetimeMs);
    }
};

/// To renewing and to expiring.
struct TokenExpiryResponse {
    static constexpr Version flexibleSince = 2;

    ErrorCode errorCode = ErrorCode::None;
    int64_t expiryTimestampMs = -1;
    int32_t throttleTimeMs = 0;
    VITRINE_IN_EVERY_VERSION(errorCode, expiryTimestampMs, throttleTimeMs)
};

struct RenewDelegationTokenRequest {
    using Response = TokenExpiryResponse;
    static constexpr ApiKey apiKey = ApiKey::RenewDelegationToken;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 2;

    Blob hmac;
    int64_t renewPeriodMs = 0;
    VITRINE_IN_EVERY_VERSION(hmac, renewPeriodMs)
};

struct ExpireDelegationTokenRequest {
    using Response = TokenExpiryResponse;
    static constexpr ApiKey apiKey = ApiKey::ExpireDelegationToken;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 2;

    Blob hmac;
    int64_t expiryTimePeriodMs = 0;
    VITRINE_IN_EVERY_VERSION(hmac, expiryTimePeriodMs)
};

struct DescribeDelegationTokenResponse {
    static constexpr Version flexibleSince = 2;

    struct DescribedDelegationToken {
        std::string principalType;
        std::string principalName;
        std::string tokenRequesterPrincipalType;
        std::string tokenRequesterPrincipalName;
        int64_t issueTimestamp = 0;
        int64_t expiryTimestamp = 0;
        int64_t maxTimestamp = 0;
        std::string tokenId;
        Blob hmac;
        std::vector<TokenPrincipal> renewers;

        void describe(auto& f) {
            f("PrincipalType", principalType);
            f("PrincipalName", principalName);
            f("TokenRequesterPrincipalType", tokenRequesterPrincipalType, since(3));
            f("TokenRequesterPrincipalName", tokenRequesterPrincipalName, since(3));
            f("IssueTimestamp", issueTimestamp);
            f("ExpiryTimestamp", expiryTimestamp);
            f("MaxTimestamp", maxTimestamp);
            f("TokenId", tokenId);
            f("Hmac", hmac);
            f("Renewers", renewers);
        }
    };

    ErrorCode errorCode = ErrorCode::None;
    std::vector<DescribedDelegationToken> tokens;
    int32_t throttleTimeMs = 0;
    VITRINE_IN_EVERY_VERSION(errorCode, tokens, throttleTimeMs)
};

struct DescribeDelegationTokenRequest {
    using Response = DescribeDelegationTokenResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeDelegationToken;
    static constexpr Versions versions = between(1, 3);
    static constexpr Version flexibleSince = 2;

    std::optional<std::vector<TokenPrincipal>> owners;
    VITRINE_IN_EVERY_VERSION(owners)
};

} // namespace vitrine::protocol
