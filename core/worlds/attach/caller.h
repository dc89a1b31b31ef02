#pragma once

#include "core/kafka/client/connections.h"
#include "core/worlds/attach/client_env.h"

#include <list>

namespace vitrine::attach {

/// Asks brokers and waits for their answers, while the loop of its `env` goes on. Each request goes in the
/// newest version that its broker knows, and not before that broker's `throttle_time_ms` has passed.
class Caller {
public:
    /// Comes out of any wait after `interrupt`.
    struct Interrupted : std::runtime_error {
        Interrupted() : runtime_error("The cluster is detached.") {}
    };

    /// The error is `BrokerNotAvailable` if nothing listens there, and `NetworkException` if the broker
    /// closed the connection without a known reason.
    template <typename Request>
    using Answer = Result<typename Request::Response>;

    explicit Caller(const Target& target);

    ClientEnv& env() { return env_; }
    /// From any thread.
    void interrupt();
    void waitUntil(const std::function<bool()>& condition);

    /// All at once. A broker that failed to answer is not waited for again until `forgive`.
    template <typename Request>
    std::map<Endpoint, Answer<Request>> askEach(const std::map<Endpoint, Request>& requests,
                                                protocol::Versions usable = Request::versions) {
        std::vector<Endpoint> brokers;
        brokers.reserve(requests.size());
        for (const auto& [broker, request] : requests) {
            brokers.push_back(broker);
        }
        greet(brokers);
        std::map<Endpoint, Answer<Request>> answers;
        std::list<Timer> turns;
        for (const auto& [broker, request] : requests) {
            const auto version = versionFor(broker, Request::apiKey, usable);
            if (!version) {
                answers.emplace(broker, std::unexpected(version.error()));
                continue;
            }
            const auto take = [this, &answers, broker](rpc::Outcome<typename Request::Response> answer) {
                if constexpr (requires { answer->throttleTimeMs; }) {
                    throttledUntil_[broker] = env_.now() + Milliseconds(answer ? answer->throttleTimeMs : 0);
                }
                answers.emplace(broker, answer ? Answer<Request>(std::move(*answer))
                                               : noteFailure(broker, answer.error()));
            };
            // A broker that throttles reads nothing meanwhile (KIP-219), and so would seem to be silent.
            turns.emplace_back(env_).start(std::max(throttledUntil_[broker], env_.now()) - env_.now(),
                                           [this, to = broker, &asked = request, take, version = *version] {
                                               connections_.to(to).send(asked, requestTimeout, take, version);
                                           });
        }
        waitUntil([&] { return answers.size() == requests.size(); });
        return answers;
    }

    template <typename Request>
    Answer<Request> ask(const Endpoint& broker, const Request& request,
                        protocol::Versions usable = Request::versions) {
        return std::move(askEach(std::map{std::pair(broker, request)}, usable).begin()->second);
    }

    /// Learns the versions of those that it has not met, all at once.
    void greet(const std::vector<Endpoint>& brokers);
    /// As far as is known since it was greeted.
    bool serves(const Endpoint& broker, protocol::ApiKey key, protocol::Versions usable) {
        return versionFor(broker, key, usable).has_value();
    }
    void forgive() { failures_.clear(); }

private:
    static constexpr Duration requestTimeout = 5s;

    Result<protocol::Version> versionFor(const Endpoint& broker, protocol::ApiKey key,
                                         protocol::Versions usable);
    std::unexpected<Error> noteFailure(const Endpoint& broker, rpc::Failure failure);

    ClientEnv env_;
    client::Connections connections_;
    std::map<Endpoint, std::map<protocol::ApiKey, protocol::Versions>> versions_;
    std::map<Endpoint, Error> failures_;
    std::map<Endpoint, Instant> throttledUntil_;
    bool interrupted_ = false;
};

} // namespace vitrine::attach
