#include "core/kafka/broker/client_stats.h"

#include "core/events/sink.h"
#include "core/kafka/broker/client_journal.h"
#include "core/kafka/broker/problems.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/produce.h"

#include <fmt/format.h>

namespace vitrine::broker {

using protocol::ApiKey;

namespace {

RequestFacts& factsOf(ClientConnection& connection) {
    if (!connection.facts) {
        connection.facts = RequestFacts();
    }
    return *connection.facts;
}

void noteFetching(ClientConnection& connection, const std::string& topic, ClientJournal& journal) {
    if (connection.isNoted && connection.fetching.size() < notes::maxTopics &&
        connection.fetching.insert(topic).second) {
        journal.tellAtOnce({.fetching = {{connection.id, connection.fetching}}});
    }
}

/// Keeps the first of the worst kind.
void keepWorse(std::optional<notes::Problem>& held, notes::Problem problem) {
    if (!held || problem.kind > held->kind) {
        held = std::move(problem);
    }
}

} // namespace

ClientStats::ClientStats(Env& env, const metadata::Config& config, const metadata::Image& image,
                         metadata::Endpoints listeners, std::function<void()> onChanged)
    : env_(env), config_(config), image_(image), listeners_(std::move(listeners)),
      onChanged_(std::move(onChanged)), journal_(std::make_unique<ClientJournal>(env)) {}

ClientStats::~ClientStats() = default;

ClientConnection* ClientStats::find(const rpc::Origin& origin) {
    const auto found = connections_.find(origin.connectionId);
    return found != connections_.end() && found->second->report != nullptr ? found->second.get() : nullptr;
}

ClientConnection& ClientStats::begin(const rpc::Context& context, size_t bytes) {
    std::unique_ptr<ClientConnection>& held = connections_[context.connectionId];
    if (!held) {
        held = std::make_unique<ClientConnection>();
        held->id = context.connectionId;
        const bool isUsers = !protocol::isOwnClientId(context.clientId);
        held->isNoted = isUsers && env_.events().notebook() != nullptr;
        if (isUsers || context.clientId == protocol::operatorClientId) {
            held->report = &clients_[context.clientId];
            ++held->report->connections;
            held->report->clientId = context.clientId;
        }
        if (held->isNoted) {
            journal_->tellAtOnce(
                {.connected = {{held->id, env_.wallClock(), context.peer, listeners_.at(context.listener),
                                notes::shortened(context.clientId)}}});
        } else if (held->report != nullptr && env_.events().notebook() != nullptr) {
            // Or its writes would be taken for those of the client that had its number before.
            journal_->tellRestart();
        }
    }
    if (held->isNoted) {
        held->request = ClientConnection::Request{context.apiKey, context.version, env_.now(), bytes};
    }
    return *held;
}

void ClientStats::onRequest(const rpc::Context& context, const SharedBytes& frame, ByteView body) {
    ClientConnection& connection = begin(context, frame.size());
    if (!connection.isNoted || context.apiKey == ApiKey::Produce) {
        return;
    }
    if (context.apiKey == ApiKey::Fetch) {
        readFetch(connection, context, body);
        return;
    }
    connection.facts = readRequest(context, body, image_);
    if (!connection.facts->settings.empty()) {
        journal_->reveal(connection.id, {.settings = std::move(connection.facts->settings)});
    }
    noteGroup(connection, false);
    if (context.apiKey == ApiKey::ShareFetch) {
        for (const std::string& topic : connection.facts->topics) {
            noteFetching(connection, topic, *journal_);
        }
    }
}

// A consumer's Fetch changes mostly in its offsets. So it is read once a second, and when it has changed
// although the last one brought no records.
void ClientStats::readFetch(ClientConnection& connection, const rpc::Context& context, ByteView body) {
    const bool resized = std::exchange(connection.lastFetchBytes, body.size()) != body.size();
    if (connection.request->arrived < connection.nextFetchReading &&
        !(resized && connection.lastFetchWasEmpty)) {
        return;
    }
    connection.nextFetchReading = connection.request->arrived + 1s;
    RequestFacts facts = readRequest(context, body, image_);
    journal_->reveal(connection.id, {.settings = std::move(facts.settings)});
    std::set<std::string> topics = facts.resumes ? connection.fetching : std::set<std::string>();
    for (std::string& topic : facts.topics) {
        if (topics.size() < notes::maxTopics) {
            topics.insert(std::move(topic));
        }
    }
    if (topics != connection.fetching) {
        connection.fetching = std::move(topics);
        journal_->tellAtOnce({.fetching = {{connection.id, connection.fetching}}});
    }
}

void ClientStats::noteGroup(ClientConnection& connection, bool joined) {
    constexpr size_t maxRemembered = 64;
    const RequestFacts& facts = *connection.facts;
    if (!facts.role) {
        return;
    }
    uint64_t hash = stableHash(facts.member, stableHash(facts.group) + raw(*facts.role));
    for (const std::string& topic : facts.topics) {
        hash = stableHash(topic, hash + 1);
    }
    if (connection.groupUses.size() >= maxRemembered) {
        connection.groupUses.clear();
    }
    if (connection.groupUses.insert(hash).second || joined) {
        journal_->tellAtOnce({.groups = {{connection.id, env_.wallClock(), *facts.role, facts.group,
                                          facts.member, facts.topics, facts.sessionTimeoutMs,
                                          facts.rebalanceTimeoutMs, joined, facts.reason}}});
    }
}

TrafficReport& ClientStats::trafficOf(ClientConnection& connection, const std::string& topic) {
    auto& [name, traffic] = *connection.report->topics.try_emplace(topic).first;
    if (connection.request && (connection.carried.empty() || connection.carried.back() != &name)) {
        connection.carried.push_back(&name);
    }
    onChanged_();
    return traffic;
}

void ClientStats::revealWrite(ClientConnection& connection, const protocol::ProduceRequest& request,
                              ByteView batch) {
    const auto header = protocol::headerOf(batch);
    if (!header || header->compression() > protocol::Compression::Zstd) {
        return;
    }
    ClientConnection::Writing writing{request.acks, header->hasProducer(), header->compression()};
    // Clients send a batch plain when compressing does not shrink it, so one plain batch says little.
    if (connection.writing && writing.compression == protocol::Compression::None) {
        writing.compression = connection.writing->compression;
    }
    if (std::exchange(connection.writing, writing) == writing) {
        return;
    }
    ClientReport& report = *connection.report;
    report.acks = request.acks;
    if (report.compression.empty() || writing.compression != protocol::Compression::None) {
        report.compression = protocol::compressionName(writing.compression);
    }
    if (connection.isNoted) {
        journal_->reveal(connection.id,
                         {.settings = {{"acks", request.acks == -1 ? "all" : std::to_string(request.acks)},
                                       {"enable.idempotence", writing.idempotent ? "true" : "false"},
                                       {"compression.type",
                                        std::string(protocol::compressionName(writing.compression))}}});
    }
}

void ClientStats::countProduced(const rpc::Context& context, const protocol::ProduceRequest& request,
                                const std::string& topic, ByteView batch, const log::AppendInfo& appended) {
    if (ClientConnection* connection = find(context)) {
        revealWrite(*connection, request, batch);
        TrafficReport& traffic = trafficOf(*connection, topic);
        traffic.recordsIn += appended.records;
        traffic.bytesIn += appended.bytes;
    }
}

void ClientStats::countRefused(const rpc::Context& context, const protocol::ProduceRequest& request,
                               const std::string& topic, ByteView batch, const Error& error) {
    ClientConnection* connection = find(context);
    if (connection == nullptr || !connection->request) {
        return;
    }
    revealWrite(*connection, request, batch);
    factsOf(*connection).transactionalId = notes::shortened(request.transactionalId.value_or(""));
    notes::Problem problem{.error = error.code,
                           .kind = errorKindOf(error.code, ApiKey::Produce, *connection->facts),
                           .injected = context.injected && context.injected->error == error.code,
                           .topic = notes::shortened(topic),
                           .message = notes::shortened(error.message)};
    nameLimit(problem, ApiKey::Produce, *connection->facts, config_, image_);
    problem.size = problem.limit.empty() ? 0 : std::ssize(batch);
    // Java's producer can misjudge how well a batch compresses. It then splits it, and tries again (KIP-126).
    if (const auto header = protocol::headerOf(batch); error.code == ErrorCode::MessageTooLarge && header &&
                                                       header->recordCount() > 1 && request.acks != 0 &&
                                                       header->compression() != protocol::Compression::None &&
                                                       context.softwareName == "apache-kafka-java") {
        problem.kind = notes::ErrorKind::Routine;
    }
    keepWorse(connection->problem, std::move(problem));
}

void ClientStats::countFetched(const rpc::Context& context, const std::string& topic, size_t bytes) {
    ClientConnection* connection = find(context);
    if (connection == nullptr) {
        return;
    }
    trafficOf(*connection, topic).bytesOut += static_cast<int64_t>(bytes);
    noteFetching(*connection, topic, *journal_);
}

void ClientStats::countMissing(const rpc::Context& context, const std::string& topic, bool creates) {
    if (const ClientConnection* connection = find(context); connection != nullptr && connection->isNoted) {
        journal_->add(notes::TopicMissed{connection->id, env_.wallClock(), topic, creates});
    }
}

void ClientStats::addProblem(ClientConnection& connection, notes::Problem problem) const {
    const RequestFacts& facts = factsOf(connection);
    problem.kind = errorKindOf(problem.error, connection.request->api, facts);
    nameLimit(problem, connection.request->api, facts, config_, image_);
    keepWorse(connection.problem, std::move(problem));
}

void ClientStats::onResponse(const rpc::Origin& origin, const rpc::Outgoing& response) {
    ClientConnection* connection = find(origin);
    if (connection == nullptr || !connection->request) {
        return;
    }
    const auto& [api, version, arrived, bytes] = *connection->request;
    if (response.injected) {
        connection->problem.reset();
    }
    if (response.error != ErrorCode::None && !connection->problem) {
        for (notes::Problem& problem : readResponse(api, version, response.frame, image_).problems) {
            problem.injected = response.injected;
            addProblem(*connection, std::move(problem));
        }
        addProblem(*connection, {.error = response.error, .injected = response.injected});
    } else if (api == ApiKey::ApiVersions) {
        journal_->reveal(connection->id,
                         {notes::shortened(origin.softwareName), notes::shortened(origin.softwareVersion)});
    } else if (response.error == ErrorCode::None && connection->facts) {
        noteSuccess(*connection, response);
    }
    finish(*connection, &response);
}

void ClientStats::noteSuccess(ClientConnection& connection, const rpc::Outgoing& response) {
    const auto& [api, version, arrived, bytes] = *connection.request;
    RequestFacts& facts = *connection.facts;
    if (facts.joins) {
        // A static member, and an old client, learn their id only now.
        if (facts.member.empty()) {
            facts.member = readResponse(api, version, response.frame, image_).member;
        }
        noteGroup(connection, true);
    } else if (api == ApiKey::InitProducerId && !facts.transactionalId.empty()) {
        const ResponseFacts given = readResponse(api, version, response.frame, image_);
        journal_->add(notes::ProducerStarted{connection.id, env_.wallClock(), facts.transactionalId,
                                             given.producer, given.epoch, facts.resumes});
    }
}

void ClientStats::finish(ClientConnection& connection, const rpc::Outgoing* response) {
    const size_t bytesOut = response != nullptr ? sizeOf(response->frame) : 0;
    // The request that began a streak has asked for the report that ends it.
    if (const Instant now = env_.now(); !connection.extendStreak(bytesOut, now)) {
        journal_->addRequest(connection, bytesOut, now);
        onChanged_();
    }
    if (connection.problem && connection.problem->kind == notes::ErrorKind::Final &&
        !connection.problem->injected) {
        tellRefusal(connection);
    }
    if (connection.request->api == ApiKey::Fetch) {
        connection.lastFetchWasEmpty = connection.carried.empty();
    }
    connection.request.reset();
    connection.facts.reset();
    connection.problem.reset();
    connection.carried.clear();
}

void ClientStats::tellRefusal(const ClientConnection& connection) {
    const notes::Problem& problem = *connection.problem;
    events::RequestRefused refused{.clientId = notes::shortened(connection.report->clientId),
                                   .api = protocol::apiWord(connection.request->api),
                                   .error = errorName(problem.error),
                                   .topic = problem.topic,
                                   .group = connection.facts ? connection.facts->group : ""};
    const uint64_t key = stableHash(fmt::format("{} {} {} {} {}", refused.clientId, refused.api,
                                                refused.error, refused.topic, refused.group));
    if (const auto count = refusals_.admit(key, env_.now())) {
        refused.count = *count;
        env_.events().record(std::move(refused),
                             !problem.limit.empty() ? Cause(causes::Limit{problem.limit, problem.limitValue})
                             : !problem.message.empty() ? Cause(causes::Failure{problem.message})
                                                        : Cause());
    }
}

// The request stays unanswered, as in Kafka, so it is noted when its connection closes.
void ClientStats::onOversized(const rpc::Context& context, size_t bytes) {
    const int64_t limit = config_["socket.request.max.bytes"].number();
    begin(context, bytes).problem =
        notes::Problem{.error = ErrorCode::MessageTooLarge,
                       .kind = notes::ErrorKind::Final,
                       .message = fmt::format("The request has {} bytes, but socket.request.max.bytes is {}. "
                                              "The broker closed the connection.",
                                              bytes, limit),
                       .limit = "socket.request.max.bytes",
                       .limitValue = limit,
                       .size = static_cast<int64_t>(bytes)};
}

void ClientStats::onStranger(const rpc::Origin& origin, std::string_view spoken) {
    journal_->tellAtOnce({.strangers = {{env_.wallClock(), origin.peer, listeners_.at(origin.listener),
                                         std::string(spoken)}}});
}

void ClientStats::onClosed(const rpc::Origin& origin) {
    const auto entry = connections_.extract(origin.connectionId);
    if (!entry || entry.mapped()->report == nullptr) {
        return;
    }
    ClientConnection& connection = *entry.mapped();
    if (connection.request) {
        finish(connection, nullptr);
    }
    if (connection.isNoted) {
        journal_->addClosed(connection);
    }
    // A consumer that connects again at once would otherwise look like two, of which one may be in no group.
    if (!connection.fetching.empty()) {
        journal_->tell();
    }
    --connection.report->connections;
}

void ClientStats::forgetTopic(const std::string& topic) {
    for (auto& [id, connection] : connections_) {
        std::erase_if(connection->carried, [&](const std::string* name) { return *name == topic; });
        if (connection->streak) {
            connection->streak->topic = nullptr;
        }
    }
    for (auto& [id, client] : clients_) {
        client.topics.erase(topic);
    }
}

std::vector<ClientReport> ClientStats::report() {
    journal_->tell();
    std::erase_if(clients_, [](const auto& entry) { return entry.second.connections == 0; });
    std::vector<ClientReport> reports;
    reports.reserve(clients_.size());
    for (const auto& [id, client] : clients_) {
        reports.push_back(client);
    }
    return reports;
}

} // namespace vitrine::broker
