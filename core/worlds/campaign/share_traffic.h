#pragma once

#include "core/base/time.h"
#include "core/kafka/protocol/messages/share_acknowledge.h"
#include "core/kafka/protocol/request_header.h"

#include <deque>
#include <map>

namespace vitrine::campaign {

/// What the members of one share group, on one topic, asked their leaders and were answered.
class ShareTraffic {
public:
    /// A partition's index, and an offset.
    using Place = std::pair<int32_t, Offset>;

    /// One ShareFetch or ShareAcknowledge. Its broker acted on it, if at all, between `asked` and its end.
    struct Exchange {
        std::string clientId;
        std::string member;
        uint64_t connection = 0;
        Instant asked;
        bool isFetch = false;
        bool opensOrClosesSession = false;

        // Once a reply has left the broker.
        std::optional<Instant> answered;
        NodeId broker = noNode;
        /// The reply has an error, and so need not tell all that the broker did.
        bool hasFailed = false;
        /// The partitions whose acknowledgements succeeded.
        std::vector<int32_t> confirmed;
    };

    struct Grant {
        const Exchange* exchange = nullptr;
        int16_t deliveryCount = 0;
    };
    struct Answer {
        const Exchange* exchange = nullptr;
        protocol::AcknowledgeType type{};
    };
    /// Of one offset: who acquired it, and what they said of it.
    struct Story {
        std::vector<Grant> grants;
        std::vector<Answer> answers;
    };

    /// The result is for `onResponse`, and stays where it is.
    Exchange& onRequest(uint64_t connection, const protocol::RequestHeader& header, ByteView body,
                        Instant now);
    void onResponse(Exchange& exchange, NodeId broker, protocol::Version version, ByteView body, Instant now);
    /// The broker has noticed its end, or has hung up.
    void onEnd(uint64_t connection, Instant now);

    const std::deque<Exchange>& exchanges() const { return exchanges_; }
    const std::map<Place, Story>& stories() const { return stories_; }
    /// Whether its broker may have been at work on it, at some time from `from` to `to`.
    bool overlaps(const Exchange& exchange, Instant from, Instant to) const;
    /// Whether a broker may have ended a session of that member then.
    bool mayHaveLostSession(const Exchange& since, Instant to) const;

private:
    struct Connection {
        std::string member;
        std::vector<Instant> ends;
    };

    template <typename Request>
    void takeRequest(Exchange& exchange, const Request& request);

    std::deque<Exchange> exchanges_;
    std::map<Place, Story> stories_;
    std::map<uint64_t, Connection> connections_;
};

} // namespace vitrine::campaign
