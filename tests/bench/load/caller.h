#pragma once

#include "core/events/sink.h"
#include "core/kafka/rpc/client.h"
#include "core/worlds/os/live_env.h"

#include <fmt/format.h>

namespace vitrine::load {

inline void requireNone(ErrorCode error) {
    if (error != ErrorCode::None) {
        throw std::runtime_error(fmt::format("the cluster answered with error {}", raw(error)));
    }
}

/// An event loop that sends requests, and counts those that await their answers.
class Caller final : EventSink {
public:
    static constexpr Duration patience = 60s;

    live::LiveEnv env{{}, *this};

    rpc::Client& connect(const Endpoint& node) { return clients_.emplace_back(env, node, "vitrine-load"); }

    template <typename Request>
    void send(rpc::Client& client, const Request& request, auto onResponse,
              protocol::Version version = Request::versions.max) {
        ++awaited_;
        client.send(
            request, patience,
            [this, onResponse](const rpc::Outcome<typename Request::Response>& response) mutable {
                --awaited_;
                onResponse(response.value());
            },
            version);
    }

    /// Waits for the response, and for all others.
    template <typename Request>
    typename Request::Response call(rpc::Client& client, const Request& request,
                                    protocol::Version version = Request::versions.max) {
        typename Request::Response answer;
        send(client, request, [&](const auto& response) { answer = response; }, version);
        settle();
        return answer;
    }

    /// Runs until at most `awaited` answers are missing.
    void settle(size_t awaited = 0) {
        env.loop().runUntil([&] { return awaited_ <= awaited; });
    }

    void wait(Duration time) {
        bool over = false;
        env.schedule(time, [&] { over = true; });
        env.loop().runUntil([&] { return over; });
    }

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    std::deque<rpc::Client> clients_;
    size_t awaited_ = 0;
};

} // namespace vitrine::load
