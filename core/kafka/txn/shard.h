#pragma once

#include "core/kafka/replica/internal_topic.h"
#include "core/kafka/txn/marker_delivery.h"

namespace vitrine::txn {

/// The transactional ids of one partition of `__transaction_state`, during one leader epoch.
/// A change is appended and takes effect at once, but nobody hears of it until it is committed.
class Shard {
public:
    struct Surroundings {
        Env& env;
        const metadata::Config& config;
        const metadata::Image& image;
        replica::InternalTopic topic;
        Peers peers;
    };

    /// Starts to load, in slices.
    Shard(Surroundings& surroundings, int32_t partition, LeaderEpoch epoch);

    bool isLoaded() const { return loaded_; }
    const std::map<std::string, Transaction>& transactions() const { return transactions_; }

    /// Stores `changed`, unless it is what `id` already has, and ends its transaction if that is what it
    /// says.
    ErrorCode store(const std::string& id, Transaction changed);
    /// Writes again what it knows of `id`, so that `afterCommit` proves that this broker still leads.
    ErrorCode restate(const std::string& id);
    /// Aborts the ongoing transaction of `id`, and bumps its producer's epoch.
    ErrorCode fence(const std::string& id, const Cause& cause);
    /// Calls `done` with `outcome` once all that led to it is committed, or else with a coordinator's error.
    void afterCommit(ErrorCode outcome, Callback<ErrorCode> done);

private:
    void load(Offset from);
    ErrorCode append(const std::string& id, std::optional<ByteView> value);
    void deliverMarkers(const std::string& id);
    void complete(const std::string& id);
    void retry(Task task);
    void expire();

    Surroundings& surroundings_;
    int32_t partition_;
    LeaderEpoch epoch_;
    bool loaded_ = false;
    std::map<std::string, Transaction> transactions_;
    std::map<std::string, MarkerDelivery> deliveries_;
    /// For loading, and then for expiry.
    Timer timer_;
    Lifetime lifetime_;
};

} // namespace vitrine::txn
