#pragma once

#include "core/kafka/protocol/request_header.h"

#include <map>

namespace vitrine::rpc {

class Connection;

/// Who sent a request, and in which version.
struct Context {
    protocol::ApiKey apiKey{};
    protocol::Version version = 0;
    int32_t correlationId = 0;
    std::string clientId;
    Endpoint peer;
    /// Where broker 1 is for this client, if that is not where it registered. The others are on the next
    /// ports.
    std::optional<Endpoint> firstBroker;

    Endpoint endpointOf(NodeId broker, const Endpoint& registered) const {
        return firstBroker
                   ? Endpoint{firstBroker->host, static_cast<uint16_t>(firstBroker->port + raw(broker) - 1)}
                   : registered;
    }
};

/// The duty to answer one request. Until that is done, the connection's next request waits, as in Kafka.
/// Once the connection has closed, every call does nothing. No call re-enters a handler.
class Responder {
public:
    Responder(std::weak_ptr<Connection> connection, Context context)
        : connection_(std::move(connection)), context_(std::move(context)) {}
    Responder(Responder&&) = default;
    Responder& operator=(Responder&&) = default;

    const Context& context() const { return context_; }
    /// Goes on to the next request without a response, as for acks=0.
    void sendNothing();
    void closeConnection();

protected:
    protocol::Writer startResponse(protocol::Version version, bool flexible) const;
    void finish(Payload frame);

private:
    std::weak_ptr<Connection> connection_;
    Context context_;
};

template <typename Response>
class Reply : public Responder {
public:
    explicit Reply(Responder responder) : Responder(std::move(responder)) {}

    void operator()(const Response& response) { send(response, context().version); }

    void send(const Response& response, protocol::Version version) {
        protocol::Writer writer = startResponse(version, version >= Response::flexibleSince);
        writer.write(response);
        finish(writer.takePayload());
    }
};

template <typename Request>
using ReplyTo = Reply<typename Request::Response>;

/// The handlers of one listener. What it advertises is derived from them.
class Router {
public:
    struct Route {
        protocol::Versions versions;
        Callback<ByteView, const SharedBytes&, Responder> handle;
    };

    /// Starts with the handler of ApiVersions.
    Router();
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    /// `handler` takes a `Request&&` and its `Reply`. Narrow `versions` to what really works.
    template <typename Request, typename Handler>
    void on(Handler handler, protocol::Versions versions = Request::versions) {
        routes_[Request::apiKey] = {
            versions, [handler = std::move(handler)](ByteView body, const SharedBytes& frame,
                                                     Responder responder) mutable {
                auto request = protocol::readBody<Request>(body, responder.context().version, &frame);
                handler(std::move(request), ReplyTo<Request>(std::move(responder)));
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

    struct Feature {
        std::string name;
        int16_t minLevel = 0;
        int16_t maxLevel = 0;
        /// 0 while the cluster has not turned it on.
        int16_t finalizedLevel = 0;
    };
    void setFeatures(std::vector<Feature> features, Offset epoch);

    /// Reads the header, and calls the handler. Throws `DecodeError` for what cannot be served.
    void dispatch(const SharedBytes& frame, const std::shared_ptr<Connection>& connection);

private:
    std::map<protocol::ApiKey, Route> routes_;
    std::vector<Feature> features_;
    Offset featuresEpoch_ = noOffset;
};

} // namespace vitrine::rpc
