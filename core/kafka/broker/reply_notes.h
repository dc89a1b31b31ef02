#pragma once

#include "core/events/range_notes.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/server.h"

namespace vitrine::notes {
class Notebook;
}

namespace vitrine::broker {

/// Notes for the trace which writes were acknowledged, and which records were fetched. A handler only knows
/// what it means to answer: a fault may change the reply or keep it back, and the client may have left.
class ReplyNotes final : public rpc::Observer {
public:
    ReplyNotes(Env& env, const metadata::Image& image);

    /// The reply to the current request is to acknowledge this batch, or to carry these `Fetched` records.
    void expect(const rpc::Origin& origin, notes::Range range);

    void onRequest(const rpc::Context& context, const SharedBytes& frame, ByteView body) override;
    void onResponse(const rpc::Origin& origin, const rpc::Outgoing& response) override;
    void onSent(const rpc::Origin& origin) override;
    void onBroken(const rpc::Origin& origin) override;
    void onClosed(const rpc::Origin& origin) override;

private:
    /// TCP does not tell how much a peer left unread. Clients have at most so many requests in flight, unless
    /// they are set otherwise.
    static constexpr uint64_t repliesDoubted = 5;

    struct Expected {
        /// The number of its reply on the connection.
        uint64_t reply = 0;
        notes::Range range;
    };

    struct Caller {
        uint64_t connection = 0;
        protocol::ApiKey api{};
        protocol::Version version = 0;
        uint64_t responded = 0;
        uint64_t sent = 0;
        /// By reply. The first `noted` of them have been sent.
        std::vector<Expected> expected;
        size_t noted = 0;
    };

    std::vector<Caller>::iterator placeOf(const rpc::Origin& origin);
    Caller* find(const rpc::Origin& origin);
    /// Drops what the current reply does not grant.
    void withdrawRefused(Caller& caller, const rpc::Outgoing& response);
    void noteAs(notes::RangeKind kind, notes::Range batch, ErrorCode error = ErrorCode::None);

    notes::Notebook* notebook_;
    const metadata::Image& image_;
    /// By connection. Side by side, since the nodes of a map would have left the caches by the next request.
    std::vector<Caller> callers_;
};

} // namespace vitrine::broker
