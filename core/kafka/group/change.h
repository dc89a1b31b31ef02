#pragma once

#include "core/kafka/group/records.h"

namespace vitrine::group {

/// What a request or a timeout does to the members of a group, if its records can be written.
struct Change {
    /// A member that is gone for good.
    struct Departure {
        std::string memberId;
        std::string clientId;
        std::optional<std::string> reason;
    };

    std::string group;
    GroupRecords records;
    /// Set if the group's epoch rises.
    Cause cause;
    /// The member whose request it is.
    std::string sender;
    std::vector<Departure> departures;
    /// The group's hash is right for the topics as they are now.
    bool checkedTopics = false;
    /// A group with members changes between the classic and the consumer protocol.
    bool migrates = false;
};

template <typename Response>
struct HeartbeatPlan {
    Change change;
    Response response;
};

} // namespace vitrine::group
