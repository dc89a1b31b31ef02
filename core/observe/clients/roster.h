#pragma once

#include "core/observe/clients/evidence.h"
#include "core/observe/clients/process_table.h"
#include "core/observe/clients/recent.h"

#include <array>
#include <deque>

namespace vitrine::clients {

/// A broker, and its number for the connection.
using ConnectionKey = std::pair<NodeId, uint64_t>;

/// What one client has had to do with one group.
struct GroupTie {
    static constexpr Timestamp never = INT64_MAX;

    /// It was a member, or has committed. One that only asked for offsets may be a monitor.
    bool consumes = false;
    bool wasMember = false;
    /// Hashes of the topics that it subscribed to, or asked about. If there were too many, any may be meant.
    std::set<uint64_t> topics;
    bool hasAllTopics = true;
    /// The open connections on which it consumes: one for each of its consumers in the group.
    std::set<ConnectionKey> consumers;
    /// When the last of those left the group, or hung up.
    Timestamp lapsedAt = never;
};

/// All that is known of one client.
struct Known {
    cluster::Client client;
    /// Tells apart clients whose process is unknown.
    std::string host;
    /// When its latest connection opened.
    Timestamp lastOpened = 0;
    std::map<std::string, GroupTie> ties;
    /// How many open connections fetch each topic, by its hash, from each broker.
    std::map<std::pair<uint64_t, NodeId>, int32_t> fetchers;
    /// By API.
    std::map<protocol::ApiKey, std::pair<int64_t, notes::Latencies>> times;
    /// The requests of the last few seconds, each with its second.
    std::array<std::pair<int64_t, int64_t>, 6> perSecond{};
    /// It has asked for more than versions and metadata, or was refused.
    bool hasActed = false;
    /// It has been without a connection. Unless its process is known, it may be another program since then.
    bool hasBeenAway = false;
    /// Something was left out for lack of room, so what is missing here proves nothing.
    bool isPartial = false;
    size_t bytes = 0;
};

struct Connection {
    cluster::ClientKey client = cluster::noClient;
    /// `noTimestamp` while it is open.
    Timestamp closedAt = noTimestamp;
};

/// The clients and their connections, within a bounded memory.
class Roster {
public:
    explicit Roster(ProcessTable& processes) : processes_(processes) {}

    void connect(NodeId node, const notes::Connected& connected);
    /// Looks for its process again, if that was missed: at once, and then less and less often.
    void lookAgain(const ConnectionKey& key, Timestamp now);
    void setFetching(const ConnectionKey& key, const std::set<std::string>& topics);
    void close(const ConnectionKey& key, Timestamp time);
    /// The broker has stopped, so its clients did not hang up.
    void closeAll(NodeId node, Timestamp time);
    /// After `closeAll`.
    void forgetAll(NodeId node);

    // Each is null for one that is forgotten.
    Known* find(cluster::ClientKey key) { return findIn(clients_, key); }
    const Known* find(cluster::ClientKey key) const { return findIn(clients_, key); }
    const Connection* connection(const ConnectionKey& key) const { return findIn(connections_, key); }
    /// Of an open connection.
    Known* clientOn(const ConnectionKey& key);
    const std::map<cluster::ClientKey, Known>& all() const { return clients_; }

    /// Whether the client may keep so many more bytes. If so, they are counted.
    bool afford(Known& known, size_t bytes);
    /// Adds it to one of the client's sets of names, if there is room.
    void addName(Known& known, std::set<std::string>& names, const std::string& name);
    /// Null if there is no room for a new one.
    GroupTie* tie(Known& known, const std::string& group);
    /// The clients that are tied to it.
    const std::set<cluster::ClientKey>* tiedTo(const std::string& group) const;

private:
    /// The client id's hash, and the pid and its start, or else 0 and the host's hash.
    using Identity = std::tuple<uint64_t, int64_t, uint64_t>;

    struct Missed {
        notes::Connected connected;
        Timestamp nextLook = 0;
    };

    static Identity identityOf(const std::string& clientId, const cluster::ClientProcess& process,
                               const std::string& host);
    /// Null if there is no room for a new one.
    Known* findOrAdd(const notes::Connected& connected, const cluster::ClientProcess& process);
    Known* newcomerLike(const notes::Connected& connected);
    /// The process of a missed connection is found.
    void settle(const ConnectionKey& key, const cluster::ClientProcess& process);
    void open(Known& known, const ConnectionKey& key, Timestamp time);
    void end(const ConnectionKey& key, Timestamp time, bool byClient);
    /// Keeps it among the latest that closed.
    void remember(const ConnectionKey& key);
    /// Forgets those that left longest ago, other than `spared`, until so many bytes are free.
    bool makeRoom(size_t bytes, cluster::ClientKey spared);

    ProcessTable& processes_;
    std::map<cluster::ClientKey, Known> clients_;
    std::map<Identity, cluster::ClientKey> keys_;
    /// Those without a connection, with the time when they last had one.
    std::set<std::pair<Timestamp, cluster::ClientKey>> departed_;
    /// By the group's hash.
    std::map<uint64_t, std::set<cluster::ClientKey>> tied_;
    int32_t lastKey_ = 0;
    size_t bytes_ = 0;

    std::map<ConnectionKey, Connection> connections_;
    std::deque<ConnectionKey> closed_;
    /// The hashes of the topics that each open connection fetches.
    std::map<ConnectionKey, std::vector<uint64_t>> fetching_;
    /// Open connections whose process was not found yet.
    std::map<ConnectionKey, Missed> missed_;
};

} // namespace vitrine::clients
