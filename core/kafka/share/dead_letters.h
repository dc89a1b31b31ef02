#pragma once

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/share/services.h"
#include "core/kafka/share/settings.h"

namespace vitrine::replica {
class Partition;
}

namespace vitrine::share {

/// Writes a letter to the group's dead-letter topic for each record that one share-partition has given up on
/// (KIP-1191). A letter may be written twice. One that cannot be written is dropped, as in Kafka, so that a
/// broken topic does not stop the queue.
class DeadLetters {
public:
    /// Gets the records that are dealt with, and the topic if their letters are in it.
    using OnFinished = std::function<void(std::span<const Change>, const std::string& topic)>;

    DeadLetters(const Services& services, coordinator::Peers& peers, std::string group,
                const GroupSettings& settings, replica::Partition& source, OnFinished onFinished);

    void add(Change change);
    bool isIdle() const { return waiting_.empty(); }

private:
    void send();
    bool isAllowed(const std::string& name) const;
    /// As many letters as fit, and how many of the offsets that is.
    std::pair<Bytes, int64_t> nextBatch(size_t maxBytes) const;
    void retry();
    /// Of the first so many offsets.
    void finish(int64_t count, const std::string& topic);

    const Services& services_;
    coordinator::Peers& peers_;
    std::string group_;
    const GroupSettings& settings_;
    replica::Partition& source_;
    OnFinished onFinished_;
    std::deque<Change> waiting_;
    Instant since_;
    Timer timer_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::share
