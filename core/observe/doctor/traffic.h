#pragma once

#include "core/events/range_notes.h"
#include "core/observe/clients/clients.h"
#include "core/observe/clients/recent.h"

#include <array>

namespace vitrine::doctor {

using clients::Recent;

/// One client in one partition.
struct Place {
    Uuid topic;
    int32_t partition = 0;
    cluster::ClientKey client = cluster::noClient;
    auto operator<=>(const Place&) const = default;
};

struct Reading {
    /// It has fetched from the first of these, and its next fetch would be at the second.
    Offset lowest{};
    Offset position{};
    Timestamp first = 0;
    Timestamp last = 0;
    std::pair<NodeId, uint64_t> connection;
    /// When it first fetched over that connection.
    Timestamp connectedAt = 0;

    /// Where it last began to read, or went back to.
    Offset start{};
    /// How often it has fetched that offset, and over how many connections.
    int32_t times = 0;
    int32_t connections = 0;
    /// When it first and last began there.
    Timestamp startedAt = 0;
    Timestamp restartedAt = 0;
    /// When its latest connections began there, the latest last.
    std::array<Timestamp, 3> lives{};

    bool covers(Offset offset) const { return lowest <= offset && offset < position; }
};

struct Writing {
    struct Run {
        Offset from{};
        Offset to{};
        LeaderEpoch epoch = noEpoch;
    };

    /// Its first few and its latest few, since the topic last gained partitions.
    std::vector<Run> runs;
    ProducerId producer = noProducer;
    Timestamp last = 0;
};

struct Writer {
    /// 0 unless it is a process of the user's.
    int64_t pid = 0;
    /// How many producers it seems to have made: by their ids, or without idempotence by their connections.
    int64_t producers = 0;
    int64_t batches = 0;
    int64_t records = 0;
    Timestamp first = 0;
    Timestamp last = 0;
    std::map<NodeId, uint64_t> newestConnection;
    std::vector<ProducerId> latestIds;
};

/// How each client reads and writes, from the brokers' notes.
class Traffic {
public:
    explicit Traffic(const clients::Clients& clients) : clients_(clients) {}

    /// While `disturbed`, a new connection is no sign of a new producer.
    void take(NodeId node, const notes::OfRanges& notes, bool disturbed);
    void forgetRuns(const Uuid& topic);

    /// Of all clients in that partition.
    std::vector<std::pair<cluster::ClientKey, const Reading*>> readingsOf(const Uuid& topic,
                                                                          int32_t partition) const;
    const auto& readings() const { return readings_; }
    const auto& writings() const { return writings_; }
    const auto& writers() const { return writers_; }

private:
    void takeFetch(NodeId node, cluster::ClientKey client, const notes::Range& range);
    void takeWrite(NodeId node, cluster::ClientKey client, const notes::Range& range, bool disturbed);

    const clients::Clients& clients_;
    Recent<Place, Reading, 2048> readings_;
    Recent<Place, Writing, 1024> writings_;
    Recent<cluster::ClientKey, Writer, 512> writers_;
};

} // namespace vitrine::doctor
