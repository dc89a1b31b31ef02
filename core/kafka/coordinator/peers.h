#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/client.h"

namespace vitrine::coordinator {

/// Connections to the brokers, this one included.
class Peers {
public:
    Peers(Env& env, const metadata::Image& image, std::string_view clientId)
        : env_(env), image_(image), clientId_(clientId) {}

    /// For a registered broker.
    rpc::Client& operator[](NodeId broker) {
        const Endpoint& endpoint = image_.broker(broker)->interBrokerEndpoint();
        return clients_.try_emplace(endpoint, env_, endpoint, clientId_).first->second;
    }

private:
    Env& env_;
    const metadata::Image& image_;
    std::string clientId_;
    std::map<Endpoint, rpc::Client> clients_;
};

} // namespace vitrine::coordinator
