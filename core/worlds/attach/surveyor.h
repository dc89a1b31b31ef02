#pragma once

#include "core/worlds/attach/caller.h"
#include "core/worlds/attach/survey.h"

namespace vitrine::protocol {
struct MetadataResponse;
}

namespace vitrine::attach {

/// Asks a cluster for all that it can tell. No request that it sends changes anything: in particular it
/// names no topic in Metadata, and sends no FindCoordinator, since either may create one.
/// surveyor.cpp asks about nodes and topics, surveyor_logs.cpp about replicas, and surveyor_groups.cpp about
/// groups.
class Surveyor {
public:
    Surveyor(Caller& caller, std::vector<Endpoint> bootstrap)
        : caller_(caller), bootstrap_(std::move(bootstrap)) {}

    /// Fails if no broker answers. What only some refuse is among the survey's problems.
    Result<> look();
    /// Sizes and settings are asked for less often than the rest, but the next look includes them.
    void lookCloselyNext() { nextCloseLook_ = {}; }
    const Survey& survey() const { return survey_; }

private:
    /// Which of a broker's replicas a request is for.
    using Choice = std::function<bool(NodeId, const ReplicaReport&)>;

    Result<> askMetadata();
    void takeNodes(const protocol::MetadataResponse& metadata);
    void takeTopics(const protocol::MetadataResponse& metadata);
    void askFencedBrokers();
    void askConfigs();
    void askQuorum();

    void placeReplicas();
    void askOffsets();
    void listOffsets(const Choice& chosen, NodeId asker, Timestamp time, client::Isolation isolation,
                     Offset ReplicaReport::* field);
    void askProducers();
    void askTransactions();
    void askEpochs();
    void askSizes();
    void completeFollowers();

    void askGroups();
    void describeClassicGroups();
    /// Of a kind whose request has `groupIds`. `read` takes from a described group all but its state and
    /// epoch.
    template <typename Request>
    void describeGroups(GroupKind kind, const auto& read);
    void askCommittedOffsets();
    void askShareOffsets();
    /// Without a kind, those that commit offsets.
    std::vector<std::string> groupsOf(NodeId coordinator, std::optional<GroupKind> kind = {}) const;

    /// Asks each broker that is present what `make` gives, if anything, and has `take` read its answer.
    /// Returns whether all answered.
    template <typename Request>
    bool askBrokers(const std::function<std::optional<Request>(NodeId)>& make,
                    const std::function<void(NodeId, const typename Request::Response&)>& take,
                    protocol::Versions usable = Request::versions);
    /// Whether there is no error. One that waiting does not cure is noted as a problem.
    bool isFine(ErrorCode code, std::string_view subject);
    void note(const std::string& problem);
    /// Null for what was not asked about.
    ReplicaReport* replicaOf(NodeId broker, const std::string& topic, int32_t partition);

    Caller& caller_;
    std::vector<Endpoint> bootstrap_;
    /// Brokers may differ for a moment in what they know, so one is asked for as long as it answers.
    Endpoint informant_;
    Survey survey_;
    Instant nextCloseLook_;
    /// They stand until the next close look.
    std::set<std::string> refusals_;
    /// The leader epoch in which each partition's epochs were asked for.
    std::map<TopicPartition, std::pair<Uuid, LeaderEpoch>> epochsKnownIn_;
};

template <typename Request>
bool Surveyor::askBrokers(const std::function<std::optional<Request>(NodeId)>& make,
                          const std::function<void(NodeId, const typename Request::Response&)>& take,
                          protocol::Versions usable) {
    std::map<Endpoint, Request> requests;
    std::map<Endpoint, NodeId> ids;
    for (const auto& [id, node] : survey_.nodes) {
        if (auto request = node.broker && node.isPresent ? make(id) : std::nullopt; request && node.broker) {
            requests[*node.broker] = std::move(*request);
            ids[*node.broker] = id;
        }
    }
    bool all = true;
    for (const auto& [broker, answer] : caller_.askEach(requests, usable)) {
        const NodeId id = ids.at(broker);
        survey_.nodes.at(id).answers &= answer || answer.error().code == ErrorCode::UnsupportedVersion;
        all &= answer.has_value();
        answer ? take(id, *answer) : note(answer.error().message);
    }
    return all;
}

} // namespace vitrine::attach
