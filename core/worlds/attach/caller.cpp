#include "core/worlds/attach/caller.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/api_versions.h"

#include <fmt/format.h>

namespace vitrine::attach {

Caller::Caller(const Target& target)
    : env_(target), connections_(env_, {.bootstrap = target.bootstrap,
                                        .clientId = std::string(protocol::operatorClientId)}) {}

void Caller::interrupt() {
    env_.loop().post([this] { interrupted_ = true; });
}

void Caller::waitUntil(const std::function<bool()>& condition) {
    env_.loop().runUntil([&] { return interrupted_ || condition(); });
    if (interrupted_) {
        connections_.closeAll();
        throw Interrupted();
    }
}

void Caller::greet(const std::vector<Endpoint>& brokers) {
    size_t waiting = 0;
    for (const Endpoint& broker : brokers) {
        if (versions_.contains(broker) || failures_.contains(broker)) {
            continue;
        }
        ++waiting;
        const auto take = [this, &waiting,
                           broker](const rpc::Outcome<protocol::ApiVersionsResponse>& response) {
            --waiting;
            if (!response) {
                noteFailure(broker, response.error());
                return;
            }
            for (const auto& api : response->apiKeys) {
                versions_[broker][protocol::ApiKey{api.apiKey}] =
                    protocol::between(api.minVersion, api.maxVersion);
            }
        };
        connections_.to(broker).send(protocol::ApiVersionsRequest(), requestTimeout, take, 0);
    }
    waitUntil([&] { return waiting == 0; });
}

Result<protocol::Version> Caller::versionFor(const Endpoint& broker, protocol::ApiKey key,
                                             protocol::Versions usable) {
    if (const auto failure = failures_.find(broker); failure != failures_.end()) {
        return std::unexpected(failure->second);
    }
    const auto& known = versions_[broker];
    if (const auto served = known.find(key); served != known.end()) {
        if (const auto newest = std::min(served->second.max, usable.max);
            newest >= std::max(served->second.min, usable.min)) {
            return newest;
        }
    }
    return fail(ErrorCode::UnsupportedVersion,
                fmt::format("The broker at {} serves no version of {} that Vitrine sends.", broker.toString(),
                            protocol::apiName(key)));
}

std::unexpected<Error> Caller::noteFailure(const Endpoint& broker, rpc::Failure failure) {
    Error error = client::errorOf(failure, broker).error();
    if (const auto problem = env_.network().problemWith(broker)) {
        error = {.message = fmt::format("{}: {}", broker.toString(), *problem)};
    } else if (failure == rpc::Failure::Refused) {
        error.code = ErrorCode::BrokerNotAvailable;
    }
    // It may come back as another release.
    versions_.erase(broker);
    return std::unexpected(failures_[broker] = std::move(error));
}

} // namespace vitrine::attach
