// How a stable group has shared out its partitions.

#include "core/kafka/client/consumer_protocol.h"
#include "core/observe/doctor/diagnosis.h"

namespace vitrine::doctor {

namespace {

/// A cooperative rebalance leaves members without partitions until its second round.
constexpr Timestamp settledMs = 3000;
/// Members need a few seconds to hear of a change, and a deployment to replace them.
constexpr Timestamp longSettledMs = 10'000;

void checkIdleMembers(Diagnosis& diagnosis, const GroupView& group, Timestamp since) {
    std::vector<std::string> idle;
    size_t partitions = 0;
    for (const MemberReport& member : group.members) {
        partitions += member.assignment.size();
        if (member.assignment.empty()) {
            idle.push_back(member.clientId);
        }
    }
    if (idle.empty() || partitions == 0) {
        return;
    }
    Finding& finding = diagnosis.add("idle_members", Severity::Hint, since, group);
    finding.clientId = idle.front();
    finding.what = (idle.size() == 1 ? phrase("Events", "1 member of group %2 has no partition")
                                     : phrase("Events", "%1 members of group %2 have no partition"))
                       .with(std::ssize(idle), group.id);
    const bool areTooMany = group.members.size() > partitions;
    finding.why =
        (areTooMany ? phrase("Events", "Each partition goes to one member, and the group has more members "
                                       "(%1) than partitions (%2). Idle: %3.")
                    : phrase("Events", "There are partitions enough, but the assignor %4 gave them to other "
                                       "members. Idle: %3."))
            .with(std::ssize(group.members), static_cast<int64_t>(partitions), listText(idle),
                  group.protocol);
    finding.cure = areTooMany
                       ? phrase("Events", "Add partitions, or run fewer members. A spare one does no harm.")
                       : phrase("Events", "Choose an assignor that spreads the partitions of all topics "
                                          "together, such as roundrobin.");
    finding.lesson = "scaling-out";
}

void checkOwners(Diagnosis& diagnosis, const GroupView& group, Timestamp since) {
    std::set<std::string> topics;
    std::set<TopicPartition> owned;
    for (const MemberReport& member : group.members) {
        topics.insert(member.subscription.begin(), member.subscription.end());
        owned.insert(member.assignment.begin(), member.assignment.end());
    }
    for (const std::string& name : topics) {
        const TopicView* topic = diagnosis.view.topic(name);
        const TopicPast* past = diagnosis.history.topic(name);
        const Timestamp changedAt = past != nullptr ? std::max(past->createdAt, past->grownAt) : 0;
        if (topic == nullptr || diagnosis.view.time - changedAt < longSettledMs) {
            continue;
        }
        std::vector<std::string> unowned;
        bool recordsWait = false;
        for (const cluster::PartitionView& partition : topic->partitions) {
            const TopicPartition each{name, partition.index};
            if (!owned.contains(each)) {
                const auto known = std::ranges::lower_bound(group.partitions, each, {},
                                                            &cluster::GroupPartitionView::partition);
                unowned.push_back(each.toString());
                recordsWait |= known != group.partitions.end() && known->partition == each
                                   ? known->backlog > 0
                                   : partition.highWatermark > partition.logStart;
            }
        }
        if (unowned.empty()) {
            continue;
        }
        // A group that waits for its topic to be created is healthy, however slowly it notices.
        const bool isAwaited = past != nullptr && past->createdAt > since;
        Finding& finding = diagnosis.add("unowned_partitions",
                                         recordsWait && !isAwaited ? Severity::Warning : Severity::Hint,
                                         std::max(since, changedAt), group);
        finding.topic = name;
        finding.what = phrase("Events", "No member of group %1 reads %2").with(group.id, listText(unowned));
        if (changedAt > since) {
            finding.why = phrase(
                "Events",
                "The group has not rebalanced since the topic got those partitions. Clients notice new "
                "partitions only when they refresh their metadata, by default every five minutes.");
            prescribe(
                finding,
                phrase("Events", "Restart a member, or have members refresh their metadata more often."),
                Cure::MetadataAge, diagnosis.clientOf(finding), 30'000);
            finding.lesson = "adding-partitions";
        } else {
            finding.why = phrase("Events", "The group subscribes to %1, but its assignor %2 left that out.")
                              .with(name, group.protocol);
            finding.cure =
                phrase("Events", "Have all members subscribe to the same topics, and check the assignor.");
            finding.lesson = "scaling-out";
        }
    }
}

void checkSubscriptions(Diagnosis& diagnosis, const GroupView& group, Timestamp since) {
    const auto subscribes = [](const MemberReport& member) { return !member.subscription.empty(); };
    const auto one = std::ranges::find_if(group.members, subscribes);
    const auto other = std::ranges::find_if(group.members, [&](const MemberReport& member) {
        return subscribes(member) && member.subscription != one->subscription;
    });
    if (other == group.members.end()) {
        return;
    }
    Finding& finding = diagnosis.add("mixed_subscriptions", Severity::Hint, since, group);
    // Spring gives all listeners of a program one group. It is a mistake where two processes read
    // differently.
    std::map<int64_t, std::set<std::string>> topicsByProcess;
    for (const ClientKey key : finding.clients) {
        const Client* client = diagnosis.clients.find(key);
        if (client != nullptr && client->connections > 0 &&
            client->process.kind == cluster::ClientProcess::Kind::Users) {
            topicsByProcess[client->process.pid].insert(client->readsFrom.begin(), client->readsFrom.end());
        }
    }
    const auto differ = [](const auto& first, const auto& second) {
        return !first.second.empty() && !second.second.empty() &&
               std::ranges::none_of(first.second,
                                    [&](const std::string& topic) { return second.second.contains(topic); });
    };
    if (std::ranges::adjacent_find(topicsByProcess, differ) != topicsByProcess.end()) {
        finding.severity = Severity::Warning;
    }
    finding.what = phrase("Events", "The members of group %1 subscribe to different topics").with(group.id);
    finding.why =
        (one->clientId == other->clientId
             ? phrase("Events", "One asks for %2, and another for %4. Whenever one of them starts or stops, "
                                "the others rebalance too.")
             : phrase("Events",
                      "%1 asks for %2, and %3 for %4. Whenever one of them starts or stops, the others "
                      "rebalance too."))
            .with(one->clientId, listText(one->subscription), other->clientId, listText(other->subscription));
    finding.cure = phrase("Events", "Give each application a group.id of its own.");
    finding.lesson = "chain-or-fan-out";
}

void checkTopology(Diagnosis& diagnosis, const GroupView& group) {
    const GroupPast* past = diagnosis.history.group(group.id);
    // Its internal topics take a moment to create, and its program may create the others as it starts.
    if (!group.topology || past == nullptr || past->notReadySince == noTimestamp ||
        diagnosis.view.time - std::max(past->notReadySince, diagnosis.history.troubledAt()) < longSettledMs ||
        diagnosis.isDown(group)) {
        return;
    }
    Finding& finding = diagnosis.add("streams_not_ready", Severity::Error, past->notReadySince, group);
    finding.what =
        phrase("Events", "The Streams group %1 is not ready, so nothing is processed").with(group.id);
    finding.why = phrase("Events", "Its members have had no tasks for %1. The reason: %2")
                      .with(secondsText(diagnosis.view.time - past->notReadySince), group.topology->notReady);
    finding.cure = phrase("Events", "Create the topics that it reads, and give those that it joins the same "
                                    "number of partitions. If its internal topics no longer fit, reset the "
                                    "application.");
}

} // namespace

void checkAssignments(Diagnosis& diagnosis) {
    for (const GroupView& group : diagnosis.view.groups) {
        checkTopology(diagnosis, group);
        // Kafka Streams assigns tasks by rules of its own, and keeps threads for standby. In a share group,
        // no partition has an owner.
        if (group.protocolType != client::consumerProtocolType || runsStreams(group) ||
            group.kind == GroupKind::Share) {
            continue;
        }
        const Timestamp since = diagnosis.stableSince(group);
        if (diagnosis.view.time - since >= settledMs) {
            checkIdleMembers(diagnosis, group, since);
        }
        if (diagnosis.view.time - since >= longSettledMs) {
            checkOwners(diagnosis, group, since);
            checkSubscriptions(diagnosis, group, since);
        }
    }
}

} // namespace vitrine::doctor
