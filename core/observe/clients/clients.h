#pragma once

#include "core/observe/clients/evidence.h"
#include "core/observe/clients/process_table.h"
#include "core/observe/clients/requests.h"
#include "core/observe/view/fold.h"

namespace vitrine::clients {

/// Who is who: each connection's client, and what its requests reveal. It remembers a bounded amount.
class Clients {
public:
    explicit Clients(ProcessTable& /*processes*/) {}

    void take(NodeId /*node*/, const notes::OfClients& /*notes*/) {}
    void onEvent(const Event& /*event*/) {}
    void onUpdate(const cluster::Update& /*update*/) {}

    /// Of that node's latest life. It still knows a connection for a while after that has closed.
    /// `noClient` for a node, and for Vitrine's own administration.
    cluster::ClientKey clientOf(NodeId /*node*/, uint64_t /*connection*/) const { return cluster::noClient; }
    /// Null for one that is forgotten.
    const cluster::Client* find(cluster::ClientKey /*key*/) const { return nullptr; }
    /// A Fetch names no group. This is the one for which that client reads the topic, if only one can be.
    std::optional<std::string> groupOf(cluster::ClientKey /*key*/, const std::string& /*topic*/) const {
        return {};
    }
    /// False only if it is sure that the client does not read for that group.
    bool mayReadFor(cluster::ClientKey /*key*/, const std::string& /*group*/) const { return true; }

    /// Without the counts and rates of records, which are the trace's.
    std::vector<cluster::Client> list() const { return {}; }
    /// Oldest first.
    std::vector<RequestLine> requests(const RequestFilter& /*filter*/) const { return {}; }

    const Evidence& evidence() const { return evidence_; }
    /// All zero for one that is forgotten.
    Openings openingsOf(cluster::ClientKey /*key*/) const { return {}; }
    /// Of all clients of that client's process. The same as `openingsOf` unless it is one of the user's.
    Openings openingsOfProcess(cluster::ClientKey /*key*/) const { return {}; }

private:
    Evidence evidence_;
};

} // namespace vitrine::clients
