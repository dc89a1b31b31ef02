#pragma once

#include "core/env/env.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// A response that waits until the replicas of its partitions have caught up, or for its timeout, like
/// Kafka's `DelayedProduce`. The callbacks from `expect` keep it alive.
template <typename Response>
class PendingCommit : public std::enable_shared_from_this<PendingCommit<Response>> {
public:
    PendingCommit(Env& env, rpc::Reply<Response> reply) : reply(std::move(reply)), timeout_(env) {}

    Response response;
    rpc::Reply<Response> reply;

    /// One more partition to wait for. `answerIn` finds its answer in the response, which may still grow.
    template <typename Find>
    Callback<ErrorCode> expect(Find answerIn) {
        answerIn(response).errorCode = ErrorCode::RequestTimedOut;
        ++awaited_;
        return [self = this->shared_from_this(), answerIn](ErrorCode outcome) {
            answerIn(self->response).errorCode = outcome;
            if (--self->awaited_ == 0) {
                self->reply(self->response);
            }
        };
    }

    /// Call it once, after the last `expect`.
    void sendWithin(Duration timeout) {
        awaited_ == 0 ? reply(response) : timeout_.start(timeout, [this] { reply(response); });
    }

private:
    Timer timeout_;
    size_t awaited_ = 0;
};

} // namespace vitrine::broker
