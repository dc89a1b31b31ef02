#include "ui/inspector/details.h"

#include "ui/model/format.h"

namespace vitrine::ui {

Details::Details(const Session& session) : session_(session), view_(session.view()) {
    if (!std::visit([this](const auto& subject) { return describe(subject); }, session.selection())) {
        describe(std::monostate());
    }
    facts.resize(std::min(facts.size(), maxFacts));
}

bool Details::describe(std::monostate) {
    int brokers = 0;
    int serving = 0;
    int64_t memory = 0;
    int64_t disk = 0;
    double in = 0;
    double out = 0;
    for (const cluster::NodeView& each : view_.nodes) {
        brokers += each.broker ? 1 : 0;
        serving += each.serving ? 1 : 0;
        memory += each.process.memoryBytes;
        disk += each.diskBytes;
        in += each.bytesInPerSecond;
        out += each.bytesOutPerSecond;
    }
    int64_t topics = 0;
    int64_t partitions = 0;
    for (const cluster::TopicView& topic : view_.topics) {
        topics += session_.shows(topic) ? 1 : 0;
        partitions += session_.shows(topic) ? std::ssize(topic.partitions) : 0;
    }
    title = tr("This cluster");
    subtitle = Format::text(view_.clusterId);
    facts = {{tr("Brokers serving"), tr("%1 of %2").arg(serving).arg(brokers),
              serving < brokers ? Tone::Warning : Tone::Plain},
             {tr("Active controller"),
              view_.activeController ? Format::id(*view_.activeController) : tr("none"),
              view_.activeController ? Tone::Plain : Tone::Bad,
              tr("The controller that elects partitions’ leaders and keeps the metadata.")},
             {tr("Topics"), Format::number(topics)},
             {tr("Partitions"), Format::number(partitions)},
             {tr("Traffic in"), Format::byteRate(in)},
             {tr("Traffic out"), Format::byteRate(out)},
             {tr("On disk"), Format::bytes(disk)},
             {tr("Memory"), Format::bytes(memory)}};
    commands = {Command::CreateTopic};
    if (!std::ranges::all_of(view_.topics, &cluster::TopicView::internal)) {
        commands.push_back(Command::SendRecord);
    }
    footnote = tr("Select a broker, a partition, a group or a client to look inside it.");
    return true;
}

bool Details::describe(NodeId id) {
    node = view_.node(id);
    if (node == nullptr) {
        return false;
    }
    const cluster::ProcessReport& process = node->process;
    title = node->broker ? Wording::broker(id) : Wording::controller(id);
    subtitle = process.pid == 0
                   ? tr("no process")
                   : Format::dotted({tr("pid %1").arg(process.pid), Format::bytes(process.memoryBytes),
                                     isRunning(view_, id)
                                         ? tr("up %1").arg(Format::duration(view_.time - process.since))
                                         : QString()});
    if (node->broker) {
        describeBroker();
    }
    if (node->controller) {
        describeController();
    }
    note = Wording::forecast(view_, id, session_.scope());
    if (process.state == cluster::ProcessState::Frozen) {
        footnote = tr("Its connections stay open, so the others notice only when a timeout runs out.");
    } else if (process.state == cluster::ProcessState::Stopped) {
        footnote =
            tr("Its files are kept. Once started, it recovers its logs and catches up with their leaders.");
    }
    return true;
}

void Details::describeBroker() {
    int leads = 0;
    int follows = 0;
    int behind = 0;
    for (const cluster::TopicView& topic : view_.topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            if (session_.shows(topic) &&
                std::ranges::count(partition.replicas, node->id, &cluster::ReplicaView::broker) > 0) {
                ++(partition.leader == node->id                      ? leads
                   : std::ranges::count(partition.isr, node->id) > 0 ? follows
                                                                     : behind);
            }
        }
    }
    add(tr("State"), Wording::brokerState(view_, *node));
    facts.push_back({tr("Address"), Format::text(node->broker.value_or(Endpoint{}).toString())});
    if (node->rack) {
        facts.push_back({tr("Rack"), Format::text(*node->rack)});
    }
    facts.push_back({tr("Leads"), tr("%Ln partition(s)", nullptr, leads), Tone::Plain,
                     tr("Clients write to a partition’s leader, and read from it.")});
    facts.push_back({tr("Follows"), tr("%Ln partition(s)", nullptr, follows), Tone::Plain,
                     tr("It copies these from their leaders, and is in sync.")});
    if (behind > 0) {
        facts.push_back({tr("Out of sync"), tr("%Ln partition(s)", nullptr, behind), Tone::Warning});
    }
    facts.push_back({tr("On disk"), Format::bytes(node->diskBytes)});
    facts.push_back({tr("Connections"), Format::number(node->connections)});
}

