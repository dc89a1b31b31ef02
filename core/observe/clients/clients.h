#pragma once

#include "core/observe/clients/evidence.h"
#include "core/observe/clients/process_table.h"
#include "core/observe/clients/requests.h"
#include "core/observe/view/fold.h"

namespace vitrine::clients {

/// Who is who: each connection's client, and what its requests reveal. It keeps less than 12 MiB, and forgets
/// first the clients that left longest ago.
class Clients {
public:
    explicit Clients(ProcessTable& processes);
    ~Clients();

    /// From `noNode` come the schema registry's strangers.
    void take(NodeId node, const notes::OfClients& notes);
    void onEvent(const Event& event);
    void onUpdate(const cluster::Update& update);

    /// Of that node's latest life. It still knows a connection for a while after that has closed.
    /// `noClient` for a node, and for Vitrine's own administration.
    cluster::ClientKey clientOf(NodeId node, uint64_t connection) const;
    /// Also for a while after it has left. `noClient` if no request of that member was seen.
    cluster::ClientKey clientOfMember(const std::string& group, const std::string& member) const;
    /// Null for one that is forgotten. Only `list` has its rates, its times and its process's latest state.
    const cluster::Client* find(cluster::ClientKey key) const;
    /// A Fetch names no group. This is the one for which that client reads the topic, if only one can be.
    std::optional<std::string> groupOf(cluster::ClientKey key, const std::string& topic) const;
    /// False only if it is sure that the client does not read for that group.
    bool mayReadFor(cluster::ClientKey key, const std::string& group) const;
    /// False only if it is sure that the client has never been a member of any group.
    bool mayHaveJoined(cluster::ClientKey key) const;

    /// Without the counts and rates of records, which are the trace's.
    std::vector<cluster::Client> list() const;
    /// Like `list`, but all with that id that are remembered.
    std::vector<cluster::Client> named(const std::string& clientId) const;
    /// Oldest first.
    std::vector<RequestLine> requests(const RequestFilter& filter) const;

    const Evidence& evidence() const;

private:
    class Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace vitrine::clients
