#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/delete_records.h"
#include "core/kafka/protocol/messages/elect_leaders.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "tests/sim/stage.h"

#include <fmt/ranges.h>

using namespace vitrine;
using namespace vitrine::test;
using namespace vitrine::protocol;

/// Damages each file of a small cluster in each way, starts the cluster, and holds what it serves against
/// what it served before.
class EveryFileTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, Bytes>;
    using Disks = std::map<NodeId, Files>;
    /// One line for each thing that a client can learn, in order.
    using Facts = std::vector<std::string>;

    static constexpr NodeId first{1};
    static constexpr std::array topics{"plain", "keyed", "paid"};
    /// In a larger file, bits are flipped at seeded places.
    static constexpr size_t smallFile = 256;

    struct Damage {
        std::string name;
        /// Nothing for a file that is missing.
        std::optional<Bytes> contents;
    };

    struct Seen {
        std::map<std::string, Facts> facts;
        bool refused = false;
    };

    /// For `./dev sim`. Otherwise it tries half of the shapes, and a seeded part of the flips.
    static bool isThorough() { return qEnvironmentVariableIsSet("VITRINE_THOROUGH"); }

    static Files filesOf(sim::Disk& disk) {
        Files files;
        for (const std::string& name : disk.list("")) {
            for (const std::string& file : disk.list(name)) {
                files[name + '/' + file] = disk.open(name + '/' + file)->readAll();
            }
            if (disk.list(name).empty()) {
                files[name] = disk.open(name)->readAll();
            }
        }
        return files;
    }

    static void write(Stage& stage, const char* topic, Timestamp time, const std::string& key, int records) {
        BatchBuilder batch;
        for (int index = 0; index < records; ++index) {
            batch.add(time + index, key, fmt::format("{}-{}", time, index));
        }
        const ProduceRequest request{
            .acks = -1,
            .timeoutMs = 2000,
            .topicData = {{.name = topic, .partitionData = {{0, {SharedBytes(batch.finish())}}}}}};
        QCOMPARE(stage.call(stage.partition({topic, 0}).leader, request, 12)
                     .responses.at(0)
                     .partitionResponses.at(0)
                     .errorCode,
                 ErrorCode::None);
    }

    /// Segments, times out of order, two epochs, a start in mid-segment, gaps, aborts and a group's offset.
    static void fill(Stage& stage) {
        using namespace cluster::actions;
        const auto replicas = stage.spec().brokers == 1 ? std::vector{1} : std::vector{1, 2, 3};
        stage.createTopic("plain", {replicas}, {{"internal.segment.bytes", "800"}, {"retention.ms", "-1"}});
        stage.createTopic("keyed", {replicas},
                          {{"internal.segment.bytes", "600"},
                           {"cleanup.policy", "compact"},
                           {"min.cleanable.dirty.ratio", "0"}});
        stage.createTopic("paid", {replicas});
        for (int index = 0; index < 20; ++index) {
            if (index == 12) {
                stage.stop(first);
                stage.start(first);
                stage.awaitHealthy();
            }
            write(stage, "plain", 1000 + (index * 10) + (index % 4 == 1 ? 25 : 0), "k", 1 + (index % 2));
            write(stage, "keyed", 1000 + index, index % 3 == 0 ? std::to_string(index) : "same", 1);
        }
        stage.call(stage.partition({"plain", 0}).leader,
                   DeleteRecordsRequest{{{"plain", {{0, Offset{3}}}}}, 2000});
        for (const std::string percent : {"0", "100"}) {
            const Settings writer{{"topic", "paid"},
                                  {"transactional.id", percent},
                                  {"abort.percent", percent},
                                  {"transaction.records", "2"},
                                  {"records.per.second", "3"}};
            stage.act(AddApp{{"aborts-" + percent, workload::AppKind::Producer, writer}}).value();
        }
        stage.act(AddApp{{"reader", workload::AppKind::Consumer, {{"topic", "plain"}, {"group.id", "g"}}}})
            .value();
        stage.world.runFor(1500ms);
        stage.act(ControlApp{workload::AppVerb::Stop, "aborts-0"}).value();
        stage.act(ControlApp{workload::AppVerb::Stop, "aborts-100"}).value();
        stage.world.runFor(6s);
        stage.act(ControlApp{workload::AppVerb::Stop, "reader"}).value();
        stage.world.runFor(6s);
    }

    /// Asks the leader until it gives an answer that is not about to change.
    template <typename Request, typename Pick>
    static auto ask(Stage& stage, const char* topic, const Request& request, Version version, Pick pick) {
        for (int tries = 0;; ++tries, stage.world.runFor(100ms)) {
            const NodeId leader = std::max(stage.partition({topic, 0}).leader, first);
            const auto response = stage.call(stage.spec().bootstrap().at(raw(leader) - 1), request, version);
            auto answer = response ? pick(*response)
                                   : decltype(pick(*response)){.errorCode = ErrorCode::NetworkException};
            const bool isFinal = answer.errorCode == ErrorCode::None ||
                                 (answer.errorCode == ErrorCode::CorruptMessage && stage.spec().brokers == 1);
            if (isFinal || tries == 30) {
                return answer;
            }
        }
    }

    static auto offsetAt(Stage& stage, const char* topic, Timestamp time) {
        return ask(stage, topic,
                   ListOffsetsRequest{.replicaId = noNode, .topics = {{topic, {{.timestamp = time}}}}}, 7,
                   [](const auto& response) { return response.topics.at(0).partitions.at(0); });
    }

    static void readRecords(Stage& stage, const char* topic, Seen& seen) {
        Facts& facts = seen.facts[topic];
        for (Offset offset = offsetAt(stage, topic, earliestTimestamp).offset;;) {
            const FetchRequest request{
                .isolationLevel = readCommitted,
                .topics = {
                    {.topic = topic, .partitions = {{.fetchOffset = offset, .partitionMaxBytes = 300}}}}};
            const auto fetched = ask(stage, topic, request, 12, [](const auto& response) {
                return response.responses.at(0).partitions.at(0);
            });
            seen.refused |= fetched.errorCode != ErrorCode::None;
            if (fetched.records.size() == 0) {
                return;
            }
            for (const BatchView batch : splitBatches(fetched.records.bytes.view())) {
                const bool startsAbort =
                    std::ranges::count(fetched.abortedTransactions.value(), batch.baseOffset(),
                                       [](const auto& aborted) { return aborted.firstOffset; }) > 0;
                facts.push_back(fmt::format("from {}: batch at {} in epoch {}, CRC {} {}{}", offset,
                                            batch.baseOffset(), batch.leaderEpoch(), batch.crc(),
                                            batch.hasValidCrc(), startsAbort ? ", aborted" : ""));
                offset = batch.nextOffset();
            }
        }
    }

    static Seen look(Stage& stage) {
        Seen seen;
        for (const char* topic : topics) {
            readRecords(stage, topic, seen);
        }
        for (const Timestamp time : {maxTimestamp, Timestamp{1030}, Timestamp{1060}, Timestamp{1075},
                                     Timestamp{1110}, Timestamp{1140}, Timestamp{1170}, Timestamp{1195}}) {
            const auto found = offsetAt(stage, "plain", time);
            seen.refused |= found.errorCode != ErrorCode::None;
            if (found.errorCode == ErrorCode::None) {
                seen.facts[fmt::format("time {}", time)].push_back(fmt::to_string(found.offset));
            }
        }
        stage.world.runFor(200ms);
        for (const cluster::GroupView& group : stage.view().groups) {
            for (const auto& partition : group.partitions) {
                seen.facts["group"].push_back(
                    fmt::format("{} {}", group.id, partition.committed.value_or(noOffset)));
            }
        }
        return seen;
    }

    static std::vector<Damage> damagesOf(const Bytes& bytes, Random& random) {
        std::vector<Damage> damages{
            {"missing"}, {"empty", ""}, {"halved", bytes.substr(0, bytes.size() / 2)}};
        std::set<size_t> places;
        for (size_t at = 0; at < std::min(bytes.size(), bytes.size() <= smallFile ? smallFile : 0); ++at) {
            places.insert(at);
        }
        if (bytes.size() > smallFile) {
            for (int count = 0; count < 12; ++count) {
                places.insert(random.index(bytes.size()));
            }
        }
        // The offsets and epochs of batches, which their CRC does not cover.
        if (bytes.size() > BatchView::headerSize && BatchView(bytes).hasPlausibleHeader()) {
            const auto batches = splitBatches(bytes);
            for (const BatchView batch : {batches.front(), batches[batches.size() / 2], batches.back()}) {
                const auto start = static_cast<size_t>(batch.bytes().data() - bytes.data());
                places.insert({start + 6, start + 7, start + 11, start + 15});
            }
        }
        for (const size_t at : places) {
            const auto bit = static_cast<char>(1 << random.between(0, random.chance(0.7) ? 2 : 7));
            Bytes flipped = bytes;
            flipped[at] = static_cast<char>(flipped[at] ^ bit);
            damages.push_back({fmt::format("byte {} ^ {}", at, static_cast<uint8_t>(bit)), flipped});
        }
        return damages;
    }

    /// Whether the node still has the records of each batch that was left whole, in a log or set aside.
    static bool keepsTheBytes(Stage& stage, NodeId node, const Files& sound, const Files& damaged) {
        Bytes all;
        for (const auto& [path, bytes] : filesOf(stage.world.disk(node))) {
            all += bytes;
        }
        return std::ranges::all_of(damaged, [&](const auto& file) {
            // A node that runs has its metadata, though perhaps in a snapshot.
            const bool isMetadata = file.first.starts_with(metadataTopic) && stage.isRunning(node);
            return !file.first.ends_with(".log") || isMetadata ||
                   std::ranges::all_of(splitBatches(sound.at(file.first)), [&](BatchView batch) {
                       return !file.second.contains(batch.bytes()) || all.contains(batch.bytes());
                   });
        });
    }

    /// Starts a cluster on these disks, and has the first broker lead. False if a node refuses.
    static bool start(Stage& stage, const Disks& disks) {
        for (const auto& [node, files] : disks) {
            for (const auto& [path, bytes] : files) {
                stage.world.disk(node).open(path)->append(bytes);
            }
        }
        bool refused = false;
        stage.world.onEvent = [&](const Event& event) {
            refused |= std::holds_alternative<events::NodeCrashed>(event.body);
        };
        stage.recover();
        stage.world.runFor(400ms);
        stage.world.onEvent = [](const Event&) {};
        if (!refused) {
            stage.awaitHealthy();
            stage.call(first, ElectLeadersRequest{.topicPartitions = std::nullopt, .timeoutMs = 1000});
            stage.world.runFor(150ms);
        }
        return stage.eventsOf<events::NodeCrashed>().empty();
    }

    /// What is wrong with the outcome, or nothing.
    static std::string judge(Stage& stage, const Disks& disks, const std::string& path, const Seen& right,
                             bool killed) {
        const bool hasOneCopy = stage.spec().brokers == 1;
        const bool started = start(stage, disks);
        const Seen seen = started ? look(stage) : Seen();
        if (const auto crashes = stage.eventsOf<events::NodeCrashed>(); !crashes.empty()) {
            const std::string why = flatten(crashes.front().cause).detail;
            const bool namesFile = why.contains(path.ends_with(".log") ? path.substr(0, path.find('/'))
                                                                       : "__cluster_metadata-0");
            return hasOneCopy && namesFile && why.contains(" copy") ? "" : "a node ended: " + why;
        }
        if (seen.facts == right.facts && !seen.refused) {
            return "";
        }
        if (!hasOneCopy || !path.ends_with(".log")) {
            return fmt::format("it serves {} instead of {}", seen.facts, right.facts);
        }
        const auto damages = stage.eventsOf<events::LogDamaged>();
        const bool refuses =
            seen.refused && !damages.empty() && std::get<events::LogDamaged>(damages[0].body).file == path;
        const bool cuts = killed && !stage.eventsOf<events::LogRepaired>().empty();
        for (const auto& [subject, facts] : seen.facts) {
            const Facts& before = right.facts.at(subject);
            // A shorter log has other answers for times and groups. Its transaction may lack its end.
            const bool isPrefix =
                facts.size() <= before.size() && std::equal(facts.begin(), facts.end(), before.begin());
            if (!isPrefix && !(cuts && (subject.starts_with("time") || subject == "group"))) {
                return fmt::format("of {} it serves {} instead of {}", subject, facts, before);
            }
        }
        return refuses || cuts ? "" : "records are missing, with no event";
    }

