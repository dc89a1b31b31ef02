// The strikes of `Storm` on what only some plans have. They draw from a stream of their own.

#include "core/worlds/campaign/storm.h"

namespace vitrine::campaign {

using namespace cluster::actions;

void Storm::strikeAdditionsSoon() {
    nextAddition_.start(additions_.between(0ms, 5s), [this] {
        if (plan_.queue && additions_.chance(0.2) && cutOffShareCoordinator()) {
            return;
        }
        if (plan_.queue) {
            strikeQueue();
        }
        if (!plan_.migrating.empty() && additions_.chance(0.6)) {
            switchProtocol();
        }
        if (plan_.throttles && additions_.chance(0.3)) {
            reassignSlowly();
        }
        strikeAdditionsSoon();
    });
}

// A leader gives a write up only after 15 s, and the storm would mend a cut sooner. So it holds still.
bool Storm::cutOffShareCoordinator() {
    constexpr Duration siege = 18s;
    const cluster::ClusterView& view = cluster_.view();
    const cluster::PartitionView* records = view.partition({plan_.queue->topic, 0});
    const cluster::PartitionView* state = view.partition({std::string(shareStateTopic), 0});
    if (hasBesieged_ || state == nullptr || !isWhole(view) || records->leader == state->leader) {
        return false;
    }
    hasBesieged_ = true;
    ++strikes_;
    act(CutLink{records->leader, state->leader});
    next_.start(siege, [this] { strikeSoon(); });
    nextAddition_.start(siege, [this] { strikeAdditionsSoon(); });
    return true;
}

void Storm::strikeQueue() {
    ++strikes_;
    const cluster::TopicView* topic =
        cluster_.view().topic(additions_.chance(0.5) ? plan_.queue->topic : std::string(shareStateTopic));
    const NodeId leader =
        topic != nullptr ? topic->partitions[additions_.index(topic->partitions.size())].leader : noNode;
    const int64_t kind = additions_.between(0, 10);
    if (kind < 3 || leader == noNode) {
        strikeShareRequests();
    } else if (kind < 5) {
        const auto workers = appsOf({plan_.queue->group});
        act(ControlApp{workload::AppVerb::Slow, workers[additions_.index(workers.size())].name,
                       additions_.between(1, 2 * toMilliseconds(plan_.queue->lock))});
    } else if (kind < 6) {
        act(Isolate{leader});
    } else if (kind < 8) {
        depose(leader);
    } else if (kind < 9) {
        const auto key =
            oneOf(additions_, {protocol::ApiKey::ShareFetch, protocol::ApiKey::ShareAcknowledge});
        act(LoseReplies{leader, {static_cast<int32_t>(additions_.between(1, 4)), key}});
    } else {
        act(ControlNode{NodeVerb::Kill, leader});
        act(ControlNode{NodeVerb::Start, leader});
    }
}

// It goes on serving the workers that it has, and still reaches the share coordinator. A worker that starts
// anew finds its successor.
void Storm::depose(NodeId leader) {
    if (const auto controller = cluster_.view().activeController) {
        act(CutLink{leader, *controller});
    }
    redeploy_.start(additions_.between(2s, 5s), [this] {
        const std::string worker = appsOf({plan_.queue->group}).front().name;
        act(ControlApp{workload::AppVerb::Crash, worker});
        act(ControlApp{workload::AppVerb::Start, worker});
    });
}

void Storm::strikeShareRequests() {
    using enum protocol::ApiKey;
    using enum ErrorCode;
    using enum events::RequestFate;
    rpc::RequestFault fault{.fate = oneOf(additions_, {Fail, Slow, Drop, Hold}),
                            .api = oneOf(additions_, {ShareFetch, ShareAcknowledge, ShareGroupHeartbeat}),
                            .count = static_cast<int32_t>(additions_.between(1, 4)),
                            .after = additions_.chance(0.5)};
    fault.error = fault.api == ShareGroupHeartbeat
                      ? oneOf(additions_, {NotCoordinator, UnknownMemberId})
                      : oneOf(additions_, {NotLeaderOrFollower, ShareSessionNotFound});
    if (fault.fate == Slow) {
        fault.ms = additions_.between(1, oneOf(additions_, {50, 1000, 8000}));
    }
    act(FaultRequests{fault});
}

std::vector<workload::AppSpec> Storm::appsOf(const std::set<std::string>& groups) const {
    std::vector<workload::AppSpec> found;
    for (const workload::AppReport& app : cluster_.workload().apps) {
        if (groups.contains(app.spec.group())) {
            found.push_back(app.spec);
        }
    }
    return found;
}

// One member at a time, as in a rolling upgrade, so that the group has both protocols for a while.
void Storm::switchProtocol() {
    const auto members = appsOf(plan_.migrating);
    workload::AppSpec app = members[additions_.index(members.size())];
    app.settings["group.protocol"] = app.setting("group.protocol") == "classic" ? "consumer" : "classic";
    act(AddApp{std::move(app)});
}

void Storm::reassignSlowly() {
    const CreateTopic& topic = plan_.topics[additions_.index(plan_.topics.size())];
    const auto index = static_cast<int32_t>(additions_.between(0, topic.partitions - 1));
    // As in Kafka, a move never ends under a throttle that is below what its followers must copy anyway.
    const int64_t throttle = additions_.between(30'000, 60'000);
    act(Reassign{{topic.name, index}, anyReplicas(additions_), throttle});
}

} // namespace vitrine::campaign
