#pragma once

#include "core/kafka/client/producer.h"
#include "core/kafka/client/retrier.h"

namespace vitrine::client {

struct TransactionConfig {
    /// A producer that starts with this id fences the one before it, and aborts what that left open.
    std::string id;
    /// The coordinator aborts a transaction that has been open for longer.
    Duration timeout = 60s;
};

/// Writes records and a consumer's offsets all or not at all, in KIP-890's protocol. After a call has failed,
/// `state` tells what to do. A call that does not fit the state fails with `InvalidTxnState`, and changes
/// nothing.
class TransactionalProducer {
public:
    enum class State : uint8_t {
        /// Needs `init`, which may be repeated when it has failed.
        New,
        Ready,
        Open,
        /// A write has failed. Only `abort` works, and the rest fails with `TransactionAbortable`.
        MustAbort,
        /// If the call fails and leaves one of these two, its outcome is unknown. It can only be repeated.
        Committing,
        Aborting,
        /// For good: every call fails with the same error, mostly `ProducerFenced`. A commit that ends here
        /// may have taken effect in an earlier attempt: the group's offsets tell whether it did.
        Failed,
    };

    /// `config` must be idempotent.
    TransactionalProducer(Env& env, const ProducerConfig& config, TransactionConfig transactions);

    State state() const { return state_; }

    void init(Done<> done);
    Result<> begin();
    /// As `Producer::send`. A record that it refuses at once does the transaction no harm.
    Result<> send(ProducerRecord record, Done<Delivery> done = [](const Result<Delivery>&) {});
    /// One call at a time. `done` is not called if it refuses at once.
    Result<>
    sendOffsets(const Positions& positions, const GroupMetadata& group, Done<> done = [](const Result<>&) {});
    /// Waits for what has been sent.
    void commit(Done<> done);
    /// Records that are not yet acknowledged fail with `TransactionAbortable`.
    void abort(Done<> done);

private:
    /// FindCoordinator's key type, and key.
    using CoordinatorKey = std::pair<int8_t, std::string>;

    template <typename Request>
    void ask(const CoordinatorKey& key, Request request, Done<typename Request::Response> done);
    void locate(const CoordinatorKey& key, Done<Endpoint> done);

    Error refusal(std::string_view call) const;
    void refuse(std::string_view call, Done<> done);
    void onWritten(const Result<>& result);
    void advance();
    void end();
    void finish(Result<> result);

    Env& env_;
    TransactionConfig config_;
    Producer producer_;
    Connections connections_;
    Retrier retrier_;
    std::map<CoordinatorKey, Endpoint> coordinators_;
    State state_ = State::New;
    protocol::ProducerStamp stamp_;
    /// Why it must abort, or has failed.
    Error error_;
    bool hasWritten_ = false;
    size_t writesUnderWay_ = 0;
    bool sendingOffsets_ = false;
    /// Of the `init`, `commit` or `abort` under way.
    Done<> done_;
    bool ending_ = false;
    Timer advance_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