void Details::describeController() {
    if (isRunning(view_, node->id) || !node->broker) {
        add(isRunning(view_, node->id) ? tr("Quorum role") : tr("State"), Wording::quorumRole(view_, *node));
    }
    if (!node->quorum || node->broker) {
        return;
    }
    const QuorumReport& quorum = *node->quorum;
    facts.push_back(
        {tr("Epoch"), Format::number(raw(quorum.epoch)), Tone::Plain, tr("It rises with each election.")});
    facts.push_back({tr("Its leader"), Wording::controller(quorum.leader)});
    facts.push_back({tr("Voted for"), Wording::controller(quorum.votedFor)});
    facts.push_back({tr("Log end"), Format::number(quorum.logEnd)});
    facts.push_back({tr("High watermark"), Format::number(quorum.highWatermark), Tone::Plain,
                     tr("A majority of the controllers has the metadata up to here.")});
}

bool Details::describe(const TopicName& name) {
    const cluster::TopicView* topic = view_.topic(name.name);
    if (topic == nullptr || topic->partitions.empty()) {
        return false;
    }
    int64_t offsets = 0;
    auto worst = cluster::PartitionHealth::Healthy;
    for (const cluster::PartitionView& partition : topic->partitions) {
        offsets += partition.highWatermark - partition.logStart;
        worst = std::max(worst, cluster::healthOf(view_, *topic, partition));
    }
    title = Format::text(topic->name);
    subtitle = topic->internal ? tr("internal topic") : tr("topic");
    add(tr("State"), Wording::partition(worst));
    facts.push_back({tr("Partitions"), Format::number(std::ssize(topic->partitions))});
    facts.push_back(
        {tr("Replication factor"), Format::number(std::ssize(topic->partitions.front().replicas))});
    facts.push_back({tr("Minimum in sync"), Format::number(topic->minInsyncReplicas), Tone::Plain,
                     tr("min.insync.replicas: with fewer, acks=all writes are refused.")});
    facts.push_back({tr("Offsets kept"), Format::number(offsets)});
    facts.push_back({tr("Retention"), Wording::retention(*topic)});
    for (const auto& [key, value] : topic->configs) {
        facts.push_back({Format::text(key), Format::text(value), Tone::Muted});
    }
    commands = topic->internal ? std::vector{Command::Open}
                               : std::vector{Command::SendRecord, Command::Open, Command::DeleteTopic};
    return true;
}

