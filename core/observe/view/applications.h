#pragma once

#include "core/base/error.h"
#include "core/events/reports.h"
#include "core/observe/explain/phrase.h"

#include <algorithm>
#include <set>

// The clients as the brokers see them, and what the doctor finds. Ids, names and commands are users' text.

namespace vitrine::cluster {

/// Names a client until the cluster stops.
enum class ClientKey : int32_t {};
inline constexpr ClientKey noClient{0};

struct ClientProcess {
    /// `BuiltIn` is Vitrine itself. Only `Users` may be killed or frozen: a proxy carries others' connections
    /// too.
    enum class Kind : uint8_t { Unknown, BuiltIn, Users, Proxy };
    enum class State : uint8_t { Running, Frozen, Ended };

    Kind kind = Kind::Unknown;
    State state = State::Running;
    int64_t pid = 0;
    /// With the pid, it names one process for good.
    int64_t startTicks = 0;
    /// The program and its script, such as `python checkout.py`. Other arguments may hold a password.
    std::string command;
    VITRINE_FIELDS(ClientProcess, kind, state, pid, startTicks, command)
};

/// In records, of one client's writes.
struct WriteCounts {
    int64_t acknowledged = 0;
    /// Proved: the reply arrived, and the log does not have them.
    int64_t lost = 0;
    /// The log does not have them, but the reply may not have arrived.
    int64_t probablyLost = 0;
    /// The copies beyond the first.
    int64_t duplicated = 0;
    VITRINE_FIELDS(WriteCounts, acknowledged, lost, probablyLost, duplicated)
};

/// In offsets, of one group or one client.
struct ReadCounts {
    int64_t fetched = 0;
    /// Committed past, yet fetched by no member. Only of a group.
    int64_t neverFetched = 0;
    /// The times beyond the first that they were fetched.
    int64_t redelivered = 0;
    VITRINE_FIELDS(ReadCounts, fetched, neverFetched, redelivered)
};

/// From a request's arrival at the broker until its response.
struct RequestTimes {
    int64_t requests = 0;
    int64_t medianUs = 0;
    int64_t p99Us = 0;
    VITRINE_FIELDS(RequestTimes, requests, medianUs, p99Us)
};

/// A client id in one process. Vitrine's own administration is left out.
struct Client {
    ClientKey key = noClient;
    std::string clientId;
    ClientProcess process;
    /// As it names itself in ApiVersions, or as its requests betray. Empty if neither does.
    std::string library;
    std::string libraryVersion;
    /// What its requests reveal, under the names of Kafka's Java client.
    Settings settings;
    int32_t connections = 0;
    Timestamp firstSeen = 0;
    Timestamp lastSeen = 0;
    std::set<std::string> groups;
    std::set<std::string> writesTo;
    std::set<std::string> readsFrom;

    double requestsPerSecond = 0;
    double recordsWrittenPerSecond = 0;
    double recordsFetchedPerSecond = 0;
    /// By API, as `--api` spells it.
    std::map<std::string, RequestTimes> times;
    /// How many responses had each error.
    std::map<ErrorCode, int64_t> errors;
    /// The requests with an error that retrying does not cure.
    int64_t refused = 0;
    WriteCounts writes;
    ReadCounts reads;
    VITRINE_FIELDS(Client, key, clientId, process, library, libraryVersion, settings, connections, firstSeen,
                   lastSeen, groups, writesTo, readsFrom, requestsPerSecond, recordsWrittenPerSecond,
                   recordsFetchedPerSecond, times, errors, refused, writes, reads)
};

/// Offsets from `from` up to, but without, `to`. With an epoch, the records that were written there in it.
struct RecordRange {
    TopicPartition partition;
    Offset from{};
    Offset to{};
    LeaderEpoch epoch = noEpoch;
    VITRINE_FIELDS(RecordRange, partition, from, to, epoch)
};

/// From best to worst. A `Warning` is a risk. With an `Error`, harm was seen or progress has stopped.
enum class Severity : uint8_t { Hint, Warning, Error };

/// One cause, however often it recurs.
struct Finding {
    /// Such as `records_lost`.
    std::string code;
    Severity severity = Severity::Hint;
    /// The clients that it concerns, the latest first. A program that restarts is a new client each time.
    std::vector<ClientKey> clients;
    /// Each of these three is empty where it does not apply.
    std::string clientId;
    std::string group;
    std::string topic;
    /// A headline, without a full stop.
    Phrase what;
    Phrase why;
    Phrase cure;
    /// The settings of the cure, as that client's library spells them. Empty if it is no setting.
    std::string cureSettings;
    /// The name of a built-in lesson, or empty.
    std::string lesson;
    /// The first few that show it.
    std::vector<RecordRange> records;
    /// Its first and its latest evidence.
    Timestamp first = 0;
    Timestamp last = 0;
    VITRINE_FIELDS(Finding, code, severity, clients, clientId, group, topic, what, why, cure, cureSettings,
                   lesson, records, first, last)
};

/// Sums since the cluster started, from each record's write until a group or a client first fetched it.
struct DeliveryTimes {
    int64_t records = 0;
    int64_t totalMs = 0;
    VITRINE_FIELDS(DeliveryTimes, records, totalMs)
};

/// Ends the client id of the consumer with which a thread of Kafka Streams reads changelogs.
inline constexpr std::string_view restoreConsumerSuffix = "-restore-consumer";

/// How many offsets such a consumer has yet to fetch, and when it last got some.
struct ChangelogRead {
    std::string clientId;
    TopicPartition partition;
    int64_t lag = 0;
    Timestamp time = 0;
    VITRINE_FIELDS(ChangelogRead, clientId, partition, lag, time)
};

struct Applications {
    /// By key. Those that have left stay for a while.
    std::vector<Client> clients;
    /// By client id and by group, also of clients that are no longer listed.
    std::map<std::string, WriteCounts> writes;
    std::map<std::string, ReadCounts> reads;
    /// The worst first.
    std::vector<Finding> findings;
    std::vector<ChangelogRead> changelogReads;
    VITRINE_FIELDS(Applications, clients, writes, reads, findings, changelogReads)

    /// Null for one that is not listed.
    const Client* client(ClientKey key) const {
        const auto found = std::ranges::find(clients, key, &Client::key);
        return found != clients.end() ? &*found : nullptr;
    }
};

} // namespace vitrine::cluster
