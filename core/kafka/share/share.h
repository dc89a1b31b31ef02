#pragma once

#include "core/kafka/share/persister.h"
#include "core/kafka/share/services.h"

namespace vitrine::replica {
class Partition;
}
namespace vitrine::rpc {
class Router;
class Server;
} // namespace vitrine::rpc

namespace vitrine::share {

/// One broker's part in share groups (KIP-932), apart from their membership. As a partition's leader it hands
/// out records under locks. As a share coordinator it stores what became of them.
class Share {
public:
    explicit Share(Services services);
    ~Share();

    Persister& persister();
    /// ShareFetch, ShareAcknowledge and the five requests of the share coordinator. It watches the server's
    /// connections, so it must outlive the server.
    void serve(rpc::Router& router, rpc::Server& server);
    /// For every replica, whatever its topic.
    void onLeadershipChanged(const replica::Partition& partition);
    /// After the replicas have applied it.
    void apply(const metadata::Delta& delta);
    /// Adds the `sharePartitions` and `shareStates` that changed since the last call.
    void report(NodeReport& report);
    /// Lets go of every partition, and destroys the persister. The server must serve nothing afterwards.
    void stop();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace vitrine::share
