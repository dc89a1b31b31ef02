#include "core/kafka/protocol/messages/acls.h"
#include "core/kafka/broker/apis.h"

namespace vitrine::broker {

using namespace protocol;

void serveAcls(rpc::Router& router) {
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

} // namespace vitrine::broker
