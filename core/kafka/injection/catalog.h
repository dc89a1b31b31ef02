#pragma once

#include "core/kafka/rpc/request_fault.h"

#include <vector>

namespace vitrine::injection {

/// An API that brokers serve to clients, and what a fault can do with it.
struct FaultableApi {
    protocol::ApiKey key{};
    /// Whether `RequestFault::topic` and `RequestFault::group` can match it.
    bool namesTopics = false;
    bool namesGroups = false;
    /// All that Kafka may answer it with.
    std::vector<ErrorCode> errors;
    /// Where a response has error codes at several levels: those of `errors` that belong in the outermost.
    std::vector<ErrorCode> outerErrors;

    bool isOuter(ErrorCode error) const;
};

/// Those that applications use most come first.
const std::vector<FaultableApi>& faultableApis();
/// Null for one that brokers do not serve.
const FaultableApi* faultableApi(protocol::ApiKey key);

/// From Kafka's name for it, in any case, or from its number.
std::optional<ErrorCode> errorNamed(std::string_view name);

/// Refuses a fault that could never fire, or that no Kafka could cause. It does not check `broker`.
Result<> checkFault(const rpc::RequestFault& fault);

} // namespace vitrine::injection
