#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::txn {

/// Connections to the brokers, this one included.
class Peers {
public:
    Peers(Env& env, const metadata::Image& image) : env_(env), image_(image) {}

    /// For a registered broker.
    rpc::Client& operator[](NodeId broker) {
        const Endpoint& endpoint = image_.broker(broker)->interBrokerEndpoint();
        return clients_.try_emplace(endpoint, env_, endpoint, std::string(protocol::transactionsClientId))
            .first->second;
    }

private:
    Env& env_;
    const metadata::Image& image_;
    std::map<Endpoint, rpc::Client> clients_;
};

} // namespace vitrine::txn
