// Requests that got nowhere: refused, for a topic that does not exist, or not even in Kafka's protocol.

#include "core/observe/doctor/diagnosis.h"
#include "core/observe/doctor/typos.h"

#include <bit>

namespace vitrine::doctor {

namespace {

using clients::MissingTopic;
using clients::Refusal;
using protocol::ApiKey;

/// Programs ask for a topic just before they create it.
constexpr Timestamp creationGraceMs = 2000;
/// Instances that fence each other sooner are not just being restarted.
constexpr Timestamp restartGapMs = 60'000;

/// Healthy programs try other requests, to see what the cluster has or allows.
bool carriesWork(ApiKey api) {
    using enum ApiKey;
    constexpr std::array apis{Produce,
                              Fetch,
                              Metadata,
                              OffsetCommit,
                              JoinGroup,
                              SyncGroup,
                              Heartbeat,
                              ConsumerGroupHeartbeat,
                              InitProducerId,
                              AddOffsetsToTxn,
                              AddPartitionsToTxn,
                              TxnOffsetCommit,
                              EndTxn,
                              SaslHandshake,
                              ShareGroupHeartbeat,
                              ShareFetch,
                              ShareAcknowledge,
                              StreamsGroupHeartbeat};
    return std::ranges::count(apis, api) > 0;
}

/// A healthy transactional producer meets these after a timeout or a late retry, and begins anew.
bool endsOnlyTransaction(ErrorCode error) {
    return error == ErrorCode::InvalidTxnState || error == ErrorCode::InvalidProducerIdMapping ||
           error == ErrorCode::TransactionAbortable;
}

Severity severityOf(const std::vector<const Refusal*>& refusals) {
    const Refusal& latest = *refusals.back();
    const ErrorCode error = latest.problem.error;
    // A static member that restarts fences its predecessor once.
    const bool isTakeover =
        error == ErrorCode::FencedInstanceId && std::ranges::all_of(refusals, [&](const Refusal* each) {
            return each->client == latest.client || latest.last - each->last > restartGapMs;
        });
    const bool harms = carriesWork(latest.api) && !endsOnlyTransaction(error) && !isTakeover;
    return harms || latest.problem.injected ? Severity::Error : Severity::Hint;
}

void explainRefusal(Finding& finding, const Refusal& refusal) {
    const notes::Problem& problem = refusal.problem;
    const std::string error = errorName(problem.error);
    finding.cure = phrase("Events", "Retrying does not help. Mend what the error names, and have the program "
                                    "check the result of each call.");
    if (problem.injected) {
        finding.why =
            phrase("Events", "A request fault injected %1, which clients do not retry.").with(error);
        finding.cure =
            phrase("Events", "Check that the program noticed the error. Heal the cluster to end the "
                             "fault.");
    } else if (!problem.limit.empty()) {
        const bool isSize = problem.limit.contains("bytes");
        const auto text = [&](int64_t value) {
            return isSize                           ? fmt::format("{} B", value)
                   : problem.limit.ends_with(".ms") ? durationText(value)
                                                    : std::to_string(value);
        };
        finding.why =
            (problem.size > 0 ? phrase("Events", "The request had %4, but %2 is %3. The error was %1.")
                              : phrase("Events", "The request went past %2, which is %3. The error was %1."))
                .with(error, problem.limit, text(problem.limitValue), text(problem.size));
        if (problem.limit == "max.message.bytes" && problem.size > 0) {
            finding.cure = phrase("Events", "Check the result of each send. Send smaller records, compress "
                                            "them, or raise this setting of the topic.");
            finding.cureSettings =
                fmt::format("max.message.bytes={}", std::bit_ceil(static_cast<uint64_t>(problem.size)));
        } else {
            finding.cure =
                phrase("Events", "Have the client stay within %1, or change that limit in the cluster.")
                    .with(problem.limit);
        }
    } else if (!problem.message.empty()) {
        finding.why =
            phrase("Events", "The error was %1, and the broker said: %2").with(error, problem.message);
    } else {
        finding.why = phrase("Events", "The error was %1, which clients do not retry.").with(error);
    }
}

void checkRefusals(Diagnosis& diagnosis) {
    std::vector<Refusal> incurable;
    for (const Refusal& refusal : diagnosis.clients.evidence().refusals) {
        const bool isFencing = refusal.problem.error == ErrorCode::ProducerFenced ||
                               refusal.problem.error == ErrorCode::InvalidProducerEpoch;
        if (refusal.problem.kind == notes::ErrorKind::Final && (!isFencing || refusal.problem.injected)) {
            incurable.push_back(refusal);
        }
    }
    std::ranges::stable_sort(incurable, {}, &Refusal::last);
    const auto byCause = [&](const Refusal& each) {
        return std::tuple(diagnosis.programOf(each.client, each.clientId), each.problem.error,
                          each.problem.injected, each.problem.topic, each.group);
    };
    for (const auto& [cause, refusals] : groupedBy(incurable, byCause)) {
        const Refusal& latest = *refusals.back();
        int64_t count = 0;
        for (const Refusal* refusal : refusals) {
            count += refusal->count;
        }
        Finding& finding = diagnosis.add("request_refused", severityOf(refusals), refusals);
        finding.topic = latest.problem.topic;
        finding.group = latest.group;
        const Phrase write = count == 1 ? phrase("Events", "A write of %2 to %4 was refused")
                                        : phrase("Events", "%1 writes of %2 to %4 were refused");
        const Phrase other = count == 1 ? phrase("Events", "One %3 request of %2 was refused")
                                        : phrase("Events", "%1 %3 requests of %2 were refused");
        finding.what =
            (latest.api == ApiKey::Produce && !finding.topic.empty() ? write : other)
                .with(count, diagnosis.nameOf(finding), protocol::apiName(latest.api), finding.topic);
        explainRefusal(finding, latest);
    }
}

bool uses(const Client& client, const std::string& topic) {
    return client.writesTo.contains(topic) || client.readsFrom.contains(topic);
}

/// The topic that was probably meant. One that the program also uses was not mistaken for it.
const TopicView* meantBy(const Diagnosis& diagnosis, const MissingTopic& asked, Timestamp createdAt) {
    const Client* client = diagnosis.clients.find(asked.client);
    const auto found = std::ranges::find_if(diagnosis.view.topics, [&](const TopicView& topic) {
        if (topic.internal || !isTypoOf(asked.topic, topic.name)) {
            return false;
        }
        const TopicPast* past = diagnosis.history.topic(topic.name);
        return (past == nullptr || past->createdAt < createdAt) &&
               (client == nullptr || !uses(*client, topic.name));
    });
    return found != diagnosis.view.topics.end() ? &*found : nullptr;
}

/// Whether records go through it, which they do not through a misspelled one.
bool isInUse(const Diagnosis& diagnosis, const std::string& topic) {
    const auto& all = diagnosis.applications.clients;
    return std::ranges::any_of(all, [&](const Client& each) { return each.writesTo.contains(topic); }) &&
           std::ranges::any_of(all, [&](const Client& each) { return each.readsFrom.contains(topic); });
}

void reportMissingTopic(Diagnosis& diagnosis, const std::vector<const MissingTopic*>& askings) {
    const MissingTopic& latest = *askings.back();
    const bool exists = diagnosis.view.topic(latest.topic) != nullptr;
    const TopicPast* past = diagnosis.history.topic(latest.topic);
    const bool isAccident =
        exists && past != nullptr && past->autoCreated && !isInUse(diagnosis, latest.topic) &&
        std::ranges::any_of(askings, [](const MissingTopic* each) { return each->created; });
    // One that was there after it was last asked for has been deleted since.
    const bool isInVain = !exists && diagnosis.view.time - askings.front()->first >= creationGraceMs &&
                          (past == nullptr || past->createdAt + creationGraceMs < latest.last) &&
                          diagnosis.applications.client(latest.client) != nullptr;
    if (!isAccident && !isInVain) {
        return;
    }
    const TopicView* meant = meantBy(diagnosis, latest, isAccident ? past->createdAt : INT64_MAX);
    if (isAccident && meant == nullptr) {
        return;
    }
    Finding& finding =
        diagnosis.add("unknown_topic", meant != nullptr ? Severity::Warning : Severity::Hint, askings);
    finding.topic = latest.topic;
    finding.what = (isAccident ? phrase("Events", "%1 probably created the topic %2 by accident")
                               : phrase("Events", "%1 asks for the topic %2, which does not exist"))
                       .with(diagnosis.nameOf(finding), latest.topic);
    if (meant == nullptr) {
        finding.why = phrase("Events", "Until it exists, nothing can be written to it or read from it.");
        finding.cure = phrase("Events", "Create the topic, or correct its name in the program.");
        return;
    }
    finding.why = (isAccident ? phrase("Events", "It asked for a topic that did not exist, and "
                                                 "auto.create.topics.enable is on. Did you mean %1?")
                              : phrase("Events", "There is a topic with almost that name. Did you mean %1?"))
                      .with(meant->name);
    finding.cure = phrase("Events", "Change %1 to %2 in the program.").with(latest.topic, meant->name);
}

void reportStrangers(Diagnosis& diagnosis, const std::vector<const clients::Stranger*>& strangers) {
    const clients::Stranger& latest =
        **std::ranges::max_element(strangers, {}, [](const auto* each) { return each->last; });
    Finding& finding = diagnosis.add("wrong_protocol", Severity::Error, strangers.front()->first);
    finding.last = latest.last;
    const std::string who = latest.process.command.empty() ? latest.peer.host : latest.process.command;
    finding.what = (latest.process.command.empty() ? phrase("Events", "A client at %1 spoke %2 to %3")
                                                   : phrase("Events", "%1 spoke %2 to %3"))
                       .with(who, latest.protocol, latest.listener.toString());
    const cluster::ClusterSpec& spec = diagnosis.view.spec;
    if (latest.protocol == "Kafka") {
        finding.why = phrase("Events", "That port is the schema registry's, and speaks HTTP.");
        finding.cure = phrase("Events", "Give the client the brokers' addresses.");
        finding.cureSettings = "bootstrap.servers=" + diagnosis.view.bootstrap();
    } else if (latest.protocol == "TLS" && latest.node != noNode) {
        finding.why =
            phrase("Events", "That port speaks Kafka's protocol in plain text, so the broker closed the "
                             "connection.");
        finding.cure =
            phrase("Events", "Turn off TLS in the client. In Java and librdkafka, that is this setting.");
        finding.cureSettings = "security.protocol=PLAINTEXT";
    } else {
        finding.why =
            latest.node == noNode
                ? phrase("Events", "That port is the schema registry's, and speaks HTTP without TLS.")
                : phrase("Events", "That port is a broker's, and speaks only Kafka's protocol.");
        finding.cure = phrase("Events", "If it wants the schema registry, give it the registry's address.");
        finding.cureSettings = spec.registryUrl().empty() ? "" : "schema.registry.url=" + spec.registryUrl();
    }
}

} // namespace

void checkRequests(Diagnosis& diagnosis) {
    checkRefusals(diagnosis);
    const clients::Evidence& evidence = diagnosis.clients.evidence();
    const auto missing =
        groupedBy(evidence.missingTopics, [](const MissingTopic& each) { return each.topic; });
    // Each is compared with every topic, so only the latest are.
    std::set<std::string_view> latest;
    for (auto each = evidence.missingTopics.rbegin();
         each != evidence.missingTopics.rend() && latest.size() < maxFindingsPerCode; ++each) {
        if (latest.insert(each->topic).second) {
            reportMissingTopic(diagnosis, missing.at(each->topic));
        }
    }
    const auto byProgram = [](const clients::Stranger& each) {
        return std::tuple(each.protocol, each.process.command, each.node == noNode);
    };
    const auto strangers = groupedBy(evidence.strangers, byProgram);
    for (const auto& [key, some] : strangers) {
        // A connection that ends at once may not tell its process.
        const auto isNamed = [&, unnamed = key](const auto& other) {
            return std::get<0>(other.first) == std::get<0>(unnamed) && !std::get<1>(other.first).empty();
        };
        if (!std::get<1>(key).empty() || std::ranges::none_of(strangers, isNamed)) {
            reportStrangers(diagnosis, some);
        }
    }
}

} // namespace vitrine::doctor
