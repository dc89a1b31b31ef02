#pragma once

#include "core/kafka/raft/raft_node.h"

namespace vitrine::raft {

/// Sends a broker's requests to the active controller, and retries them when another node takes over.
/// Requests keep their order, so work that must not wait behind other work needs a channel of its own.
class ControllerChannel {
public:
    ControllerChannel(Env& env, const RaftNode& raft) : env_(env), raft_(raft), retry_(env), expiry_(env) {}

    /// `done` takes the response. Its `errorCode` is `RequestTimedOut` if no controller answered in time.
    template <typename Request, typename Done>
    void send(Request request, Duration timeout, Done done) {
        using Response = typename Request::Response;
        const auto finish = std::make_shared<Done>(std::move(done));
        const auto attempt = [this, request = std::move(request), finish](rpc::Client& client) {
            client.send(request, attemptTimeout, [this, finish](const rpc::Outcome<Response>& response) {
                if (!response || response->errorCode == ErrorCode::NotController) {
                    retryLater();
                } else {
                    takeFirst();
                    (*finish)(*response);
                }
            });
        };
        enqueue({env_.now() + timeout, attempt,
                 [finish] { (*finish)(Response{.errorCode = ErrorCode::RequestTimedOut}); }});
    }

    /// Call it when the quorum's leader may have changed.
    void onQuorumChanged();

private:
    static constexpr Duration attemptTimeout = 10s;

    struct Queued {
        Instant deadline;
        std::function<void(rpc::Client&)> attempt;
        Task giveUp;
    };

    void enqueue(Queued request);
    void sendFirst();
    void takeFirst();
    void retryLater();
    void expire();

    Env& env_;
    const RaftNode& raft_;
    std::deque<Queued> queue_;
    NodeId target_ = noNode;
    std::optional<rpc::Client> client_;
    Timer retry_;
    Timer expiry_;
    int64_t failures_ = 0;
};

} // namespace vitrine::raft
