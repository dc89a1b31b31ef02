#pragma once

#include "core/events/client_notes.h"
#include "core/kafka/protocol/api_key.h"
#include "core/observe/view/applications.h"

// What clients did that may show a mistake. Each names its client by id too, since a key may be forgotten.
// Users' text is `notes::shortened`.

namespace vitrine::clients {

/// One client's requests of one API that met the same error on the same subject, whatever the error's kind.
struct Refusal {
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    protocol::ApiKey api{};
    /// Each is empty where the request names none.
    std::string group;
    std::string transactionalId;
    /// Of the latest.
    notes::Problem problem;
    Timestamp first = 0;
    Timestamp last = 0;
    int64_t count = 0;
};

struct MemberChange {
    /// Under the classic protocol, each member has `Rejoined` in every rebalance.
    enum class Kind : uint8_t { Joined, Rejoined, Left, SessionExpired, RebalanceTimedOut };

    Kind kind = Kind::Joined;
    Timestamp time = 0;
    /// `noClient` if no request of that member was seen.
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    std::string group;
    std::string member;
    /// The client's own words (KIP-800), if it sent any.
    std::string reason;
    /// -1 where unknown. The second is a consumer's max.poll.interval.ms.
    int32_t sessionTimeoutMs = -1;
    int32_t rebalanceTimeoutMs = -1;
    /// These two are of a departure. An unknown or built-in process counts as running.
    cluster::ClientProcess::State processState = cluster::ClientProcess::State::Running;
    /// Its connection to the coordinator had closed before.
    bool disconnected = false;
};

/// One client asked Metadata for a topic that did not exist then.
struct MissingTopic {
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    std::string topic;
    /// A broker set about creating the topic for that reason.
    bool created = false;
    Timestamp first = 0;
    Timestamp last = 0;
    int64_t count = 0;
};

/// A producer took a transactional id, which fences whoever had it.
struct Takeover {
    Timestamp time = 0;
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    std::string transactionalId;
    ProducerId producer = noProducer;
    int16_t epoch = 0;
    /// It had the id already, and only asked for the next epoch.
    bool resumed = false;
};

/// One program, or else one host, that spoke another protocol than the port's.
struct Stranger {
    /// `TLS`, `HTTP` or `Kafka`.
    std::string protocol;
    /// Of the latest. `noNode` is the schema registry.
    NodeId node = noNode;
    Endpoint listener;
    Endpoint peer;
    cluster::ClientProcess process;
    Timestamp first = 0;
    Timestamp last = 0;
    int64_t count = 0;
};

/// Each list has the oldest first, and keeps the latest few hundred.
struct Evidence {
    std::vector<Refusal> refusals;
    std::vector<MemberChange> members;
    std::vector<MissingTopic> missingTopics;
    std::vector<Takeover> takeovers;
    std::vector<Stranger> strangers;
};

} // namespace vitrine::clients
