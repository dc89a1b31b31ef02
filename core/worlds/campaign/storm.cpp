#include "core/worlds/campaign/storm.h"

#include "core/kafka/protocol/messages/alter_partition_reassignments.h"

namespace vitrine::campaign {

using namespace cluster::actions;
using workload::AppVerb;

bool isWhole(const cluster::ClusterView& view) {
    const auto works = [](const cluster::NodeView& node) {
        return node.process.state == cluster::ProcessState::Running && (!node.broker || node.serving);
    };
    const auto isInSync = [](const cluster::TopicView& topic) {
        return std::ranges::all_of(topic.partitions, [](const cluster::PartitionView& partition) {
            return partition.leader != noNode && partition.isr.size() == partition.replicas.size();
        });
    };
    return view.activeController && std::ranges::all_of(view.nodes, works) &&
           std::ranges::all_of(view.topics, isInSync);
}

Storm::Storm(sim::SimCluster& cluster, const Plan& plan, Random random)
    : cluster_(cluster), plan_(plan), random_(random), host_(cluster.newClient()), next_(host_),
      followUp_(host_), rotting_(host_) {
    cluster_.world.weather = plan_.weather;
    strikeSoon();
    if (plan_.queue || !plan_.migrating.empty() || plan_.throttles) {
        strikeAdditionsSoon();
    }
}

Storm::~Storm() {
    cluster_.world.weather = {};
}

void Storm::act(cluster::Action action) {
    cluster_.perform(std::move(action), [](const auto& /*outcome*/) {});
}

NodeId Storm::anyNode() {
    const auto nodes = cluster_.nodes();
    return nodes[random_.index(nodes.size())];
}

NodeId Storm::anyBroker() {
    return NodeId{static_cast<int32_t>(random_.between(1, plan_.spec.brokers))};
}

std::vector<NodeId> Storm::anyReplicas(Random& random) const {
    std::vector<NodeId> replicas = cluster_.nodes();
    replicas.resize(plan_.spec.brokers);
    random.shuffle(replicas);
    replicas.resize(std::min(3, plan_.spec.brokers));
    return replicas;
}

NodeId Storm::victim() {
    const cluster::ClusterView& view = cluster_.view();
    NodeId chosen = noNode;
    if (random_.chance(0.2)) {
        chosen = view.activeController.value_or(noNode);
    } else if (random_.chance(0.6)) {
        const auto& partitions = view.topics[random_.index(view.topics.size())].partitions;
        chosen = partitions[random_.index(partitions.size())].leader;
    }
    return chosen != noNode ? chosen : anyNode();
}

void Storm::strikeSoon() {
    const Duration longest = oneOf<Duration>(random_, {5ms, 100ms, 1s, 3s, 7s});
    next_.start(random_.between(0ms, longest), [this] {
        strike();
        strikeSoon();
    });
}

void Storm::onEvent(const Event& event) {
    NodeId target = noNode;
    if (const auto* elected = std::get_if<events::ControllerElected>(&event.body)) {
        target = elected->votes[random_.index(elected->votes.size())];
    } else if (const auto* changed = std::get_if<events::LeaderChanged>(&event.body)) {
        target = changed->to;
    } else if (std::holds_alternative<events::LogTruncated>(event.body) ||
               std::holds_alternative<events::LogCompacted>(event.body) ||
               std::holds_alternative<events::SnapshotFetched>(event.body)) {
        target = event.node;
    }
    const bool isRare = !std::holds_alternative<events::LeaderChanged>(event.body) &&
                        !std::holds_alternative<events::LogCompacted>(event.body);
    if (target != noNode && !followUp_.isActive() && random_.chance(isRare ? 0.2 : 0.03)) {
        const Duration longest = oneOf<Duration>(random_, {1ms, 10ms, 300ms});
        followUp_.start(random_.between(0ms, longest), [this, target] { strikeNode(target); });
    }
}

void Storm::strike() {
    if (!damaged_.empty() && cluster_.world.now() > damagedAt_ + 1s && isWhole(cluster_.view())) {
        std::erase_if(damaged_, [&](NodeId node) { return node != rotten_; });
    }
    const int64_t kind = random_.between(0, 99);
    if (kind < 32) {
        mend();
    } else if (kind < 40 && plan_.disksRot) {
        strikeDisk(rotten_ != noNode ? rotten_ : victim());
    } else if (kind < 57) {
        strikeNode(victim());
    } else if (kind < 73) {
        strikeLink(victim());
    } else if (kind < 79) {
        strikeRequests();
    } else if (kind < 88) {
        strikeApp();
    } else if (kind < 91) {
        expireEarly();
    } else {
        administer();
    }
}

void Storm::mend() {
    if (random_.chance(0.6)) {
        act(Recover{});
    } else if (random_.chance(0.3)) {
        act(Heal{});
    } else {
        for (const NodeId node : cluster_.nodes()) {
            if (random_.chance(0.6)) {
                act(ControlNode{cluster_.isRunning(node) ? NodeVerb::Thaw : NodeVerb::Start, node});
            }
        }
    }
}

bool Storm::mayLoseData(NodeId node) {
    if (node == rotten_) {
        return false;
    }
    if (raw(node) > plan_.spec.brokers) {
        return true;
    }
    if (!damaged_.contains(node) && std::ssize(damaged_) >= plan_.mayLoseData) {
        return false;
    }
    damaged_.insert(node);
    damagedAt_ = cluster_.world.now();
    return true;
}

void Storm::strikeNode(NodeId node) {
    using enum NodeVerb;
    ++strikes_;
    if (random_.chance(0.07)) {
        act(FillDisk{node});
        return;
    }
    NodeVerb verb =
        oneOf(random_, {Kill, Kill, Stop, Stop, Freeze, Freeze, PowerCut, PowerCut, PowerCut, Wipe});
    if (verb == Wipe && raw(node) > plan_.spec.brokers) {
        verb = PowerCut;
    }
    std::vector targets{node};
    if (verb != Wipe && random_.chance(0.07)) {
        targets = cluster_.nodes();
        random_.shuffle(targets);
    }
    const bool restarts = verb != Freeze && random_.chance(0.5);
    for (const NodeId target : targets) {
        act(ControlNode{(verb == PowerCut || verb == Wipe) && !mayLoseData(target) ? Kill : verb, target});
        if (restarts) {
            act(ControlNode{Start, target});
        }
    }
}

void Storm::strikeLink(NodeId node) {
    using protocol::ApiKey;
    ++strikes_;
    const NodeId other = anyNode();
    const NodeId broker = raw(node) <= plan_.spec.brokers ? node : anyBroker();
    const int64_t ms = random_.between(1, oneOf(random_, {50, 1000, 8000}));
    switch (random_.between(0, 7)) {
    case 0:
    case 1:
        return act(Isolate{node});
    case 2:
        return act(CutLink{node, other, random_.chance(0.5)});
    case 3:
        return act(CutLink{other, node, true});
    case 4:
        return act(DelayLink{node, other, ms});
    case 5:
        return act(random_.chance(0.5) ? Fault(DelayLink{broker, std::nullopt, ms})
                                       : SlowReplica{broker, ms});
    default:
        const ApiKey key = oneOf(random_, {ApiKey::Produce, ApiKey::Produce, ApiKey::OffsetCommit,
                                           ApiKey::EndTxn, ApiKey::TxnOffsetCommit, ApiKey::SyncGroup,
                                           ApiKey::ConsumerGroupHeartbeat, ApiKey::InitProducerId});
        return act(LoseReplies{broker, {static_cast<int32_t>(random_.between(1, 4)), key}});
    }
}

void Storm::strikeRequests() {
    using enum protocol::ApiKey;
    using enum ErrorCode;
    using enum events::RequestFate;
    ++strikes_;
    rpc::RequestFault fault{
        .fate = oneOf(random_, {Fail, Fail, Slow, Drop, Hold}),
        .api = oneOf(random_,
                     {Produce, Produce, Produce, Fetch, Fetch, OffsetCommit, OffsetFetch, JoinGroup,
                      SyncGroup, Heartbeat, ConsumerGroupHeartbeat, InitProducerId, TxnOffsetCommit, EndTxn}),
        .count = static_cast<int32_t>(random_.between(1, 4)),
        .after = random_.chance(0.5)};
    // Only errors that Kafka gives while leaders and coordinators move, and that clients retry.
    if (fault.api == Produce) {
        fault.error =
            fault.after ? oneOf(random_, {NotEnoughReplicasAfterAppend, RequestTimedOut, NotLeaderOrFollower})
                        : oneOf(random_, {NotEnoughReplicas, NotLeaderOrFollower});
    } else if (fault.api == Fetch) {
        fault.error = oneOf(random_, {NotLeaderOrFollower, FetchSessionIdNotFound});
    } else {
        fault.error = oneOf(random_, {NotCoordinator, CoordinatorNotAvailable});
    }
    if ((fault.api == Produce || fault.api == Fetch) && random_.chance(0.5)) {
        fault.topic = plan_.topics[random_.index(plan_.topics.size())].name;
    }
    if (fault.fate == Slow) {
        fault.ms = random_.between(1, oneOf(random_, {50, 1000, 8000}));
        // A write that lands after its own retry is beyond Kafka's promises, and beyond the trace's sight.
        fault.after = true;
    }
    act(FaultRequests{fault});
}

void Storm::strikeDisk(NodeId node) {
    // A power cut's damage must have been dealt with first.
    const cluster::NodeView* state = cluster_.view().node(node);
    const auto rot = chooseByte(cluster_.world, node, random_);
    if (!rot || rotting_.isActive() || rottenLogs_.contains(rot->directory()) ||
        damaged_.contains(node) != (node == rotten_) || !cluster_.isRunning(node) ||
        (state->broker && !state->serving)) {
        return;
    }
    const bool inMetadata = rot->path.starts_with(metadataTopic);
    const bool isVoter = state->controller.has_value();
    if ((inMetadata && isVoter && plan_.spec.controllers < 3) || (node != rotten_ && !mayLoseData(node))) {
        return;
    }
    rotten_ = node;
    // A node ends if metadata that it has yet to replay goes bad under it.
    if (inMetadata || random_.chance(0.4)) {
        cluster_.kill(node);
        flip(*rot);
        act(ControlNode{NodeVerb::Start, node});
    } else {
        // What was written a moment ago is served without a check.
        rotting_.start(400ms, [this, chosen = *rot] { flip(chosen); });
    }
}

void Storm::flip(Rot rot) {
    if (rot.remains(cluster_.world)) {
        ++strikes_;
        rottenLogs_.insert(rot.directory());
        rot.byte = static_cast<char>(rot.byte ^ (1 << random_.between(0, 7)));
        cluster_.world.disk(rot.node).overwrite(rot.path, rot.position, {&rot.byte, 1});
        onRot(rot);
    }
}

void Storm::strikeApp() {
    using enum AppVerb;
    ++strikes_;
    const std::string& app = plan_.apps[random_.index(plan_.apps.size())].name;
    const AppVerb verb = oneOf(random_, {Crash, Crash, Stop, Hang, Hang, Slow, Slow});
    act(ControlApp{verb, app, random_.between(1, 3000)});
    if (verb == Stop || (verb == Crash && random_.chance(0.5))) {
        act(ControlApp{Start, app});
    }
}

void Storm::expireEarly() {
    ++strikes_;
    const workload::AppSpec& app = plan_.apps[random_.index(plan_.apps.size())];
    if (const std::string id = app.setting("transactional.id"); !id.empty() && random_.chance(0.7)) {
        act(ExpireTransaction{id});
    } else if (!app.group().empty()) {
        act(ExpireSessions{app.group(), random_.chance(0.5) ? std::optional(app.name) : std::nullopt});
    }
}

void Storm::administer() {
    switch (random_.between(0, 7)) {
    case 0:
        return act(Rewind{"readers", RewindTarget::ShiftBy, -random_.between(1, 10)});
    case 1:
        return act(SetTiming{random_.chance(0.5) ? Timing::Fast : Timing::Kafka});
    case 2:
        act(DeleteTopic{scratchTopic});
        return act(CreateTopic{scratchTopic, 1});
    case 3:
        return act(SendRecord{.topic = scratchTopic, .value = "scribble"});
    case 4:
        if (const NodeId node = anyNode(); plan_.clocksWander) {
            cluster_.world.clock(node).jump = random_.between(-30s, 30s);
        }
        return;
    case 5:
        // Far less than a day, after which the log forgets producers and so may take a retry for a new write.
        return act(Age{random_.between(1, oneOf(random_, {3000, 600'000}))});
    default:
        return reassign();
    }
}

void Storm::reassign() {
    const cluster::ClusterView& view = cluster_.view();
    const cluster::TopicView& topic = view.topics[random_.index(view.topics.size())];
    const auto index = static_cast<int32_t>(random_.index(topic.partitions.size()));
    const std::vector<NodeId> replicas = anyReplicas(random_);
    const protocol::AlterPartitionReassignmentsRequest request{
        .timeoutMs = 3000,
        .topics = {{topic.name, {{index, random_.chance(0.8) ? std::optional(replicas) : std::nullopt}}}}};
    client_.emplace(host_, cluster_.spec().bootstrap().at(raw(anyBroker()) - 1), "mover");
    client_->send(request, 5s, [](const auto& /*outcome*/) {});
}

} // namespace vitrine::campaign
