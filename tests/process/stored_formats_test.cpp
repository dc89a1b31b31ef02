#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"
#include "core/kafka/rpc/client.h"
#include "tests/process/kafka.h"
#include "tests/process/rig.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QFile>

#include <filesystem>

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

/// What users stored with a release opens, whole, in every later one. See tests/fixtures/README.md.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    /// A connection to the cluster's only broker.
    class Caller {
    public:
        explicit Caller(const Sandbox& box)
            : client_(rig_.env(),
                      {"127.0.0.1", QString::fromStdString(box.bootstrap()).section(':', 1).toUShort()},
                      "test") {}

        template <typename Request>
        auto operator()(const Request& request) {
            std::optional<rpc::Outcome<typename Request::Response>> outcome;
            client_.send(request, 30s, [&](auto result) { outcome = std::move(result); });
            rig_.runUntil([&] { return outcome.has_value(); });
            return outcome.value().value();
        }

    private:
        LiveRig rig_;
        rpc::Client client_;
    };

    static void open(Sandbox& box, const std::string& fixture) {
        std::filesystem::copy(VITRINE_SOURCE_DIR "/tests/fixtures/" + fixture, box.directory().toStdString(),
                              std::filesystem::copy_options::recursive);
        box.up();
    }

    /// Joins the share group `workers`, and returns the offsets of `plain` that its first fetch acquires.
    static std::vector<int64_t> acquire(Caller& call) {
        const MetadataRequest plain{std::vector<MetadataRequest::Topic>{{.name = "plain"}}};
        const Uuid topic = call(plain).topics.at(0).topicId;
        ShareGroupHeartbeatRequest heartbeat{"workers", Uuid{1, 1}.toString(), 0, {}, {{"plain"}}};
        std::vector<int64_t> offsets;
        eventually([&] {
            const auto member = call(heartbeat);
            heartbeat.memberEpoch = member.memberEpoch;
            return member.assignment && !member.assignment->topicPartitions.empty();
        });
        eventually([&] {
            const auto fetched = call(ShareFetchRequest{.groupId = "workers",
                                                        .memberId = heartbeat.memberId,
                                                        .maxWaitMs = 500,
                                                        .minBytes = 1,
                                                        .maxRecords = 100,
                                                        .batchSize = 100,
                                                        .topics = {{topic, {{0}}}}});
            for (const auto& each : fetched.responses) {
                for (const auto& run : each.partitions.at(0).acquiredRecords) {
                    for (int64_t offset = raw(run.firstOffset); offset <= raw(run.lastOffset); ++offset) {
                        offsets.push_back(offset);
                    }
                }
            }
            return !offsets.empty();
        });
        return offsets;
    }

    static void checkNewGroups(const Sandbox& box) {
        Caller call(box);
        const IncrementalAlterConfigsRequest earliest{
            {{32, "workers", {{"share.auto.offset.reset", 0, "earliest"}}}}};
        QCOMPARE(call(earliest).responses.at(0).errorCode, ErrorCode::None);
        QCOMPARE(acquire(call), (std::vector<int64_t>{0, 1, 2, 3, 4}));

        const std::vector<StreamsTaskIds> none;
        const StreamsGroupHeartbeatRequest join{
            .groupId = "counter",
            .memberId = "one",
            .rebalanceTimeoutMs = 30'000,
            .topology = StreamsTopology{0, {{"0", {"plain"}, {}, {{"counter-changelog"}}}}},
            .activeTasks = none,
            .standbyTasks = none,
            .warmupTasks = none,
            .processId = "process"};
        StreamsGroupHeartbeatRequest heartbeat{.groupId = "counter", .memberId = "one"};
        VITRINE_EVENTUALLY([&] {
            const auto member = call(heartbeat.memberEpoch == 0 ? join : heartbeat);
            heartbeat.memberEpoch = member.memberEpoch;
            return !member.activeTasks.value_or(none).empty();
        }());
        VITRINE_EVENTUALLY(box.run({"topics", "describe", "counter-changelog"}).status == 0);
    }

    static void checkContents(const Sandbox& box) {
        const auto records = kafka::readAll(box.bootstrap(), "plain", 1);
        QCOMPARE(records.size(), 5U);
        for (size_t index = 0; const char* codec : {"none", "gzip", "snappy", "lz4", "zstd"}) {
            const kafka::Record expected{.partition = 0,
                                         .key = codec,
                                         .value = std::string(200, 'v'),
                                         .headers = {{"name", "é"}},
                                         .timestamp = 1'700'000'000'000,
                                         .offset = static_cast<int64_t>(index)};
            QVERIFY(records[index++] == expected);
        }
        QCOMPARE(box.run({"consume", "orders"}).out, "{\"id\":7}\n");
        QCOMPARE(box.run({"consume", "payments"}).out, "committed\n");
        QCOMPARE(box.run({"consume", "payments", "--uncommitted"}).out, "committed\naborted\nopen\n");
        QVERIFY(kafka::committedOffsets(box.bootstrap(), "readers", "plain", 1) == (kafka::Offsets{{0, 3}}));
        VITRINE_EVENTUALLY(
            box.ask({"topics", "describe", "orders"})["settings"].toObject()["cleanup.policy"] == "compact");
    }

private Q_SLOTS:
    void format1() {
        Sandbox box;
        open(box, "format-1");
        checkContents(box);
        checkNewGroups(box);
        // An older Vitrine must now refuse the directory.
        QFile record(box.directory() + "/vitrine.json");
        QVERIFY(record.open(QIODevice::ReadOnly) && record.readAll().contains("\"format\": 2,"));

        // The open transaction is long past its time, so a coordinator that finds it aborts it.
        VITRINE_EVENTUALLY(box.run({"events", "--all"}).out.contains("aborted the transaction of till"));
        kafka::Producer(box.bootstrap(), "payments").fill(1, 1);
        VITRINE_EVENTUALLY(box.run({"consume", "payments"}).out == "committed\n0\n");

        box.ask({"checkpoint", "restore", "kept"});
        checkContents(box);
        checkNewGroups(box);
        QCOMPARE(box.events("log_repaired").size(), 0);
    }

    void format2() {
        Sandbox box;
        open(box, "format-2");
        checkContents(box);
        Caller call(box);
        QCOMPARE(acquire(call), (std::vector<int64_t>{2, 4}));
        const auto counter = call(StreamsGroupDescribeRequest{{"counter"}}).groups.at(0);
        QCOMPARE(counter.topology.value().subtopologies.value().at(0).stateChangelogTopics.at(0).name,
                 "counter-changelog");
        QCOMPARE(box.events("log_repaired").size(), 0);
    }
};

VITRINE_TEST(StoredFormatsTest)
#include "stored_formats_test.moc"
