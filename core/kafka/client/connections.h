#pragma once

#include "core/kafka/client/config.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::client {

/// The version that is sent of each request. Kafka serves all since 3.3, but for those of transactions
/// (KIP-890) and of the consumer protocol (KIP-848), which need 4.0, and of share groups, which need 4.2.
protocol::Version versionOf(protocol::ApiKey key);

std::unexpected<Error> errorOf(rpc::Failure failure, const Endpoint& broker);

/// At most one connection to each broker, made on first use. A broker serves each one request at a time.
class Connections {
public:
    Connections(Env& env, const ClientConfig& config);

    /// `done` takes a `Result<Request::Response>`; its errors are the network's, and all are retriable.
    /// The broker may hold the request for `wait` before `requestTimeout` starts to count.
    template <typename Request>
    void send(const Endpoint& broker, const Request& request, Done<typename Request::Response> done,
              Duration wait = 0s, protocol::Version version = versionOf(Request::apiKey)) {
        using Response = typename Request::Response;
        to(broker).send(
            request, wait + timeout_,
            [broker, done = std::move(done)](rpc::Outcome<Response> outcome) mutable {
                done(outcome ? Result<Response>(std::move(*outcome)) : errorOf(outcome.error(), broker));
            },
            version);
    }

    rpc::Client& to(const Endpoint& broker);
    /// Drops the callbacks of what is in flight.
    void closeAll() { clients_.clear(); }

    /// For requests that any broker can serve. It stays the same until `moveOnFrom`.
    const Endpoint& any() const { return candidates_[current_]; }
    void moveOnFrom(const Endpoint& broker);
    /// Makes a broker that was not among the bootstrap servers a candidate for `any`.
    void learn(const Endpoint& broker);

private:
    Env& env_;
    std::string clientId_;
    Duration timeout_;
    std::vector<Endpoint> candidates_;
    size_t current_ = 0;
    std::map<Endpoint, rpc::Client> clients_;
};

/// The entry for `topic` in a request whose partitions are added topic by topic.
template <typename Entry>
Entry& entryFor(std::vector<Entry>& entries, std::string Entry::* name, const std::string& topic) {
    if (entries.empty() || entries.back().*name != topic) {
        entries.emplace_back().*name = topic;
    }
    return entries.back();
}

} // namespace vitrine::client
