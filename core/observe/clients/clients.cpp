#include "core/observe/clients/clients.h"

#include "core/observe/clients/evidence_file.h"
#include "core/observe/clients/group_ties.h"
#include "core/observe/clients/library.h"
#include "core/observe/clients/request_log.h"

namespace vitrine::clients {

using cluster::Client;
using cluster::ClientKey;
using protocol::ApiKey;

namespace {

constexpr int64_t departedListedMs = int64_t{10} * 60 * 1000;
constexpr size_t maxDepartedListed = 100;

/// Over the last whole seconds.
double requestRateOf(const Known& known, Timestamp now) {
    const int64_t second = now / 1000;
    const int64_t span =
        std::clamp<int64_t>(second - (known.client.firstSeen / 1000), 1, std::ssize(known.perSecond) - 1);
    int64_t requests = 0;
    for (const auto& [at, count] : known.perSecond) {
        requests += at >= second - span && at < second ? count : 0;
    }
    return static_cast<double>(requests) / static_cast<double>(span);
}

} // namespace

class Clients::Parts {
public:
    explicit Parts(ProcessTable& table) : processes(table), roster(table), groups(roster, table) {}

    void take(NodeId node, const notes::OfClients& notes) {
        if (notes.restarted) {
            roster.closeAll(node, now);
            roster.forgetAll(node);
        }
        for (const notes::Connected& connected : notes.connected) {
            now = std::max(now, connected.time);
            roster.connect(node, connected);
        }
        for (const notes::GroupUse& use : notes.groups) {
            roster.lookAgain({node, use.connection}, now);
            if (auto join = groups.take(node, use)) {
                addEvidence(evidence, std::move(*join));
            }
        }
        for (const auto& [connection, topics] : notes.fetching) {
            roster.lookAgain({node, connection}, now);
            roster.setFetching({node, connection}, topics);
        }
        const auto takeOne = [&](uint64_t connection, const auto& note) {
            roster.lookAgain({node, connection}, now);
            if (Known* known = roster.clientOn({node, connection})) {
                add(*known, node, note);
            }
        };
        for (const auto& [connection, revealed] : notes.revealed) {
            takeOne(connection, revealed);
        }
        const auto takeAll = [&](const auto& list) {
            for (const auto& note : list) {
                takeOne(note.connection, note);
            }
        };
        takeAll(notes.requests);
        takeAll(notes.missed);
        takeAll(notes.producers);
        for (const auto& [connection, time] : notes.closed) {
            roster.close({node, connection}, time);
        }
        for (const auto& [time, peer, listener, spoken] : notes.strangers) {
            addEvidence(evidence, Stranger{spoken, node, listener, peer, processes.find(peer, listener), time,
                                           time, 1});
        }
    }

    Client describe(const Known& known) const {
        Client client = known.client;
        client.process.state = processes.stateOf(client.process);
        client.requestsPerSecond = requestRateOf(known, now);
        for (const auto& [api, times] : known.times) {
            client.times[protocol::apiWord(api)] = {times.first, times.second.percentile(50),
                                                    times.second.percentile(99)};
        }
        return client;
    }

    ProcessTable& processes;
    Roster roster;
    GroupTies groups;
    RequestLog log;
    Evidence evidence;
    Timestamp now = 0;

private:
    static constexpr size_t bytesOfASetting = 160;
    /// With the few dozen steps that the latencies of one API spread over.
    static constexpr size_t bytesOfAnApi = 384;
    static constexpr size_t bytesOfAnError = 64;

    void add(Known& known, NodeId /*node*/, const notes::Revealed& revealed) {
        Client& client = known.client;
        for (const auto& [name, value] : revealed.settings) {
            const std::string* held = findIn(client.settings, name);
            // Clients send a batch plain when compressing does not shrink it.
            if (held != nullptr && name == "compression.type" && value == "none") {
                continue;
            }
            const size_t more = held == nullptr ? bytesOfASetting + value.size()
                                                : value.size() - std::min(value.size(), held->capacity());
            if (roster.afford(known, more)) {
                client.settings[name] = value;
            }
        }
        const bool isNews =
            client.library != revealed.library || client.libraryVersion != revealed.libraryVersion;
        if (!revealed.library.empty() && isNews &&
            roster.afford(known, revealed.library.size() + revealed.libraryVersion.size())) {
            client.library = revealed.library;
            client.libraryVersion = revealed.libraryVersion;
        }
    }

    void add(Known& known, NodeId node, const notes::Requests& run) {
        Client& client = known.client;
        const ApiKey api{run.apiKey};
        const notes::Problem problem = run.problem.value_or(notes::Problem());
        const bool isFinal = problem.kind == notes::ErrorKind::Final;
        now = std::max(now, run.last);
        client.lastSeen = std::max(client.lastSeen, run.last);
        known.hasActed |= isFinal || (api != ApiKey::ApiVersions && api != ApiKey::Metadata);
        if (client.library.empty()) {
            inferLibrary(known, run);
        }
        auto& [second, requests] =
            known.perSecond.at(static_cast<size_t>(run.last / 1000) % known.perSecond.size());
        requests = (std::exchange(second, run.last / 1000) == run.last / 1000 ? requests : 0) + run.count;
        if (known.times.contains(api) || roster.afford(known, bytesOfAnApi)) {
            known.times[api].first += run.count;
            known.times[api].second.addRecent(run.latencies);
        }
        if (run.problem) {
            if (client.errors.contains(problem.error) || roster.afford(known, bytesOfAnError)) {
                client.errors[problem.error] += run.count;
            }
            client.refused += isFinal && !problem.injected ? run.count : 0;
            addEvidence(evidence, Refusal{client.key, client.clientId, api, run.group, run.transactionalId,
                                          problem, run.first, run.last, run.count});
        } else if (api == ApiKey::Produce) {
            for (const std::string& topic : run.topics) {
                roster.addName(known, client.writesTo, topic);
            }
        }
        log.add({.time = run.first,
                 .node = node,
                 .client = client.key,
                 .clientId = client.clientId,
                 .pid = client.process.pid,
                 .api = api,
                 .version = run.version,
                 .topics = run.topics,
                 .group = run.group,
                 .error = problem.error,
                 .message = problem.message,
                 .answered = run.answered,
                 .count = run.count,
                 .elapsedUs = run.slowestUs,
                 .bytesIn = run.bytesIn,
                 .bytesOut = run.bytesOut});
    }

