#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"

#include <functional>
#include <set>

namespace vitrine::txn {

/// The states of a transactional id (KIP-98), numbered as in `__transaction_state`.
///
///     Empty, CompleteCommit, CompleteAbort -> Ongoing   the first partition is added
///     Ongoing -> PrepareCommit                          EndTxn
///     Ongoing -> PrepareAbort                           EndTxn, a timeout, or a new instance of the producer
///     PrepareCommit -> CompleteCommit                   every partition has its marker
///     PrepareAbort -> CompleteAbort                     every partition has its marker
///     CompleteCommit, CompleteAbort -> Empty            InitProducerId
///
/// The outcome is decided once the Prepare record is committed. Nothing can change it after that.
enum class State : int8_t { Empty, Ongoing, PrepareCommit, PrepareAbort, CompleteCommit, CompleteAbort };

/// Kafka's spelling, such as `PrepareCommit`.
std::string_view stateName(State state);

struct Producer {
    ProducerId id = noProducer;
    int16_t epoch = -1;
    bool operator==(const Producer&) const = default;
};

/// Nothing while the broker has no unused producer id at hand.
using TakeProducerId = std::function<std::optional<ProducerId>()>;

/// One transactional id: who may use it, and its latest transaction. Each change returns Kafka's error, and
/// then has changed nothing.
struct Transaction {
    Producer producer;
    /// The id and epoch before the last bump. A request that carries them is a retry whose answer was lost,
    /// and must not be fenced (KIP-360).
    Producer previous;
    /// Takes over once the ending transaction is complete, because the epochs have run out.
    ProducerId nextId = noProducer;
    State state = State::Empty;
    std::set<TopicPartition> partitions;
    int32_t timeoutMs = 0;
    Timestamp started = noTimestamp;
    Timestamp updated = noTimestamp;
    /// Whether its markers have an epoch of their own, as in KIP-890.
    bool endBumpsEpoch = false;

    bool operator==(const Transaction&) const = default;
    bool isEnding() const { return state == State::PrepareCommit || state == State::PrepareAbort; }

    /// InitProducerId, where no transaction is ongoing. `claimed` is what a producer that recovers had
    /// before.
    ErrorCode initialize(std::optional<Producer> claimed, const TakeProducerId& takeId);
    /// Whether `sender` may write now.
    ErrorCode admit(Producer sender) const;
    ErrorCode add(Producer sender, const std::set<TopicPartition>& more, Timestamp now);
    /// EndTxn. `bump` is for KIP-890's producers.
    ErrorCode end(Producer sender, bool commit, bool bump, const TakeProducerId& takeId);
    /// Aborts the ongoing transaction against its producer's will.
    void fence();
    /// All markers are written.
    void complete();

    /// The value of its record in `__transaction_state`.
    std::string encode() const;
    /// Throws `DecodeError`.
    static Transaction decode(std::string_view value);
};

std::string encodeKey(const std::string& transactionalId);
/// Nothing for a key of another kind.
std::optional<std::string> decodeKey(std::string_view key);

/// Kafka's messages list partitions under their topics.
template <typename Topic>
std::vector<Topic> byTopic(const std::set<TopicPartition>& partitions) {
    std::vector<Topic> topics;
    for (auto next = partitions.begin(); next != partitions.end();) {
        auto& [name, indexes] = topics.emplace_back(next->topic);
        for (; next != partitions.end() && next->topic == name; ++next) {
            indexes.push_back(next->partition);
        }
    }
    return topics;
}

template <typename Topic>
std::set<TopicPartition> partitionsIn(const std::vector<Topic>& topics) {
    std::set<TopicPartition> partitions;
    for (const auto& [name, indexes] : topics) {
        for (const int32_t index : indexes) {
            partitions.insert({name, index});
        }
    }
    return partitions;
}

} // namespace vitrine::txn
