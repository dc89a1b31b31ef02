#pragma once

#include "core/kafka/broker/fetch_session.h"

namespace vitrine::broker {

/// Serves Fetch, from a bounded cache of sessions.
class FetchSessions {
public:
    explicit FetchSessions(const Services& services);

    void serve(rpc::Router& router);
    /// Whether `request`, with its session, asks for a partition that the error covers.
    bool asksFor(const protocol::FetchRequest& request, const rpc::InjectedError& injected) const;

private:
    struct Cached {
        std::unique_ptr<FetchSession> session;
        NodeId replicaId = noNode;
        int32_t nextEpoch = 1;
        Instant lastUsed;
    };

    void fetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);
    FetchSession& open(bool wantsSession, NodeId replicaId);

    const Services& services_;
    Random random_;
    int64_t slots_;
    int32_t maxResponseBytes_;
    std::map<int32_t, Cached> cached_;
    /// For requests without a session, until they are answered.
    std::map<uint64_t, std::unique_ptr<FetchSession>> single_;
    uint64_t nextSingle_ = 0;
};

} // namespace vitrine::broker
