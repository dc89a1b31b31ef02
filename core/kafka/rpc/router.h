#pragma once

#include "core/kafka/rpc/context.h"

#include <map>

namespace vitrine::protocol {
struct ApiVersionsResponse;
}

namespace vitrine::rpc {

class Connection;

/// The duty to answer one request. Until that is done, the connection's next request waits, as in Kafka.
/// So one that is dropped unanswered closes the connection, and the client tries again instead of hanging.
/// Once the connection has closed, every call does nothing.
class Responder {
public:
    Responder(std::weak_ptr<Connection> connection, Context context)
        : connection_(std::move(connection)), context_(std::move(context)) {}
    Responder(Responder&&) = default;
    Responder& operator=(Responder&& other) noexcept;
    ~Responder() { closeConnection(); }

    const Context& context() const { return context_; }
    /// Goes on to the next request without a response, as for acks=0.
    void sendNothing();
    void closeConnection();
    /// The context of the connection's later requests has it.
    void noteSoftware(const std::string& name, const std::string& version) const;

    bool isOpen() const { return !connection_.expired(); }
    /// If the client hangs up, the requests that it has sent behind this one are still served, up to the
    /// first that needs a reply. Writes with acks=0 would otherwise be lost just because this request had to
    /// wait.
    void outlastPeer() const;
    /// Ends that. While this request waits, a close is noticed even behind further requests.
    void watchForClose() const;
    void inject(InjectedError error) { context_.injected = std::move(error); }

    /// It takes the response in the connection's place, with a new responder, and may `finish` that later.
    using Detour = std::function<void(Outgoing, Responder)>;
    void divert(Detour detour) { detour_ = std::move(detour); }
    /// The writer has the response's header.
    protocol::Writer startResponse(protocol::Version version, bool flexible) const;
    void finish(Outgoing response);

private:
    std::weak_ptr<Connection> connection_;
    Context context_;
    Detour detour_;
};

template <typename Response>
class Reply : public Responder {
public:
    explicit Reply(Responder responder) : Responder(std::move(responder)) {}

    void operator()(const Response& response) { send(response, context().version); }

    void send(const Response& response, protocol::Version version) {
        protocol::Writer writer = startResponse(version, version >= Response::flexibleSince);
        writer.write(response);
        finish({writer.takePayload(), writer.firstError()});
    }
};

template <typename Request>
using ReplyTo = Reply<typename Request::Response>;

/// A request on its way to its handler.
struct Incoming {
    SharedBytes frame;
    /// The part of `frame` after the header.
    ByteView body;
    Responder responder;
};

/// The way of every request: through the policies, in order, and then to the handler of its API.
/// What ApiVersions advertises is derived from the handlers.
class Router {
public:
    /// Passes a request on to the next policy, or after the last to its handler.
    using Next = std::function<void(Incoming&&)>;
    /// It may pass the request on, now or later, or answer it, or drop it and so close its connection.
    using Policy = std::function<void(Incoming&&, const Next&)>;

    /// Starts with the handler of ApiVersions, and the policy that refuses what no handler serves.
    Router();
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    /// `handler` takes a `Request&&` and its `Reply`. Narrow `versions` to what really works.
    template <typename Request, typename Handler>
    void on(Handler handler, protocol::Versions versions = Request::versions) {
        routes_[Request::apiKey] = {
            versions, [handler = std::move(handler)](Incoming&& incoming) mutable {
                auto request = protocol::readBody<Request>(
                    incoming.body, incoming.responder.context().version, &incoming.frame);
                handler(std::move(request), ReplyTo<Request>(std::move(incoming.responder)));
            }};
    }

    /// For a handler that returns its response at once, from a `const Request&` and the `Context`.
    template <typename Request, typename Handler>
    void answer(Handler handler, protocol::Versions versions = Request::versions) {
        on<Request>(
            [handler = std::move(handler)](const Request& request, ReplyTo<Request> reply) mutable {
                reply(handler(request, reply.context()));
            },
            versions);
    }

    /// The level of each feature, as of the metadata up to `epoch`. The same levels keep their first epoch.
    void setFeatures(const std::map<std::string, int16_t>& levels, Offset epoch);
    /// From then on, a client that means to reach another node is told to bootstrap again (KIP-1242).
    void setIdentity(std::string clusterId, NodeId node) { identity_.emplace(std::move(clusterId), node); }

    void addPolicy(Policy policy) { policies_.push_back(std::move(policy)); }

    /// Reads the header, and sends the request on its way. Throws `DecodeError` for what cannot be served.
    void dispatch(SharedBytes frame, const std::shared_ptr<Connection>& connection);

private:
    struct Route {
        protocol::Versions versions;
        std::move_only_function<void(Incoming&&)> handle;
    };

    void pass(Incoming&& incoming, size_t policy);
    void refuseUnknownVersions(Incoming&& incoming, const Next& next) const;
    protocol::ApiVersionsResponse apiVersions(protocol::Version version) const;

    std::vector<Policy> policies_;
    std::map<protocol::ApiKey, Route> routes_;
    std::map<std::string, int16_t> features_;
    Offset featuresEpoch_ = noOffset;
    std::optional<std::pair<std::string, NodeId>> identity_;
};

} // namespace vitrine::rpc
