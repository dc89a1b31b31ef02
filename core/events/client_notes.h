#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"

#include <map>
#include <set>
#include <vector>

// What brokers note of their clients' connections and requests. Users' text in them is `shortened`.

namespace vitrine::notes {

/// At most 255 bytes. A longer text ends in a hash of the whole, so that two that differ stay apart.
std::string shortened(std::string_view text);

/// A list of topics in a note has at most so many.
inline constexpr size_t maxTopics = 64;

/// Told at a connection's first request, before any range that names it.
struct Connected {
    uint64_t connection = 0;
    Timestamp time = 0;
    Endpoint peer;
    /// The address that it called.
    Endpoint listener;
    std::string clientId;
    VITRINE_FIELDS(Connected, connection, time, peer, listener, clientId)
};

/// A connection has named a group in a new way. Told at once, so that it comes before the fetches for it.
struct GroupUse {
    /// It only asked for the offsets, it committed some, or it is a member.
    enum class Role : uint8_t { Asks, Commits, Member };

    uint64_t connection = 0;
    Timestamp time = 0;
    Role role = Role::Asks;
    std::string group;
    std::string member;
    std::vector<std::string> topics;
    /// -1 where the request does not say.
    int32_t sessionTimeoutMs = -1;
    int32_t rebalanceTimeoutMs = -1;
    /// The coordinator took its join, for which it gave `reason` (KIP-800).
    bool joined = false;
    std::string reason;
    VITRINE_FIELDS(GroupUse, connection, time, role, group, member, topics, sessionTimeoutMs,
                   rebalanceTimeoutMs, joined, reason)
};

/// What has changed of a connection's library and settings.
struct Revealed {
    std::string library;
    std::string libraryVersion;
    std::map<std::string, std::string, std::less<>> settings;
    VITRINE_FIELDS(Revealed, library, libraryVersion, settings)
};

/// How many requests took how long, to within an eighth.
struct Latencies {
    /// A step of duration and its count, the shortest first.
    std::vector<std::pair<uint8_t, int64_t>> steps;
    VITRINE_FIELDS(Latencies, steps)

    void add(int64_t elapsedUs);
    /// The older counts fade once there are thousands, so that the percentiles follow a change.
    void addRecent(const Latencies& more);
    /// In microseconds.
    int64_t percentile(int percent) const;
};

enum class ErrorKind : uint8_t {
    /// Clients send the request again by themselves, as after `NOT_LEADER_OR_FOLLOWER`.
    Retriable,
    /// Healthy clients meet it and go on, as with `MEMBER_ID_REQUIRED`.
    Routine,
    /// Retrying will not cure it.
    Final,
};

/// The worst error of a request.
struct Problem {
    ErrorCode error = ErrorCode::None;
    ErrorKind kind = ErrorKind::Retriable;
    /// A request fault made it.
    bool injected = false;
    /// Empty where the error concerns none.
    std::string topic;
    /// The broker's words, if it had any.
    std::string message;
    /// The setting that the request went past, if any, and its value.
    std::string limit;
    int64_t limitValue = 0;
    /// What the request had instead, in the limit's unit. 0 where that is unknown.
    int64_t size = 0;
    VITRINE_FIELDS(Problem, error, kind, injected, topic, message, limit, limitValue, size)
};

/// A run of like requests on one connection, which have all ended.
struct Requests {
    uint64_t connection = 0;
    /// When the first arrived, and when the last ended.
    Timestamp first = 0;
    Timestamp last = 0;
    int16_t apiKey = 0;
    int16_t version = 0;
    std::vector<std::string> topics;
    std::string group;
    std::string transactionalId;
    std::optional<Problem> problem;
    bool answered = true;
    int64_t count = 0;
    int64_t slowestUs = 0;
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;
    Latencies latencies;
    VITRINE_FIELDS(Requests, connection, first, last, apiKey, version, topics, group, transactionalId,
                   problem, answered, count, slowestUs, bytesIn, bytesOut, latencies)
};

/// Metadata was asked for a topic that does not exist.
struct TopicMissed {
    uint64_t connection = 0;
    Timestamp time = 0;
    std::string topic;
    /// So the broker asked the controller to create it.
    bool creates = false;
    VITRINE_FIELDS(TopicMissed, connection, time, topic, creates)
};

/// InitProducerId succeeded.
struct ProducerStarted {
    uint64_t connection = 0;
    Timestamp time = 0;
    std::string transactionalId;
    ProducerId producer = noProducer;
    int16_t epoch = 0;
    /// It had a producer id already, and only asked for the next epoch (KIP-360).
    bool resumed = false;
    VITRINE_FIELDS(ProducerStarted, connection, time, transactionalId, producer, epoch, resumed)
};

/// It spoke another protocol than the port's. Told at once, while its connection is still open.
struct Stranger {
    Timestamp time = 0;
    Endpoint peer;
    Endpoint listener;
    /// `TLS`, `HTTP` or `Kafka`.
    std::string protocol;
    VITRINE_FIELDS(Stranger, time, peer, listener, protocol)
};

/// Its parts are to be read in this order. Those that are not told at once come with the node's reports.
struct OfClients {
    std::vector<Connected> connected;
    /// Before all else: the broker has no earlier connections any more, and counts them from 0 again.
    bool restarted = false;
    std::vector<GroupUse> groups;
    /// The topics that each of these connections fetches now. Told at once.
    std::map<uint64_t, std::set<std::string>> fetching;
    std::map<uint64_t, Revealed> revealed;
    std::vector<Requests> requests;
    std::vector<TopicMissed> missed;
    std::vector<ProducerStarted> producers;
    /// When each of these connections closed.
    std::vector<std::pair<uint64_t, Timestamp>> closed;
    std::vector<Stranger> strangers;
    VITRINE_FIELDS(OfClients, connected, restarted, groups, fetching, revealed, requests, missed, producers,
                   closed, strangers)
};

} // namespace vitrine::notes
