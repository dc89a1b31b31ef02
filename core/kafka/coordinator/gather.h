#pragma once

#include "core/kafka/rpc/router.h"

namespace vitrine::coordinator {

/// The response to a request that names several keys. It is sent once the shard of each has answered.
template <typename Response>
struct Gathered {
    rpc::Reply<Response> reply;
    size_t missing = 0;
    Response response;

    void countDown() {
        if (--missing == 0) {
            reply(response);
        }
    }
};

template <typename Response>
std::shared_ptr<Gathered<Response>> gather(size_t parts, rpc::Reply<Response> reply) {
    if (parts == 0) {
        reply({});
    }
    return std::make_shared<Gathered<Response>>(std::move(reply), parts);
}

} // namespace vitrine::coordinator
