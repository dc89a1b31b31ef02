#pragma once

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/coordinator/shard.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/txn/marker_delivery.h"

namespace vitrine::txn {

/// What all shards of one coordinator share.
struct Services {
    Env& env;
    const metadata::Config& config;
    const metadata::Image& image;
    /// Called when a shard has loaded open transactions.
    std::function<void()> onChanged = [] {};
    coordinator::Peers peers{env, image, protocol::transactionsClientId};
};

/// A record of `__transaction_state`: all that is known of one transactional id, or its tombstone.
struct TransactionRecord {
    std::string id;
    std::optional<Transaction> value;
};

/// The transactional ids of one partition of `__transaction_state`.
class Shard final : public coordinator::Shard<TransactionRecord> {
public:
    using Decision = coordinator::Decision<TransactionRecord, Transaction>;
    using Edit = std::function<ErrorCode(Transaction&)>;

    Shard(Services& services, std::unique_ptr<coordinator::PartitionWriter> partition);

    const std::map<std::string, Transaction>& transactions() const { return transactions_; }

    /// The ids whose transaction has begun, and is not complete.
    const std::set<std::string>& openIds() const { return openIds_; }

    /// Lets `edit` change a copy of what is known of `id`. The copy is the response.
    Decision change(const std::string& id, const Edit& edit, bool mayCreate);
    /// Aborts the ongoing transaction of `id`, and bumps its producer's epoch.
    ErrorCode fence(const std::string& id, const Cause& cause);
    /// Treats the ongoing transaction of `id` as timed out, if it has the given producer and start.
    Decision expireEarly(const std::string& id, std::optional<ProducerId> producer,
                         std::optional<Timestamp> startedAt);
    /// Aborts the transactions that have timed out, and forgets idle ids.
    void expire();
    /// The ids that `expire` would forget if the partition had these marks.
    std::vector<Expiry> expiries(const AgeMarks& marks) const;

private:
    using Batch = coordinator::Batch<TransactionRecord>;

    coordinator::KeyValue encode(const TransactionRecord& record) const override;
    std::optional<TransactionRecord> decode(const protocol::Record& record) const override;
    void replay(const Batch& batch) override;
    void onLoaded() override;

    Batch updateOf(const std::string& id, Transaction changed) const;
    void deliverMarkers(const std::string& id);
    void complete(const std::string& id);
    void retry(Task task);
    void scheduleExpiry();
    bool isForgotten(const Transaction& transaction, const AgeMarks& marks, int64_t afterMs) const;

    Services& services_;
    std::map<std::string, Transaction> transactions_;
    std::set<std::string> openIds_;
    std::map<std::string, MarkerDelivery> deliveries_;
    Timer expiry_{services_.env};
    Lifetime lifetime_;
};

} // namespace vitrine::txn
