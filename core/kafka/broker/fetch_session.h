#pragma once

#include "core/kafka/broker/services.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// The partitions that one consumer or follower fetches (KIP-227), and its parked request.
/// It watches them, so a fetch costs only those that changed. A fetch without a session uses one once.
class FetchSession {
public:
    /// `id` is what responses carry. `done`, if there is one, follows the first response.
    FetchSession(const Services& services, int32_t id, int32_t maxResponseBytes, Task done = {});

    /// Answers once there is enough to send or `MaxWaitMs` has passed.
    void fetch(const protocol::FetchRequest& request, rpc::ReplyTo<protocol::FetchRequest> reply);

    /// Whether it has a partition that the error covers, and that `request` does not forget.
    bool keeps(const protocol::FetchRequest& request, const rpc::InjectedError& injected) const;

private:
    using Answer = protocol::FetchResponse::PartitionData;

    struct Key {
        std::string topic;
        Uuid topicId;
        int32_t partition = 0;
        auto operator<=>(const Key&) const = default;
    };

    struct Entry final : replica::Partition::Watcher {
        Entry(FetchSession& session, Key key) : session(session), key(std::move(key)) {}
        ~Entry() override;
        void onPartitionChanged() override;

        FetchSession& session;
        Key key;
        protocol::FetchRequest::Partition wanted;
        std::shared_ptr<replica::Partition> partition;
        /// The log start, last stable offset and high watermark that the client was last sent.
        std::optional<std::array<Offset, 3>> lastSent;
        /// Whether `Partition::onFollowerFetch` has yet to get `wanted`.
        bool isUnreported = false;
        bool isDirty = false;
    };

    struct Parked {
        rpc::ReplyTo<protocol::FetchRequest> reply;
        size_t minBytes = 0;
        size_t maxBytes = 0;
    };

    bool isFollower() const { return replica_.replicaId >= NodeId{0}; }
    void markDirty(Entry& entry);
    /// Whether the reader may use this replica, which for a consumer need not be the leader.
    ErrorCode checkRole(const Entry& entry) const;
    ErrorCode resolve(Entry& entry);
    /// Checks the position, and tells the leader of a follower's. Returns the answer if there is nothing to
    /// read.
    std::optional<Answer> admit(Entry& entry);
    Answer read(Entry& entry, size_t budget, bool isFirst);
    /// How much a follower may be sent now. Nothing while a throttle makes it wait.
    std::optional<size_t> allowance(const Entry& entry, size_t wanted);
    bool isNewsForFollower(const Entry& entry, const Answer& answer) const;
    Offset visibleEnd(const replica::Partition& partition) const;
    size_t bytesAvailable(const Entry& entry, const FileRange& read) const;
    void tryToAnswer(bool timeIsUp);
    void noteFetched(const Entry& entry, const FileRange& sent, const rpc::Context& context) const;
    void send(std::vector<std::pair<Entry*, Answer>> answers, rpc::ReplyTo<protocol::FetchRequest> reply);

    const Services& services_;
    int32_t id_;
    int32_t maxResponseBytes_;
    Task done_;
    protocol::FetchRequest::ReplicaState replica_;
    bool readCommitted_ = false;
    std::string rack_;
    /// Those that may have something to send, in the order that they are served.
    std::vector<Entry*> dirty_;
    std::map<Key, Entry> entries_;
    std::optional<Parked> parked_;
    Timer deadline_;
    Timer wake_;
    Timer throttleEnds_;
};

} // namespace vitrine::broker