private Q_SLOTS:
    void isHealedOrRefused_data() {
        QTest::addColumn<int>("copies");
        QTest::addColumn<bool>("combined");
        QTest::addColumn<bool>("killed");
        for (const int copies : {1, 3}) {
            for (const bool combined : {true, false}) {
                for (const bool killed : {true, false}) {
                    if (isThorough() || (combined == killed) == (copies == 3)) {
                        QTest::addRow("%d %s, %s", copies, combined ? "combined" : "apart",
                                      killed ? "killed" : "stopped")
                            << copies << combined << killed;
                    }
                }
            }
        }
    }

    void isHealedOrRefused() {
        QFETCH(int, copies);
        QFETCH(bool, combined);
        QFETCH(bool, killed);
        cluster::ClusterSpec spec{.brokers = copies,
                                  .controllers = copies,
                                  .combined = combined,
                                  .settings = {{"offsets.topic.num.partitions", "1"},
                                               {"transaction.state.log.num.partitions", "1"},
                                               {"log.index.interval.bytes", "150"},
                                               {"log.cleaner.backoff.ms", "500"},
                                               {"metadata.log.max.record.bytes.between.snapshots", "1500"}}};
        Stage original(spec);
        fill(original);
        const Seen right = look(original);
        QVERIFY(!right.refused && right.facts.at("group") == Facts{"g 30"});
        QVERIFY(right.facts.at("plain").size() == 18 && right.facts.at("keyed").size() < 18);
        const std::string paid = fmt::to_string(right.facts.at("paid"));
        QVERIFY2(paid.contains("aborted"), paid.c_str());
        Disks sound;
        for (const NodeId node : original.nodes()) {
            killed ? original.kill(node) : original.beginStop(node, false);
        }
        original.world.runFor(2s);
        for (const NodeId node : original.nodes()) {
            sound[node] = filesOf(original.world.disk(node));
        }

        spec.settings["log.cleaner.enable"] = "false";
        Random random(copies);
        int trials = 0;
        int found = 0;
        for (const NodeId victim : std::set{first, spec.controllerId(0)}) {
            for (const auto& [path, bytes] : sound.at(victim)) {
                for (const Damage& damage : damagesOf(bytes, random)) {
                    const bool isSampled =
                        damage.name.starts_with("byte") && !path.ends_with(".log") && !isThorough();
                    if (isSampled && !random.chance(copies == 1 ? 0.3 : 0.05)) {
                        continue;
                    }
                    Disks disks = sound;
                    damage.contents ? void(disks[victim][path] = *damage.contents)
                                    : void(disks[victim].erase(path));
                    Stage stage(spec, ++trials, Stage::Stopped);
                    std::string fault;
                    try {
                        fault = judge(stage, disks, path, right, killed);
                    } catch (const std::exception& failure) {
                        fault = failure.what();
                    }
                    if (fault.empty() && !keepsTheBytes(stage, victim, sound.at(victim), disks.at(victim))) {
                        fault = "records are gone from the disk";
                    }
                    found += stage.eventsOf<events::LogDamaged>().empty() ? 0 : 1;
                    QVERIFY2(fault.empty(),
                             fmt::format("{} of node {}, {}: {}", path, victim, damage.name, fault).c_str());
                }
            }
        }
        qInfo("%d trials, in %d of which a read met the damage", trials, found);
        QVERIFY(trials > 300 && found > 10);
    }
};

VITRINE_TEST(EveryFileTest)
#include "every_file_test.moc"
