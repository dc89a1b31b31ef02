#pragma once

#include "core/data/registry/rest_api.h"
#include "core/events/client_notes.h"
#include "core/events/throttle.h"
#include "core/worlds/os/live_env.h"
#include <set>

namespace vitrine::live {

/// HTTP for the registry and the metrics. No web page can use it: it refuses each request that has an
/// `Origin` or a `Host` that it does not know. Users whom the gate refuses get only the metrics.
class HttpServer {
public:
    struct Response {
        int status = 200;
        std::string contentType;
        std::string body;
    };

    /// Dropping the callback closes the connection.
    using Handler = Callback<registry::Request, Callback<Response>>;

    /// `hosts` count besides the loopback's names. `onStranger` hears of each peer that speaks TLS or Kafka's
    /// protocol, while that is still connected.
    HttpServer(LiveEnv& env, std::set<std::string> hosts, Handler handle,
               Callback<const notes::Stranger&> onStranger);
    ~HttpServer();

    Result<> listen(const Endpoint& endpoint);

    static bool asksForMetrics(const registry::Request& request);
    static Response responseOf(const registry::Reply& reply);

private:
    class Connection;

    LiveEnv& env_;
    std::set<std::string> hosts_;
    Handler handle_;
    Callback<const notes::Stranger&> onStranger_;
    Throttle drops_;
    std::vector<std::unique_ptr<Listener>> listeners_;
    std::set<std::shared_ptr<Connection>> connections_;
};

} // namespace vitrine::live
