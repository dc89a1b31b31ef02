#include "core/kafka/rpc/router.h"

#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/rpc/server.h"

#include <fmt/format.h>

namespace vitrine::rpc {

using protocol::ApiKey;
using protocol::ApiVersionsRequest;
using protocol::ApiVersionsResponse;

namespace {

/// Letters and digits, with dots and dashes only between them.
bool isSoftwareLabel(std::string_view text) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
    constexpr std::string_view inner = ".-";
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos &&
           !inner.contains(text.front()) && !inner.contains(text.back());
}

} // namespace

Responder& Responder::operator=(Responder&& other) noexcept {
    closeConnection();
    connection_ = std::move(other.connection_);
    context_ = std::move(other.context_);
    detour_ = std::move(other.detour_);
    return *this;
}

void Responder::noteSoftware(const std::string& name, const std::string& version) const {
    if (const auto connection = connection_.lock()) {
        connection->origin.softwareName = name;
        connection->origin.softwareVersion = version;
    }
}

void Responder::watchForClose() const {
    if (const auto connection = connection_.lock()) {
        connection->watchForClose();
    }
}

void Responder::outlastPeer() const {
    if (const auto connection = connection_.lock()) {
        connection->outlastPeer();
    }
}

void Responder::sendNothing() {
    finish({});
}

void Responder::closeConnection() {
    if (const auto connection = std::exchange(connection_, {}).lock()) {
        connection->close();
    }
}

protocol::Writer Responder::startResponse(protocol::Version version, bool flexible) const {
    protocol::Writer writer(version, flexible);
    appendInteger(writer.out(), int32_t{0});
    appendInteger(writer.out(), context_.correlationId);
    // A client reads this one response before it knows which headers we speak.
    if (flexible && context_.apiKey != ApiKey::ApiVersions) {
        appendUnsignedVarint(writer.out(), 0);
    }
    return writer;
}

void Responder::finish(Outgoing response) {
    if (Detour detour = std::exchange(detour_, nullptr)) {
        detour(std::move(response), Responder(std::exchange(connection_, {}), context_));
    } else if (const auto connection = std::exchange(connection_, {}).lock()) {
        response.injected = context_.injected.has_value();
        connection->respond(std::move(response));
    }
}

Router::Router() {
    addPolicy(std::bind_front(&Router::refuseUnknownVersions, this));
    on<ApiVersionsRequest>([this](const ApiVersionsRequest& request, Reply<ApiVersionsResponse> reply) {
        const protocol::Version version = reply.context().version;
        if (version >= 3) {
            if (!isSoftwareLabel(request.clientSoftwareName) ||
                !isSoftwareLabel(request.clientSoftwareVersion) ||
                request.clusterId.has_value() != (request.nodeId != noNode)) {
                reply({.errorCode = ErrorCode::InvalidRequest});
                return;
            }
            reply.noteSoftware(request.clientSoftwareName, request.clientSoftwareVersion);
        }
        if (request.clusterId && identity_ && *identity_ != std::pair(*request.clusterId, request.nodeId)) {
            reply({.errorCode = ErrorCode::RebootstrapRequired});
            return;
        }
        reply(apiVersions(version));
    });
}

ApiVersionsResponse Router::apiVersions(protocol::Version version) const {
    ApiVersionsResponse response{.finalizedFeaturesEpoch = raw(featuresEpoch_)};
    for (const auto& [key, route] : routes_) {
        // Like Kafka 4, we list Produce from v0: older librdkafka stops compressing otherwise.
        const protocol::Version min = key == ApiKey::Produce ? protocol::Version{0} : route.versions.min;
        response.apiKeys.push_back({raw(key), min, route.versions.max});
    }
    for (const auto& [name, level] : features_) {
        // Only metadata.version is always on. Clients before v4 fail on a lowest level of zero.
        const int16_t lowest = name == "metadata.version" ? level : int16_t{0};
        if (lowest > 0 || version >= 4) {
            response.supportedFeatures.push_back({name, lowest, level});
        }
        response.finalizedFeatures.push_back({name, level, level});
    }
    return response;
}

void Router::setFeatures(const std::map<std::string, int16_t>& levels, Offset epoch) {
    if (levels != features_) {
        features_ = levels;
        featuresEpoch_ = epoch;
    }
}

void Router::dispatch(SharedBytes frame, const std::shared_ptr<Connection>& connection) {
    const auto [header, body] = protocol::splitRequest(frame.view());
    Context context{connection->origin, header.apiKey, header.version, header.correlationId,
                    header.clientId.value_or("")};
    connection->onRequest(context, frame, body);
    pass({std::move(frame), body, {connection, std::move(context)}}, 0);
}

void Router::pass(Incoming&& incoming, size_t policy) {
    if (policy < policies_.size()) {
        policies_[policy](std::move(incoming),
                          [this, policy](Incoming&& passed) { pass(std::move(passed), policy + 1); });
    } else {
        Route& route = routes_.at(incoming.responder.context().apiKey);
        route.handle(std::move(incoming));
    }
}

void Router::refuseUnknownVersions(Incoming&& incoming, const Next& next) const {
    const Context& context = incoming.responder.context();
    if (const auto route = routes_.find(context.apiKey);
        route != routes_.end() && route->second.versions.contains(context.version)) {
        next(std::move(incoming));
    } else if (context.apiKey == ApiKey::ApiVersions) {
        // A newer client asks in a version that we do not know. Every client can read version 0 (KIP-511).
        constexpr auto ours = ApiVersionsRequest::versions;
        Reply<ApiVersionsResponse>(std::move(incoming.responder))
            .send({.errorCode = ErrorCode::UnsupportedVersion,
                   .apiKeys = {{raw(ApiKey::ApiVersions), ours.min, ours.max}}},
                  0);
    } else {
        throw DecodeError(
            fmt::format("version {} of API {} is not served here", context.version, raw(context.apiKey)));
    }
}

} // namespace vitrine::rpc
