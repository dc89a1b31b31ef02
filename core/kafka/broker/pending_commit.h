#pragma once

#include "core/env/env.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// A response that waits until the replicas of its partitions have caught up, or for its timeout.
template <typename Response>
class PendingCommit : public std::enable_shared_from_this<PendingCommit<Response>> {
public:
    PendingCommit(Env& env, rpc::Reply<Response> reply) : reply(std::move(reply)), timeout_(env) {}

    Response response;
    rpc::Reply<Response> reply;

    /// One more thing to wait for. Its outcome goes to `error`, a field of `response` that must not move.
    Callback<ErrorCode> expect(ErrorCode& error) {
        error = ErrorCode::RequestTimedOut;
        ++awaited_;
        return [self = this->shared_from_this(), &error](ErrorCode outcome) {
            error = outcome;
            self->countDown();
        };
    }

    /// Call it once, after the last `expect`.
    void sendWithin(Duration timeout) {
        if (awaited_ > 1) {
            timeout_.start(timeout, [this] { reply(response); });
        }
        countDown();
    }

private:
    void countDown() {
        if (--awaited_ == 0) {
            reply(response);
        }
    }

    Timer timeout_;
    size_t awaited_ = 1;
};

} // namespace vitrine::broker
