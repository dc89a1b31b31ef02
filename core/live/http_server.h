#pragma once

#include "core/live/sockets.h"
#include "core/registry/rest_api.h"
#include <set>

namespace vitrine::live {

/// HTTP for the registry and the metrics. No web page can use it: it refuses each request that has an
/// `Origin` or a `Host` that it does not know.
class HttpServer {
public:
    struct Response {
        int status = 200;
        std::string contentType;
        std::string body;
    };

    /// Dropping the callback closes the connection.
    using Handler = Callback<registry::Request, Callback<Response>>;

    /// `hosts` count besides the loopback's names.
    HttpServer(Env& env, Sockets& sockets, std::set<std::string> hosts, Handler handle);
    ~HttpServer();

    Result<> listen(const Endpoint& endpoint);

    static Response responseOf(const registry::Reply& reply);

private:
    class Connection;

    Env& env_;
    Sockets& sockets_;
    std::set<std::string> hosts_;
    Handler handle_;
    std::vector<std::unique_ptr<Listener>> listeners_;
    std::set<std::shared_ptr<Connection>> connections_;
};

} // namespace vitrine::live