    void add(Known& known, NodeId /*node*/, const notes::TopicMissed& missed) {
        known.hasActed = true;
        addEvidence(evidence, MissingTopic{known.client.key, known.client.clientId, missed.topic,
                                           missed.creates, missed.time, missed.time, 1});
    }

    void add(Known& known, NodeId /*node*/, const notes::ProducerStarted& started) {
        addEvidence(evidence,
                    Takeover{started.time, known.client.key, known.client.clientId, started.transactionalId,
                             started.producer, started.epoch, started.resumed});
    }
};

Clients::Clients(ProcessTable& processes) : parts_(std::make_unique<Parts>(processes)) {}

Clients::~Clients() = default;

void Clients::take(NodeId node, const notes::OfClients& notes) {
    parts_->take(node, notes);
}

void Clients::onEvent(const Event& event) {
    if (const auto* removed = std::get_if<events::MemberRemoved>(&event.body)) {
        addEvidence(parts_->evidence, parts_->groups.take(event, *removed));
    }
}

void Clients::onUpdate(const cluster::Update& update) {
    if (const auto* tick = std::get_if<cluster::updates::Tick>(&update)) {
        parts_->now = tick->time;
    } else if (const auto* changed = std::get_if<cluster::updates::ProcessChanged>(&update);
               changed != nullptr && changed->process.state == cluster::ProcessState::Stopped) {
        parts_->roster.closeAll(changed->node, std::max(parts_->now, changed->process.since));
    }
}

ClientKey Clients::clientOf(NodeId node, uint64_t connection) const {
    const Connection* found = parts_->roster.connection({node, connection});
    return found != nullptr ? found->client : cluster::noClient;
}

ClientKey Clients::clientOfMember(const std::string& group, const std::string& member) const {
    return parts_->groups.clientOf(notes::shortened(group), notes::shortened(member));
}

const Client* Clients::find(ClientKey key) const {
    const Known* known = parts_->roster.find(key);
    return known != nullptr ? &known->client : nullptr;
}

std::optional<std::string> Clients::groupOf(ClientKey key, const std::string& topic) const {
    const Known* known = parts_->roster.find(key);
    return known != nullptr ? parts_->groups.groupOf(*known, topic) : std::nullopt;
}

bool Clients::mayReadFor(ClientKey key, const std::string& group) const {
    const Known* known = parts_->roster.find(key);
    return known == nullptr || parts_->groups.mayReadFor(*known, notes::shortened(group));
}

bool Clients::mayHaveJoined(ClientKey key) const {
    const Known* known = parts_->roster.find(key);
    return known == nullptr || known->isPartial ||
           std::ranges::any_of(known->ties, [](const auto& entry) { return entry.second.wasMember; });
}

std::vector<Client> Clients::list() const {
    std::set<std::string_view> idsWithProcess;
    for (const auto& [key, known] : parts_->roster.all()) {
        if (known.client.process.pid != 0) {
            idsWithProcess.insert(known.client.clientId);
        }
    }
    std::vector<const Known*> listed;
    std::vector<const Known*> departed;
    for (const auto& [key, known] : parts_->roster.all()) {
        const Client& client = known.client;
        // Most likely, that was only the first connection of the other, and closed before it was looked up.
        const bool isEcho =
            client.process.pid == 0 && !known.hasActed && idsWithProcess.contains(client.clientId);
        if (client.connections > 0) {
            listed.push_back(&known);
        } else if (!isEcho && client.lastSeen > parts_->now - departedListedMs) {
            departed.push_back(&known);
        }
    }
    std::ranges::stable_sort(departed, std::greater(),
                             [](const Known* known) { return known->client.lastSeen; });
    departed.resize(std::min(departed.size(), maxDepartedListed));
    listed.insert(listed.end(), departed.begin(), departed.end());
    std::ranges::sort(listed, {}, [](const Known* known) { return known->client.key; });
    std::vector<Client> clients;
    clients.reserve(listed.size());
    for (const Known* known : listed) {
        clients.push_back(parts_->describe(*known));
    }
    return clients;
}

std::vector<Client> Clients::named(const std::string& clientId) const {
    const std::string wanted = notes::shortened(clientId);
    std::vector<Client> found;
    for (const auto& [key, known] : parts_->roster.all()) {
        if (known.client.clientId == wanted) {
            found.push_back(parts_->describe(known));
        }
    }
    return found;
}

std::vector<RequestLine> Clients::requests(const RequestFilter& filter) const {
    return parts_->log.find(filter);
}

const Evidence& Clients::evidence() const {
    return parts_->evidence;
}

} // namespace vitrine::clients
