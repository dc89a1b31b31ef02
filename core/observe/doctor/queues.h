#pragma once

#include "core/observe/doctor/history.h"

namespace vitrine::doctor {

/// What has befallen one share group's records of one topic, again and again.
struct Recurring {
    int64_t records = 0;
    /// The first few.
    std::vector<cluster::RecordRange> ranges;
    /// Those that held them, the latest first.
    std::vector<cluster::ClientKey> clients;
    /// Of the latest: the lock's milliseconds, or the number of deliveries.
    int64_t limit = 0;
    Timestamp first = 0;
    Timestamp last = 0;
};

struct QueuePast {
    /// While the cluster was well.
    Recurring expired;
    /// At the limit of deliveries, while the group had no dead-letter topic.
    Recurring dropped;
    int32_t lockMs = 0;
    Timestamp last = 0;
};

/// Of one share group in one partition, since its offsets were last set.
struct WindowPast {
    int32_t stateEpoch = -1;
    /// The share coordinator was seen to have no start for it, so share.auto.offset.reset decided.
    bool wasUnset = false;
    /// Where and when a leader first loaded it.
    Offset loadedAt = noOffset;
    Timestamp loaded = 0;
    /// The start at which it has been full since then. `noOffset` if it is not full.
    Offset fullAt = noOffset;
    Timestamp fullSince = 0;
    Timestamp last = 0;
};

/// What a view no longer shows of share groups.
class Queues {
public:
    Queues(const clients::Clients& clients, const History& history) : clients_(clients), history_(history) {}

    void take(NodeId node, const notes::Delivery& delivery);
    void onUpdate(const cluster::Update& update);

    /// Null for what is not remembered.
    const QueuePast* queue(std::string_view group, std::string_view topic) const {
        return queues_.find({digestOf(group), digestOf(topic)});
    }
    const WindowPast* window(std::string_view group, const TopicPartition& partition) const {
        return windows_.find({digestOf(group), digestOf(partition.topic), partition.partition});
    }

private:
    void take(const NodeReport& report);
    void add(Recurring& recurring, NodeId node, const notes::Delivery& delivery, int64_t limit) const;
    /// Null if that state epoch is over.
    WindowPast* windowIn(int32_t stateEpoch, std::string_view group, const TopicPartition& partition);

    const clients::Clients& clients_;
    const History& history_;
    Recent<std::pair<Digest, Digest>, QueuePast, 256> queues_;
    Recent<std::tuple<Digest, Digest, int32_t>, WindowPast, 2048> windows_;
    /// The groups that have a dead-letter topic, as of that offset of the metadata.
    std::set<Digest> deadLettering_;
    Offset metadataOffset_ = noOffset;
    Timestamp now_ = 0;
};

} // namespace vitrine::doctor
