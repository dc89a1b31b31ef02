#pragma once

#include "core/env/env.h"
#include "core/kafka/broker/request_facts.h"
#include "core/kafka/protocol/compression.h"

#include <array>

namespace vitrine::broker {

/// What a broker keeps in mind of one connection.
struct ClientConnection {
    /// The one that it is being served.
    struct Request {
        protocol::ApiKey api{};
        protocol::Version version = 0;
        Instant arrived;
        size_t bytes = 0;
    };

    /// How its latest batch was written.
    struct Writing {
        int16_t acks = 0;
        bool idempotent = false;
        protocol::Compression compression = protocol::Compression::None;
        bool operator==(const Writing&) const = default;
    };

    /// Its latest requests, which are alike and not yet counted in their run. They wait here because a run
    /// lies in memory that has left the processor's caches by the next request.
    struct Streak {
        size_t run = 0;
        protocol::ApiKey api{};
        protocol::Version version = 0;
        bool answered = false;
        bool failed = false;
        /// One of `carried` that the run has been given.
        const std::string* topic = nullptr;

        size_t count = 0;
        Instant last;
        size_t bytesIn = 0;
        size_t bytesOut = 0;
        std::array<Duration, 16> elapsed{};
    };

    /// Adds the current request to the streak. False if it is unlike those, or there is no room.
    bool extendStreak(size_t bytesOut, Instant now);

    uint64_t id = 0;
    /// Null for a node's.
    ClientReport* report = nullptr;
    /// False for Vitrine's own administration too.
    bool isNoted = false;

    std::optional<Request> request;
    /// These three are of that request. A Produce or a Fetch that succeeds has no facts.
    std::optional<RequestFacts> facts;
    std::optional<notes::Problem> problem;
    /// The topics whose records it carried, as keys of `report`.
    std::vector<const std::string*> carried;

    std::optional<Streak> streak;

    std::optional<Writing> writing;
    std::set<std::string> fetching;
    /// When to read a Fetch again in any case, and how the last one went.
    Instant nextFetchReading;
    size_t lastFetchBytes = 0;
    bool lastFetchWasEmpty = false;
    /// Hashes of the uses of groups that were told.
    std::set<uint64_t> groupUses;

    /// Its places among the runs that have gathered, if `round` is the journal's.
    std::vector<size_t> runs;
    int64_t round = -1;
};

/// Gathers the notes on clients between two reports, within a bounded memory.
class ClientJournal {
public:
    explicit ClientJournal(Env& env) : env_(env) {}

    /// Ahead of what has gathered.
    void tellAtOnce(notes::OfClients notes);
    /// That the broker numbers its connections afresh, unless that has been told.
    void tellRestart();
    /// What has gathered, if anything has.
    void tell();

    /// Starts a streak with the connection's current request, in a run of like ones. No bytes out means no
    /// answer. The connection must then live until `addClosed`.
    void addRequest(ClientConnection& connection, size_t bytesOut, Instant now);
    void reveal(uint64_t connection, notes::Revealed more);
    void add(notes::TopicMissed missed);
    void add(notes::ProducerStarted started);
    void addClosed(ClientConnection& connection);

private:
    /// Null if there is no room for a new one.
    notes::Requests* runFor(ClientConnection& connection, bool answered, Instant now);
    void endStreak(ClientConnection& connection);
    /// Whether there is room for a note with so much text. If so, it is taken.
    bool takeRoom(size_t textBytes);

    Env& env_;
    notes::OfClients gathered_;
    /// Those that may have a streak.
    std::vector<ClientConnection*> active_;
    size_t gatheredBytes_ = 0;
    int64_t round_ = 0;
    bool hasTold_ = false;
    /// The wall clock less the monotonic one, which spares each request a reading.
    int64_t clockOffsetMs_ = 0;
};

} // namespace vitrine::broker
