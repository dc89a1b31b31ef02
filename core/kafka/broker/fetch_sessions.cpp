#include "core/kafka/broker/fetch_sessions.h"

namespace vitrine::broker {

using namespace protocol;

FetchSessions::FetchSessions(const Services& services)
    : services_(services), random_(services.env.random("fetch sessions")),
      slots_(services.config["max.incremental.fetch.session.cache.slots"].number()),
      maxResponseBytes_(static_cast<int32_t>(services.config["fetch.max.bytes"].number())) {}

void FetchSessions::serve(rpc::Router& router) {
    router.on<FetchRequest>(
        [this](const FetchRequest& request, auto reply) { fetch(request, std::move(reply)); });
}

bool FetchSessions::asksFor(const FetchRequest& request, const rpc::InjectedError& injected) const {
    const bool namesIt = std::ranges::any_of(request.topics, [&](const FetchRequest::Topic& topic) {
        return !topic.partitions.empty() && injected.covers(topic.topic, topic.topicId);
    });
    if (request.sessionEpoch <= 0) {
        return namesIt;
    }
    const auto found = cached_.find(request.sessionId);
    return found != cached_.end() && (namesIt || found->second.session->keeps(request, injected));
}

void FetchSessions::fetch(const FetchRequest& request, rpc::ReplyTo<FetchRequest> reply) {
    if (request.sessionEpoch <= 0) {
        cached_.erase(request.sessionId);
        const NodeId replicaId = std::max(request.replicaId, request.replicaState.replicaId);
        open(request.sessionEpoch == 0 && !request.topics.empty(), replicaId)
            .fetch(request, std::move(reply));
        return;
    }
    const auto found = cached_.find(request.sessionId);
    if (found == cached_.end()) {
        reply({.errorCode = ErrorCode::FetchSessionIdNotFound});
    } else if (Cached& cached = found->second; cached.nextEpoch != request.sessionEpoch) {
        reply({.errorCode = ErrorCode::InvalidFetchSessionEpoch});
    } else {
        cached.nextEpoch = (cached.nextEpoch % INT32_MAX) + 1;
        cached.lastUsed = services_.env.now();
        cached.session->fetch(request, std::move(reply));
    }
}

FetchSession& FetchSessions::open(bool wantsSession, NodeId replicaId) {
    constexpr auto evictAfter = 2min;
    const Instant now = services_.env.now();
    const bool isFollower = replicaId >= NodeId{0};
    if (wantsSession) {
        for (auto next = cached_.begin(); next != cached_.end();) {
            const auto& [id, cached] = *next++;
            // A follower has one session, and cannot close it if it hung up before hearing its id.
            if (now - cached.lastUsed > evictAfter || (isFollower && cached.replicaId == replicaId)) {
                cached_.erase(int32_t{id});
            }
        }
    }
    // Followers are few, and replication should not suffer from a crowd of consumers.
    if (wantsSession && (std::ssize(cached_) < slots_ || (isFollower && std::ssize(cached_) < 2 * slots_))) {
        int32_t id = 0;
        while (id == 0 || cached_.contains(id)) {
            id = static_cast<int32_t>(random_.between(1, INT32_MAX));
        }
        cached_[id] = {.session = std::make_unique<FetchSession>(services_, id, maxResponseBytes_),
                       .replicaId = replicaId,
                       .lastUsed = now};
        return *cached_[id].session;
    }
    const uint64_t key = nextSingle_++;
    return *(single_[key] = std::make_unique<FetchSession>(services_, 0, maxResponseBytes_,
                                                           [this, key] { single_.erase(key); }));
}

} // namespace vitrine::broker
