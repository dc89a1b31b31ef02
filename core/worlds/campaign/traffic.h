#pragma once

#include "core/kafka/protocol/record_batch.h"
#include "core/kafka/protocol/request_header.h"
#include "core/worlds/campaign/share_traffic.h"
#include "core/worlds/sim/world.h"

#include <deque>

namespace vitrine::campaign {

/// The header that tells one record of a built-in application from every other. Empty if it has none.
std::string tagOf(const protocol::Record& record);

/// What some clients sent, were sent and were told, as read from the wires. No broker has a say in it.
class Traffic final : public sim::Wiretap {
public:
    /// What became of a reply that left its broker.
    enum class Arrival : uint8_t {
        Read,
        /// The client never read it, and the broker saw the connection end.
        Missed,
        /// The client never read it, and the broker hung up or ended before it could notice.
        MissedUnnoticed,
    };

    struct Acknowledgement {
        Offset offset{};
        NodeId broker = noNode;
        uint64_t connection = 0;
        /// Where the reply ends among the connection's bytes.
        size_t end = 0;
    };

    /// One record, however often it was sent.
    struct Sent {
        std::string clientId;
        TopicPartition partition;
        int16_t acks = 0;
        bool idempotent = false;
        Instant firstSent;
        std::vector<Acknowledgement> acknowledgements;
    };

    /// One reply's offsets of one partition, from the one that was asked for.
    struct Fetch {
        std::string clientId;
        TopicPartition partition;
        Offset from{};
        /// The end of each batch, and its epoch.
        std::map<Offset, LeaderEpoch> batches;
    };

    Traffic(const sim::World& world, std::set<std::string> clientIds)
        : world_(world), clientIds_(std::move(clientIds)) {}

    /// By tag.
    const std::map<std::string, Sent>& sent() const { return sent_; }
    const std::vector<Fetch>& fetches() const { return fetches_; }
    const ShareTraffic& shares() const { return shares_; }
    Arrival arrivalOf(const Acknowledgement& acknowledgement) const;

private:
    struct Asked {
        protocol::RequestHeader header;
        /// Of a Produce, the tags of each batch. Of a Fetch, the offsets.
        std::map<TopicPartition, std::vector<std::string>> tags;
        std::map<TopicPartition, Offset> offsets;
        ShareTraffic::Exchange* shared = nullptr;
    };

    struct Connection {
        std::deque<Asked> asked;
        size_t responseBytes = 0;
        size_t readBytes = 0;
        bool isEndNoticed = false;
    };

    void onRequest(uint64_t connection, const Payload& frame) override;
    void onResponse(uint64_t connection, NodeId node, const Payload& frame) override;
    void onRead(uint64_t connection, size_t bytes) override { connections_[connection].readBytes = bytes; }
    void onEndNoticed(uint64_t connection) override;
    void onHangUp(uint64_t connection) override { shares_.onEnd(connection, world_.now()); }

    /// Returns whether it asks for a response.
    bool takeProduce(ByteView body, Asked& asked);
    void takeAcknowledgements(ByteView body, const Asked& asked, Acknowledgement reply);
    void takeFetched(ByteView body, const Asked& asked);

    const sim::World& world_;
    std::set<std::string> clientIds_;
    std::map<uint64_t, Connection> connections_;
    std::map<std::string, Sent> sent_;
    std::vector<Fetch> fetches_;
    ShareTraffic shares_;
};

} // namespace vitrine::campaign
