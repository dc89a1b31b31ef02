#pragma once

#include "core/events/events.h"
#include "core/observe/clients/roster.h"

namespace vitrine::clients {

/// Which client is which member, and for which group a client reads. Names of groups are `notes::shortened`.
class GroupTies {
public:
    GroupTies(Roster& roster, ProcessTable& processes) : roster_(roster), processes_(processes) {}

    /// The join that it tells of, if any.
    std::optional<MemberChange> take(NodeId node, const notes::GroupUse& use);
    MemberChange take(const Event& event, const events::MemberRemoved& removed);

    cluster::ClientKey clientOf(const std::string& group, const std::string& member) const;
    std::optional<std::string> groupOf(const Known& known, const std::string& topic) const;
    bool mayReadFor(const Known& known, const std::string& group) const;

private:
    struct Member {
        cluster::ClientKey client = cluster::noClient;
        ConnectionKey connection;
        int32_t sessionTimeoutMs = -1;
        int32_t rebalanceTimeoutMs = -1;
        bool hasJoined = false;
        Timestamp last = 0;
    };

    void tie(Known& known, const ConnectionKey& connection, const notes::GroupUse& use);

    Roster& roster_;
    ProcessTable& processes_;
    /// By the hash of the group and the member's id.
    Recent<uint64_t, Member, 8192> members_;
};

} // namespace vitrine::clients
