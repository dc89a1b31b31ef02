// Producers' settings and habits.

#include "core/observe/doctor/diagnosis.h"
#include "core/spec/shop_plan.h"

namespace vitrine::doctor {

namespace {

constexpr int64_t manyProducers = 12;
/// A program may keep a dozen on purpose, but hardly so many that each wrote once.
constexpr int64_t manyOpenProducers = 30;
constexpr int64_t manyBatches = 300;
constexpr int64_t busyBatchesPerSecond = 50;

/// A program's writing clients, oldest first.
using Lives = std::vector<const Client*>;

bool suffered(const Diagnosis& diagnosis, const Lives& lives, std::string_view code) {
    return std::ranges::any_of(diagnosis.findings, [&](const Finding& each) {
        return each.code == code && each.severity == Severity::Error &&
               std::ranges::count(each.clients, lives.back()->key) > 0;
    });
}

Finding& addRisk(Diagnosis& diagnosis, std::string code, Severity severity, const Lives& lives) {
    const Client& latest = *lives.back();
    Finding& finding = diagnosis.add(std::move(code), severity, lives.front()->firstSeen);
    finding.last = latest.connections > 0 ? finding.last : latest.lastSeen;
    finding.clientId = latest.clientId;
    finding.topic = latest.writesTo.size() == 1 ? *latest.writesTo.begin() : "";
    for (const Client* life : lives) {
        addClient(finding, life->key);
    }
    return finding;
}

/// Those of a program's lives that have the setting. None if it was restarted without.
Lives livesWith(const Lives& lives, const std::function<bool(const Client&)>& hasSetting) {
    Lives found;
    std::ranges::copy_if(lives, std::back_inserter(found), [&](const Client* each) {
        return hasSetting(*each) && (each->connections > 0 || hasSetting(*lives.back()));
    });
    return found;
}

void checkAcks(Diagnosis& diagnosis, const Lives& all) {
    // With one replica, the leader is all that there is to wait for.
    const auto isReplicated = [&](const std::string& name) {
        const TopicView* topic = diagnosis.view.topic(name);
        return topic != nullptr && !topic->partitions.empty() &&
               topic->partitions.front().replicas.size() > 1;
    };
    const Lives lives = livesWith(all, [&](const Client& client) {
        const std::string_view acks = settingOf(client, "acks");
        return acks == "0" || (acks == "1" && std::ranges::any_of(client.writesTo, isReplicated));
    });
    if (lives.empty() || suffered(diagnosis, lives, "records_lost")) {
        return;
    }
    const std::string acks(settingOf(*lives.back(), "acks"));
    Finding& finding = addRisk(diagnosis, "acks_not_all", Severity::Warning, lives);
    finding.what = phrase("Events", "%1 writes with acks=%2, and can lose records")
                       .with(diagnosis.nameOf(finding), acks);
    finding.why = acks == "0"
                      ? phrase("Events", "Brokers send it no reply, so it never learns that a write failed.")
                      : phrase("Events", "The leader answers before any follower has the records. If it "
                                         "fails just then, they are gone.");
    prescribe(finding, phrase("Events", "Have the producer wait for all in-sync replicas."), Cure::AcksAll,
              lives.back());
    finding.lesson = "acks-" + acks;
}

// Only a hint: it is how librdkafka, KafkaJS and Kafka Connect write by default, and no record is lost by it.
void checkIdempotence(Diagnosis& diagnosis, const Lives& all) {
    const Lives lives = livesWith(all, [](const Client& client) {
        return settingOf(client, "enable.idempotence") == "false" && settingOf(client, "acks") != "0";
    });
    if (lives.empty() || suffered(diagnosis, lives, "records_duplicated")) {
        return;
    }
    Finding& finding = addRisk(diagnosis, "no_idempotence", Severity::Hint, lives);
    finding.what = phrase("Events", "%1 writes without idempotence").with(diagnosis.nameOf(finding));
    finding.why =
        phrase("Events", "If a reply is lost, it sends the records again, and the broker stores them "
                         "twice. A retry can also change their order.");
    prescribe(finding,
              spell(Cure::Idempotence, lives.back()).empty()
                  ? phrase("Events", "This library has no idempotence. Use one that has, or give each record "
                                     "an id by which consumers can drop the copies.")
                  : phrase("Events", "Turn on idempotence, so that brokers recognise a retry."),
              Cure::Idempotence, lives.back());
    finding.lesson = "retries";
}

void checkBatches(Diagnosis& diagnosis, const Lives& lives) {
    const Writer* writer = diagnosis.traffic.writers().find(lives.back()->key);
    if (writer == nullptr || writer->batches < manyBatches || writer->records >= 2 * writer->batches) {
        return;
    }
    const int64_t perSecond = writer->batches * 1000 / std::max<int64_t>(writer->last - writer->first, 1000);
    if (perSecond < busyBatchesPerSecond || writer->producers >= manyProducers) {
        return;
    }
    Finding& finding = addRisk(diagnosis, "tiny_batches", Severity::Hint, lives);
    finding.what = phrase("Events", "%1 sends its records one by one").with(diagnosis.nameOf(finding));
    finding.why = phrase("Events", "It wrote %1 records in %2 batches. A batch costs about as much with one "
                                   "record as with many, and compresses badly.")
                      .with(writer->records, writer->batches);
    prescribe(finding, phrase("Events", "Do not flush or wait after each record. Let batches fill."),
              Cure::Linger, lives.back(), 20);
    finding.lesson = "batching";
}

void checkShortLivedProducers(Diagnosis& diagnosis) {
    struct Process {
        Lives lives;
        int64_t producers = 0;
        int64_t records = 0;
        int64_t connections = 0;
    };
    // Java numbers its producers, so there each is a client of its own.
    std::map<std::pair<int64_t, ClientKey>, Process> processes;
    for (const auto& [key, writer] : diagnosis.traffic.writers()) {
        const Client* client = diagnosis.clients.find(key);
        if (client != nullptr && writer.records <= 2 * writer.producers) {
            Process& process = processes[{writer.pid, writer.pid != 0 ? cluster::noClient : key}];
            process.lives.push_back(client);
            process.producers += writer.producers;
            process.records += writer.records;
            process.connections += client->connections;
        }
    }
    std::map<std::string, const Process*> latestRuns;
    for (const auto& [key, process] : processes) {
        const Client& client = *process.lives.back();
        if (process.producers >=
            (process.connections * 2 < process.producers ? manyProducers : manyOpenProducers)) {
            const Process*& latest = latestRuns[key.first != 0 ? client.process.command : client.clientId];
            latest = latest == nullptr || latest->lives.back()->key < client.key ? &process : latest;
        }
    }
    for (const auto& [name, process] : latestRuns) {
        // Where the process is unknown, each may have been a run of its own. Tests make one for each topic.
        std::set<std::string> topics;
        for (const Client* life : process->lives) {
            topics.insert(life->writesTo.begin(), life->writesTo.end());
        }
        const auto kind = process->lives.back()->process.kind;
        const bool isSure =
            kind == cluster::ClientProcess::Kind::Users && process->producers >= 3 * std::ssize(topics);
        Finding& finding = addRisk(diagnosis, "client_per_record",
                                   isSure ? Severity::Warning : Severity::Hint, process->lives);
        finding.what = phrase("Events", "%1 makes a new producer for each record").with(name);
        finding.why = phrase("Events", "It used %1 producers for %2 records. Each one connects and asks for "
                                       "metadata anew, and none can batch.")
                          .with(process->producers, process->records);
        finding.cure = phrase("Events", "Make one producer when the program starts, and share it.");
        finding.lesson = "batching";
    }
}

/// Java numbers the producers that have no id, as in `producer-7`, and so does kafka-python.
std::string withoutNumber(const std::string& clientId) {
    const size_t end = clientId.find_last_not_of("0123456789") + 1;
    return std::string_view(clientId).substr(0, end).ends_with("producer-") ? clientId.substr(0, end)
                                                                            : clientId;
}

} // namespace

void checkProducers(Diagnosis& diagnosis) {
    std::map<Program, Lives> programs;
    for (const Client& client : diagnosis.applications.clients) {
        if (!client.writesTo.empty() && !workload::isShopClient(client.clientId)) {
            const std::string& command = client.process.command;
            const bool isUsers = client.process.kind == cluster::ClientProcess::Kind::Users;
            programs[{isUsers ? withoutNumber(client.clientId) : client.clientId, command}].push_back(
                &client);
        }
    }
    for (const auto& [program, lives] : programs) {
        checkAcks(diagnosis, lives);
        checkIdempotence(diagnosis, lives);
        checkBatches(diagnosis, lives);
    }
    checkShortLivedProducers(diagnosis);
}

} // namespace vitrine::doctor
