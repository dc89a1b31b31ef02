#include "core/observe/doctor/diagnosis.h"

#include <span>

namespace vitrine::doctor {

namespace {

constexpr size_t maxNamesListed = 4;
constexpr size_t maxRangesShown = 8;

bool isDefaultId(std::string_view clientId) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"rdkafka", "producer-", "kgo", "sarama", "kafkajs", "kafka-python-", "aiokafka-"});
    return std::ranges::any_of(starts, [&](std::string_view start) { return clientId.starts_with(start); });
}

} // namespace

Finding& Diagnosis::add(std::string code, Severity severity, Timestamp since) {
    findings.push_back({.code = std::move(code), .severity = severity, .first = since, .last = view.time});
    return findings.back();
}

Finding& Diagnosis::add(std::string code, Severity severity, Timestamp since, const GroupView& group) {
    Finding& finding = add(std::move(code), severity, since);
    finding.group = group.id;
    const std::string id = notes::shortened(group.id);
    for (const Client& client : applications.clients) {
        if (client.groups.contains(id)) {
            addClient(finding, client.key);
        }
    }
    if (const Client* latest = clientOf(finding)) {
        finding.clientId = latest->clientId;
    } else if (!group.members.empty()) {
        finding.clientId = group.members.front().clientId;
    }
    const auto& partitions = group.partitions;
    if (!partitions.empty() && partitions.front().partition.topic == partitions.back().partition.topic) {
        finding.topic = partitions.front().partition.topic;
    }
    return finding;
}

Program Diagnosis::programOf(ClientKey key, const std::string& clientId) const {
    if (const Client* client = clients.find(key)) {
        return {clientId, client->process.command};
    }
    const auto namesake = std::ranges::find(applications.clients, clientId, &Client::clientId);
    return {clientId, namesake != applications.clients.end() ? namesake->process.command : ""};
}

std::string Diagnosis::nameOf(ClientKey key, const std::string& clientId) const {
    const Client* client = clients.find(key);
    const bool isUsers = client != nullptr && client->process.kind == cluster::ClientProcess::Kind::Users;
    if (clientId.empty()) {
        return isUsers ? client->process.command : "\"\"";
    }
    return isUsers && isDefaultId(clientId) ? fmt::format("{} ({})", clientId, client->process.command)
                                            : clientId;
}

std::string Diagnosis::nameOf(const Finding& finding) const {
    return nameOf(finding.clients.empty() ? cluster::noClient : finding.clients.front(), finding.clientId);
}

const Client* Diagnosis::clientOf(const Finding& finding) const {
    return finding.clients.empty() ? nullptr : clients.find(finding.clients.front());
}

Readings Diagnosis::readingsOf(const GroupView& group, const TopicPartition& partition) const {
    const TopicView* topic = view.topic(partition.topic);
    if (topic == nullptr) {
        return {};
    }
    auto readings = traffic.readingsOf(topic->id, partition.partition);
    std::erase_if(readings,
                  [&](const auto& each) { return clients.groupOf(each.first, topic->name) != group.id; });
    return readings;
}

Timestamp Diagnosis::stableSince(const GroupView& group) const {
    const bool isStable =
        group.state == GroupState::Stable && !group.members.empty() && !group.ownership.empty();
    return isStable ? group.ownership.back()->since : view.time;
}

bool Diagnosis::isDown(std::string_view topic) const {
    // A broker that is frozen or cut off keeps its connections, so its clients wait for their timeouts.
    const auto isFrozen = [](const cluster::NodeView& node) {
        return node.process.state == cluster::ProcessState::Frozen;
    };
    if (!view.faults.cuts.empty() || std::ranges::any_of(view.nodes, isFrozen)) {
        return true;
    }

    return std::ranges::any_of(
        std::array{topic, offsetsTopic, transactionsTopic}, [&](std::string_view name) {
            const TopicView* found = view.topic(name);
            return found != nullptr &&
                   std::ranges::any_of(found->partitions, [&](const cluster::PartitionView& each) {
                       const cluster::NodeView* leader = view.node(each.leader);
                       return leader == nullptr || !leader->serving ||
                              std::ssize(each.isr) <
                                  std::min<int64_t>(found->minInsyncReplicas, std::ssize(each.replicas));
                   });
        });
}

bool Diagnosis::isDown(const GroupView& group) const {
    std::set<std::string_view> topics{group.kind == GroupKind::Share ? shareStateTopic : offsetsTopic};
    for (const cluster::GroupPartitionView& each : group.partitions) {
        topics.insert(each.partition.topic);
    }
    return isFaulted() ||
           std::ranges::any_of(topics, [this](std::string_view topic) { return isDown(topic); });
}

bool Diagnosis::isFaulted(std::optional<protocol::ApiKey> api) const {
    return std::ranges::any_of(view.faults.requests, [&](const cluster::ArmedFault& each) {
        const bool goesOn = (each.fired > 0 && !each.fault.count) ||
                            std::ranges::count(view.faults.held, each.id, &cluster::HeldRequest::fault) > 0;
        return goesOn && each.fault.fate != events::RequestFate::Slow &&
               api.value_or(each.fault.api) == each.fault.api;
    });
}

bool runsStreams(const GroupView& group) {
    return group.kind == GroupKind::Streams || group.protocol == "stream";
}

bool hasCommitted(const GroupView& group) {
    return std::ranges::any_of(group.partitions, [](const auto& each) { return each.committed.has_value(); });
}

int64_t countGone(const GroupPast& past, Timestamp since, std::initializer_list<MemberPast::End> ends) {
    return std::ranges::count_if(past.members, [&](const MemberPast& member) {
        return member.goneAt >= since && std::ranges::count(ends, member.end) > 0;
    });
}

std::string_view settingOf(const Client& client, std::string_view name) {
    const auto found = client.settings.find(name);
    return found != client.settings.end() ? std::string_view(found->second) : std::string_view();
}

std::string secondsText(int64_t milliseconds) {
    return durationText(std::max<int64_t>(milliseconds / 1000, 1) * 1000);
}

std::string listText(const std::vector<std::string>& names) {
    return fmt::format("{}{}",
                       fmt::join(std::span(names).first(std::min(names.size(), maxNamesListed)), ", "),
                       names.size() > maxNamesListed ? ", …" : "");
}

void addClient(Finding& finding, ClientKey key) {
    const auto at = std::ranges::lower_bound(finding.clients, key, std::greater());
    if (key != cluster::noClient && (at == finding.clients.end() || *at != key)) {
        finding.clients.insert(at, key);
    }
}

void addRecords(Finding& finding, cluster::RecordRange records) {
    if (finding.records.size() < maxRangesShown) {
        finding.records.push_back(std::move(records));
    }
}

} // namespace vitrine::doctor
