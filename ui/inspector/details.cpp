#include "ui/inspector/details.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/inquiry.h"

namespace vitrine::ui {

Details::Details(const Session& session)
    : subject(session.selector.selection()), session_(session), view_(session.viewer.view()),
      capabilities_(session.viewer.capabilities()) {
    if (!std::visit([this](const auto& held) { return describe(held); }, subject)) {
        subject = {};
        describe(std::monostate());
    }
    facts.resize(std::min(facts.size(), maxFacts));
    links.resize(std::min(links.size(), maxFacts));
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
    double records = 0;
    for (const cluster::TopicView& topic : view_.topics) {
        topics += session_.viewer.shows(topic) ? 1 : 0;
        partitions += session_.viewer.shows(topic) ? std::ssize(topic.partitions) : 0;
        for (const cluster::PartitionView& partition : topic.partitions) {
            records += session_.viewer.shows(topic) ? partition.recordsPerSecond : 0;
        }
    }
    title = tr("This cluster");
    subtitle = Format::text(view_.clusterId);
    facts = {{tr("Brokers serving"), tr("%1 of %2").arg(serving).arg(brokers),
              serving < brokers ? Tone::Warning : Tone::Plain},
             {tr("Active controller"),
              view_.activeController         ? Format::id(*view_.activeController)
              : capabilities_.showsElections ? tr("none")
                                             : tr("unknown"),
              view_.activeController ? Tone::Plain : Tone::Bad,
              tr("The controller that elects partitions’ leaders and keeps the metadata.")},
             {tr("Topics"), Format::number(topics), Tone::Plain, Glossary::topic()},
             {tr("Partitions"), Format::number(partitions), Tone::Plain, Glossary::partition()}};
    if (!capabilities_.showsClients) {
        facts.push_back({tr("Records in"), Format::recordRate(records), Tone::Plain,
                         tr("How fast the high watermarks rise.")});
    } else {
        facts.push_back({tr("Traffic in"), Format::byteRate(in)});
        facts.push_back({tr("Traffic out"), Format::byteRate(out)});
    }
    if (capabilities_.showsFiles || disk > 0) {
        facts.push_back({tr("On disk"), Format::bytes(disk)});
    }
    if (capabilities_.showsProcesses) {
        facts.push_back({tr("Memory"), Format::bytes(memory)});
    }
    footnote = tr("Select a broker, a partition, a group, a client or an event to look inside it.");
    return true;
}

bool Details::describe(NodeId id) {
    node_ = view_.node(id);
    if (node_ == nullptr) {
        return false;
    }
    const cluster::ProcessReport& process = node_->process;
    title = node_->broker ? Wording::broker(id) : Wording::controller(id);
    subtitle =
        process.pid == 0
            ? tr("no process")
            : Format::dotted(
                  {capabilities_.showsProcesses
                       ? Format::dotted({tr("pid %1").arg(process.pid), Format::bytes(process.memoryBytes)})
                       : tr("simulated"),
                   isRunning(view_, id) ? tr("up %1").arg(Format::duration(view_.time - process.since))
                                        : QString()});
    if (node_->broker) {
        describeBroker();
    }
    if (node_->controller) {
        describeController();
    }
    if (const QString faults = Wording::faults(view_, id); !faults.isEmpty()) {
        facts.push_back({tr("Faults"), faults, Tone::Warning});
    }
    if (!capabilities_.controlsNodes) {
        subtitle = tr("of the attached cluster");
    } else if (process.state == cluster::ProcessState::Frozen) {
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
            if (session_.viewer.shows(topic) &&
                std::ranges::count(partition.replicas, node_->id, &cluster::ReplicaView::broker) > 0) {
                ++(partition.leader == node_->id                      ? leads
                   : std::ranges::count(partition.isr, node_->id) > 0 ? follows
                                                                      : behind);
            }
        }
    }
    add(tr("State"), Wording::brokerState(view_, *node_));
    const Endpoint address = node_->broker.value_or(Endpoint{});
    facts.push_back({tr("Address"), address.port == 0 ? tr("unknown") : Format::text(address.toString())});
    if (node_->rack) {
        facts.push_back({tr("Rack"), Format::text(*node_->rack), Tone::Plain, Glossary::rack()});
    }
    facts.push_back({tr("Leads"), tr("%Ln partition(s)", nullptr, leads), Tone::Plain,
                     tr("Clients write to a partition’s leader, and normally read from it.")});
    facts.push_back({tr("Follows"), tr("%Ln partition(s)", nullptr, follows), Tone::Plain,
                     tr("It copies these partitions from their leaders, and is in sync with them.")});
    if (behind > 0) {
        facts.push_back({tr("Out of sync"), tr("%Ln partition(s)", nullptr, behind), Tone::Warning});
    }
    if (capabilities_.showsFiles || node_->diskBytes > 0) {
        facts.push_back({tr("On disk"), Format::bytes(node_->diskBytes)});
    }
    if (capabilities_.showsClients) {
        facts.push_back({tr("Connections"), Format::number(node_->connections)});
    }
}

