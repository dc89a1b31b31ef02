#pragma once

#include "core/kafka/client/admin.h"
#include "core/kafka/client/share_fetcher.h"

namespace vitrine::client {

/// A member of a share group (KIP-932), as Java's `KafkaShareConsumer`. The records of a poll are locked for
/// it until it acknowledges them, or their locks run out. Destroying it without `close` is a crash: its
/// leaders see the connections end, and release what it held.
class ShareConsumer {
public:
    ShareConsumer(Env& env, ShareConfig config, std::set<std::string> topics, ShareListener listener = {});

    /// Never waits: after an empty result, `onRecords` tells when to poll again. Records that were renewed
    /// come again, and no new ones with them. In the explicit mode, it fails while a record of the last poll
    /// has no acknowledgement.
    Result<std::vector<ShareRecord>> poll();
    /// Only in the explicit mode, and for a record of the last poll. It leaves with the next poll or commit.
    Result<> acknowledge(const ShareRecord& record, Acknowledgement type = Acknowledgement::Accept);
    /// Sends the acknowledgements now, and waits for the leaders.
    void commit(Done<> done);
    /// Sends what has been acknowledged, releases the rest, and leaves the group.
    void close(Task done);

    Partitions assignment() const { return fetcher_.assignment(); }
    const std::string& memberId() const { return memberId_; }

private:
    struct InHand {
        ShareRecord record;
        bool isRenewed = false;
    };

    ShareListener watching(ShareListener listener);
    void acceptIfImplicit();
    void expectPoll();

    /// Abandons the heartbeat under way, and sends the next after `delay`.
    void heartbeatAfter(Duration delay);
    void heartbeat();
    void recover(const Error& error);
    void leave(Task done);

    Env& env_;
    ShareConfig config_;
    std::set<std::string> topics_;
    std::string memberId_;
    Callback<const Error&> onError_;
    MetadataCache metadata_;
    Admin admin_;
    Connections connections_;
    ShareFetcher fetcher_;
    /// What is left of the last poll.
    std::map<std::pair<TopicPartition, Offset>, InHand> inHand_;

    std::optional<Endpoint> coordinator_;
    int32_t memberEpoch_ = 0;
    /// It was not polled in time, and stays out of the group until it is.
    bool absent_ = false;
    bool ended_ = false;
    Timer nextHeartbeat_;
    Timer pollDeadline_;
    /// Renewed when a heartbeat is abandoned.
    Lifetime heartbeat_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