bool Details::describe(const TopicPartition& name) {
    const cluster::PartitionView* partition = view_.partition(name);
    if (partition == nullptr) {
        return false;
    }
    const cluster::TopicView& topic = *view_.topic(name.topic);
    const cluster::PartitionHealth health = cluster::healthOf(view_, topic, *partition);
    std::vector<NodeId> replicas;
    std::ranges::transform(partition->replicas, std::back_inserter(replicas), &cluster::ReplicaView::broker);
    title = Format::name(name);
    subtitle = tr("partition");
    add(tr("State"), Wording::partition(health));
    facts.push_back({tr("Leader"), Wording::broker(partition->leader)});
    facts.push_back({tr("Leader epoch"), Format::number(raw(partition->leaderEpoch)), Tone::Plain,
                     tr("It rises each time that the leader changes.")});
    facts.push_back(
        {tr("Replicas"), Format::ids(replicas), Tone::Plain, tr("The first is the preferred leader.")});
    facts.push_back({tr("In sync (ISR)"), Format::ids(partition->isr), Tone::Plain,
                     tr("The replicas that have every acknowledged record.")});
    facts.push_back({tr("Log start"), Format::number(partition->logStart), Tone::Plain,
                     tr("Retention has deleted what came before.")});
    facts.push_back({tr("High watermark"), Format::number(partition->highWatermark), Tone::Plain,
                     tr("Every in-sync replica has the records before it. Consumers see no further.")});
    if (health == cluster::PartitionHealth::BelowMinIsr) {
        note = {tr("Fewer replicas are in sync than min.insync.replicas, which is %1, so acks=all writes are "
                   "refused.")
                    .arg(topic.minInsyncReplicas),
                Tone::Bad};
    } else if (health == cluster::PartitionHealth::Offline) {
        note = {tr("It has no leader that runs, so nobody can read or write it."), Tone::Bad};
    }
    commands = topic.internal ? std::vector{Command::Open} : std::vector{Command::SendRecord, Command::Open};
    return true;
}

bool Details::describe(const GroupName& name) {
    const cluster::GroupView* group = view_.group(name.name);
    if (group == nullptr) {
        return false;
    }
    title = Format::text(group->id);
    subtitle = tr("consumer group");
    add(tr("State"), Wording::group(view_, *group));
    facts.push_back({tr("Lag"), Format::number(group->lag), lagTone(group->lag),
                     tr("The records between its committed offsets and the high watermarks.")});
    facts.push_back({tr("Members"), Format::number(std::ssize(group->members))});
    facts.push_back({tr("Partitions"), Format::number(std::ssize(group->partitions))});
    facts.push_back({tr("Coordinator"), Wording::broker(group->coordinator), Tone::Plain,
                     tr("The broker that keeps its members and offsets.")});
    facts.push_back({tr("Assignor"), group->protocol.empty() ? tr("none") : Format::text(group->protocol),
                     Tone::Plain, tr("How its members share the partitions.")});
    facts.push_back({tr("Generation"), Format::number(group->generation), Tone::Plain,
                     tr("It rises with each rebalance.")});
    commands = {Command::Rewind, Command::Open};
    return true;
}

bool Details::describe(const ClientName& name) {
    const auto client = std::ranges::find(view_.clients, name.name, &cluster::ClientView::clientId);
    if (client == view_.clients.end()) {
        return false;
    }
    title = Wording::client(client->clientId);
    subtitle = client->builtIn ? tr("a client of the demo shop") : tr("your client");
    facts.push_back({tr("Connections"), Format::number(client->connections)});
    if (client->acks) {
        facts.push_back({tr("Writes with"), Wording::producerSettings(*client)});
    }
    std::map<std::string_view, cluster::FlowView> topics;
    for (const cluster::FlowView& flow : client->flows) {
        topics[flow.topic].recordsInPerSecond += flow.recordsInPerSecond;
        topics[flow.topic].bytesOutPerSecond += flow.bytesOutPerSecond;
    }
    for (const auto& [topic, total] : topics) {
        if (total.recordsInPerSecond > 0) {
            facts.push_back(
                {tr("To %1").arg(Format::text(topic)), Format::recordRate(total.recordsInPerSecond)});
        }
        if (total.bytesOutPerSecond > 0) {
            facts.push_back(
                {tr("From %1").arg(Format::text(topic)), Format::byteRate(total.bytesOutPerSecond)});
        }
    }
    return true;
}

} // namespace vitrine::ui