void Details::describeController() {
    if (isRunning(view_, node_->id) || !node_->broker) {
        add(isRunning(view_, node_->id) ? tr("Quorum role") : tr("State"),
            Wording::quorumRole(view_, *node_));
    }
    if (!node_->quorum || node_->broker) {
        return;
    }
    const QuorumReport& quorum = *node_->quorum;
    facts.push_back(
        {tr("Epoch"), Format::number(raw(quorum.epoch)), Tone::Plain, tr("It rises with each election.")});
    facts.push_back({tr("Its leader"), Wording::controller(quorum.leader)});
    facts.push_back({tr("Voted for"),
                     capabilities_.showsElections ? Wording::controller(quorum.votedFor) : tr("unknown")});
    facts.push_back({tr("Log end"), Format::number(quorum.logEnd), Tone::Plain, Glossary::logEnd()});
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
    facts.push_back({tr("Replication factor"), Format::number(std::ssize(topic->partitions.front().replicas)),
                     Tone::Plain, Glossary::replicationFactor()});
    facts.push_back(
        {tr("Minimum in sync"), Format::number(topic->minInsyncReplicas), Tone::Plain,
         tr("With fewer in-sync replicas than this (min.insync.replicas), acks=all writes are refused.")});
    facts.push_back({tr("Offsets kept"), Format::number(offsets)});
    facts.push_back({tr("Retention"), Wording::retention(*topic), Tone::Plain, Glossary::retention()});
    for (const auto& [key, value] : topic->configs) {
        facts.push_back({Format::text(key), Format::text(value), Tone::Muted});
    }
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
    // With the count, so that a broker's number is not taken for one.
    const QString inSync =
        tr("%1 of %2: %3").arg(partition->isr.size()).arg(replicas.size()).arg(Format::ids(partition->isr));
    facts.push_back({tr("In sync (ISR)"), partition->isr.empty() ? tr("no replica") : inSync, Tone::Plain,
                     tr("The replicas that have every acknowledged record.")});
    facts.push_back({tr("Log start"), Format::number(partition->logStart), Tone::Plain,
                     tr("The oldest offset that is kept. Earlier records have been deleted.")});
    facts.push_back({tr("High watermark"), Format::number(partition->highWatermark), Tone::Plain,
                     Glossary::highWatermark()});
    if (const ReplicaReport* leader = reportOf(*partition, partition->leader)) {
        facts.push_back({tr("Last stable offset"), Format::number(leader->lastStableOffset), Tone::Plain,
                         Glossary::lastStableOffset()});
    }
    std::erase_if(replicas, [&](NodeId broker) {
        const auto replica = std::ranges::find(partition->replicas, broker, &cluster::ReplicaView::broker);
        return stateOf(view_, *partition, *replica) != ReplicaState::Throttled;
    });
    if (!replicas.empty()) {
        facts.push_back({tr("Throttled"), Format::ids(replicas), Tone::Warning,
                         tr("These replicas copy only as fast as a replication throttle allows.")});
    }
    linksCaption = tr("Part of");
    links.push_back({Format::text(name.topic), TopicName{name.topic}});
    if (health == cluster::PartitionHealth::BelowMinIsr) {
        note = {tr("Fewer replicas are in sync than min.insync.replicas, which is %1, so acks=all writes are "
                   "refused.")
                    .arg(topic.minInsyncReplicas),
                Tone::Bad};
    } else if (health == cluster::PartitionHealth::Offline) {
        note = {tr("It has no leader, so nobody can read or write it."), Tone::Bad};
    } else if (health == cluster::PartitionHealth::LeaderDown) {
        note = {
            tr("Its leader is down. Nobody can read or write it until the controller elects a new leader."),
            Tone::Bad};
    } else if (health == cluster::PartitionHealth::FollowerDown) {
        note = {tr("A follower is down, but is still in the ISR. acks=all writes wait for it until the "
                   "controller takes it out of the ISR."),
                Tone::Warning};
    }
    return true;
}

} // namespace vitrine::ui
