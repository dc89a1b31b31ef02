#include "core/kafka/rpc/no_security.h"

#include "core/kafka/protocol/messages/acls.h"
#include "core/kafka/protocol/messages/delegation_tokens.h"

namespace vitrine::rpc {

using namespace protocol;

namespace {

void refuseAcls(Router& router) {
    static constexpr ErrorCode disabled = ErrorCode::SecurityDisabled;
    static constexpr auto why = "No Authorizer is configured on the broker";
    router.answer<DescribeAclsRequest>([](const auto&, const auto&) {
        return DescribeAclsResponse{.errorCode = disabled, .errorMessage = why};
    });
    router.answer<CreateAclsRequest>([](const CreateAclsRequest& request, const auto&) {
        CreateAclsResponse response;
        response.results.assign(request.creations.size(), {disabled, why});
        return response;
    });
    router.answer<DeleteAclsRequest>([](const DeleteAclsRequest& request, const auto&) {
        DeleteAclsResponse response;
        response.filterResults.assign(request.filters.size(), {disabled, why});
        return response;
    });
}

constexpr ErrorCode tokensNotAllowed = ErrorCode::DelegationTokenRequestNotAllowed;

// A token stands for whoever asked for it, so only a client that has authenticated may ask (KIP-48).
void refuseTokens(Router& router) {
    router.answer<CreateDelegationTokenRequest>([](const auto& request, const Context& context) {
        const size_t colon = context.principal.find(':');
        const TokenPrincipal requester{context.principal.substr(0, colon),
                                       context.principal.substr(colon + 1)};
        const TokenPrincipal owner =
            request.ownerPrincipalName.value_or("").empty()
                ? requester
                : TokenPrincipal{request.ownerPrincipalType.value_or(""), *request.ownerPrincipalName};
        return CreateDelegationTokenResponse{tokensNotAllowed, owner.principalType, owner.principalName,
                                             requester.principalType, requester.principalName};
    });
    const auto refuse = []<typename Request>(const Request&, const Context&) {
        return typename Request::Response{.errorCode = tokensNotAllowed};
    };
    router.answer<RenewDelegationTokenRequest>(refuse);
    router.answer<ExpireDelegationTokenRequest>(refuse);
    router.answer<DescribeDelegationTokenRequest>(refuse);
}

} // namespace

void serveWithoutSecurity(Router& router) {
    refuseAcls(router);
    refuseTokens(router);
}

} // namespace vitrine::rpc
