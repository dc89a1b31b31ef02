#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "core/kafka/protocol/messages/streams_group_heartbeat.h"
#include "core/observe/doctor/query.h"
#include "core/observe/inspect/internal_records.h"
#include "core/observe/inspect/log_files.h"
#include "core/observe/view/timeline.h"
#include "tests/sim/doctor_rig.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;

/// What watches share groups and Streams groups. Each mistake is played with a twin that is healthy.
class ShareDoctorTest : public QObject {
    Q_OBJECT

    static constexpr NodeId broker{1};

    /// `orders` has so many records, and the share group `workers` starts at the first of them.
    struct Rig : test::DoctorRig {
        explicit Rig(int32_t records, int32_t brokers = 1) : DoctorRig(1, brokers) {
            fill("orders", records);
            configure("share.auto.offset.reset", "earliest");
        }

        void configure(const std::string& name, std::optional<std::string> value) {
            act(Configure{GroupId{"workers"}, {{name, std::move(value)}}}).value();
        }
        void hire(const std::string& name, Settings settings = {}) {
            settings.insert({{"group.id", "workers"}, {"share.acquire.mode", "record_limit"}});
            add(name, AppKind::ShareConsumer, std::move(settings));
        }
        bool catchesUp() {
            return eventually([this] { return group("workers").lag == 0; });
        }
        trace::Journey follow(int64_t offset) {
            return examiner()
                .answer({trace::Follow{{{{"orders", 0}, Offset{offset}}}}}, view())
                .journeys.back();
        }

        /// The names of the records in all partitions of one of Kafka's topics. `?` is one that is not
        /// decoded.
        std::set<std::string> recordsOf(std::string_view topic) {
            std::set<std::string> names;
            inspect::FileLogs logs(world.disk(broker));
            const size_t partitions = view().topic(topic)->partitions.size();
            for (int32_t index = 0; std::cmp_less(index, partitions); ++index) {
                for (const auto& record :
                     inspect::readRecords(logs, {{std::string(topic), index}}, {}).records) {
                    names.insert(inspect::decode(topic, record).value_or(inspect::Decoded{.name = "?"}).name);
                }
            }
            return names;
        }
    };

    static std::string stepsIn(const trace::Journey& journey) {
        std::vector<std::string> steps;
        for (const trace::Step& step : journey.steps) {
            if (!step.group.empty()) {
                steps.push_back(toText(step.what));
            }
        }
        return fmt::format("{}", fmt::join(steps, ". "));
    }

private Q_SLOTS:
    void aHealthyGroupIsSeenAndNotAccused() {
        Rig rig(10, 3);
        rig.add("checkout", AppKind::Producer, {{"records.per.second", "10"}});
        for (const char* name : {"first", "second", "third"}) {
            rig.hire(name, {{"processing.ms", "20"}});
        }
        QCOMPARE(rig.complaintsWithin(18s), "");
        QVERIFY(rig.examine()->findings.empty());
        const auto seen = rig.examine();
        const cluster::Client& first = *std::ranges::find(seen->clients, "first", &cluster::Client::clientId);
        QCOMPARE(first.groups, std::set<std::string>{"workers"});
        QCOMPARE(first.readsFrom, std::set<std::string>{"orders"});
        QCOMPARE(first.settings.at("share.acquire.mode"), "record_limit");
        QVERIFY(rig.view().trend.back().latencyMs);
        QCOMPARE(seen->reads.at("workers").redelivered, 0);

        rig.kill(rig.leaderOf({"orders", 0}));
        rig.control(AppVerb::Crash, "second");
        QCOMPARE(rig.complaintsWithin(15s), "");
        rig.control(AppVerb::Stop, "checkout");
        QVERIFY(rig.catchesUp());
    }

    void locksRunOutUnlessTheyAreRenewed() {
        for (const bool renews : {false, true}) {
            Rig rig(1);
            rig.configure("share.record.lock.duration.ms", "15000");
            Settings settings{{"processing.ms", "20000"}};
            if (renews) {
                settings["renew.interval.ms"] = "5000";
            }
            rig.hire("slow", settings);
            QCOMPARE(rig.complaintsWithin(19s), renews ? "" : "warning locks_expired");
            rig.world.runFor(8s);
            QCOMPARE(rig.complaints(), renews ? "" : "error locks_expired");
            QCOMPARE(rig.headline("locks_expired"), renews ? "" : "A lock of slow ran out in group workers");
            QVERIFY(stepsIn(rig.follow(0))
                        .starts_with(
                            std::string("slow got it for group workers, in delivery 1. ") +
                            (renews ? "slow renewed its lock" : "The lock of slow ran out. slow got it")));
        }
    }

    void anExpiryIsTracedToAHang() {
        Rig rig(1);
        rig.configure("share.record.lock.duration.ms", "15000");
        rig.hire("worker", {{"processing.ms", "10000"}});
        rig.world.runFor(4s);
        rig.control(AppVerb::Hang, "worker");
        rig.world.runFor(16s);
        cluster::Timeline timeline;
        for (const Event& event : rig.world.events()) {
            timeline.add(event);
        }
        const auto expiry = std::ranges::find_if(
            timeline.events(), [](const Event& event) { return is<events::LocksExpired>(event.body); });
        QVERIFY(expiry != timeline.events().end() && expiry->causedBy != 0);
        QVERIFY(is<events::AppHung>(timeline.find(expiry->causedBy)->body));
    }

    void recordsAreArchivedWithoutADeadLetterTopic() {
        for (const bool hasTopic : {false, true}) {
            Rig rig(0);
            rig.configure("share.delivery.count.limit", "2");
            if (hasTopic) {
                rig.addTopic("dlq.orders", 1);
                rig.act(Configure{"dlq.orders", {{"errors.deadletterqueue.group.enable", "true"}}}).value();
                rig.configure("errors.deadletterqueue.topic.name", "dlq.orders");
            }
            rig.add("checkout", AppKind::Producer, {{"records", "5"}, {"poison.record", "3"}});
            rig.hire("worker", {{"on.poison", "release"}});
            QCOMPARE(rig.complaintsWithin(6s), hasTopic ? "" : "error records_archived");
            QCOMPARE(rig.headline("records_archived"),
                     hasTopic ? "" : "Group workers gave up on 1 record of orders");
            const trace::Journey journey = rig.follow(2);
            QVERIFY(
                stepsIn(journey).ends_with("in delivery 2. worker released it. Group workers archived it, "
                                           "at its limit of 2 deliveries"));
            QCOMPARE(toText(journey.steps.back().why).contains("dlq.orders"), hasTopic);
            QCOMPARE(std::ranges::any_of(rig.view().trend,
                                         [](const auto& each) { return each.deadLettersPerSecond > 0; }),
                     hasTopic);
        }
    }

    void aWindowFillsBehindOneSlowRecord() {
        for (const bool isWide : {false, true}) {
            // A window takes in whole batches.
            Rig rig(100);
            rig.fill("orders", 50);
            rig.configure("share.partition.max.record.locks", isWide ? "200" : "100");
            rig.hire("slow", {{"processing.ms", "20000"}, {"max.poll.records", "1"}});
            rig.world.runFor(3s);
            rig.hire("quick", {{"max.poll.records", "10"}});
            QCOMPARE(rig.complaintsWithin(12s), isWide ? "" : "warning window_full");
            QCOMPARE(rig.finding("window_full").clientId, isWide ? "" : "slow");
            QCOMPARE(toText(rig.follow(149).groups.at(0).answer).contains("its window is full"), !isWide);
            rig.control(AppVerb::Crash, "slow");
            QVERIFY(rig.catchesUp());
            QCOMPARE(rig.complaints(), "");
        }
    }

    void aNewGroupSkipsWhatWasThere() {
        for (const auto& [records, reset] : std::vector<std::pair<int32_t, std::optional<std::string>>>{
                 {7, std::nullopt}, {0, std::nullopt}, {7, "latest"}, {7, "earliest"}}) {
            Rig rig(records);
            rig.configure("share.auto.offset.reset", reset);
            rig.hire("worker");
            QCOMPARE(rig.complaintsWithin(4s), "");
            QCOMPARE(rig.headline("started_at_latest"),
                     records > 0 && !reset ? "Group workers started at the end, and skipped 7 records" : "");
        }
    }

    void aGroupThatWasPlacedHasSkippedNothing() {
        Rig rig(7);
        rig.configure("share.auto.offset.reset", std::nullopt);
        rig.hire("worker");
        rig.world.runFor(4s);
        rig.control(AppVerb::Stop, "worker");
        QVERIFY(rig.eventually([&] { return rig.group("workers").members.empty(); }));

        const protocol::AlterShareGroupOffsetsRequest request{
            "workers", {{"orders", {{0, Offset{5}}}}, {"other", {{0}}}}};
        rig.addTopic("other", 1);
        const ErrorCode error = ErrorCode::TopicAuthorizationFailed;
        rig.act(FaultRequests{{.api = request.apiKey, .topic = "other", .error = error}}).value();
        const auto response = rig.call(broker, request);
        QCOMPARE(response.responses.size(), 2U);
        for (const auto& topic : response.responses) {
            QCOMPARE(topic.partitions.at(0).errorCode, topic.topicName == "other" ? error : ErrorCode::None);
        }
        rig.control(AppVerb::Start, "worker");
        rig.world.runFor(4s);
        QCOMPARE(rig.examine()->reads.at("workers").fetched, 2);
        QCOMPARE(rig.headline("started_at_latest"), "");
    }

    void aFailedAcknowledgementLeavesItsSessionWhole() {
        Rig rig(3);
        rig.act(FaultRequests{
                    {.api = protocol::ApiKey::ShareAcknowledge, .error = ErrorCode::InvalidRecordState}})
            .value();
        rig.hire("worker", {{"commit", "after"}, {"max.poll.records", "1"}});
        QCOMPARE(rig.complaintsWithin(5s), "");
        const auto seen = rig.examine();
        const cluster::Client& worker =
            *std::ranges::find(seen->clients, "worker", &cluster::Client::clientId);
        QCOMPARE(worker.errors.at(ErrorCode::InvalidRecordState), 1);
        QVERIFY(!worker.errors.contains(ErrorCode::InvalidShareSessionEpoch));
        QCOMPARE(rig.group("workers").lag, 1);

        const std::set<std::string> ofGroups = rig.recordsOf(offsetsTopic);
        QVERIFY(ofGroups.contains("ShareGroupStatePartitionMetadata") && !ofGroups.contains("?"));
        QCOMPARE(rig.recordsOf(shareStateTopic), (std::set<std::string>{"ShareSnapshot", "ShareUpdate"}));
    }

    void aStreamsGroupWaitsForItsTopic() {
        for (const std::string source : {"missing", "orders"}) {
            Rig rig(0);
            rig.call(broker, protocol::FindCoordinatorRequest{.coordinatorKeys = {"counting"}});
            rig.world.runFor(1s);
            const std::vector<protocol::StreamsTaskIds> none;
            const protocol::StreamsSubtopology subtopology{.subtopologyId = "0", .sourceTopics = {source}};
            const auto joined = rig.call(broker, protocol::StreamsGroupHeartbeatRequest{
                                                     .groupId = "counting",
                                                     .memberId = "thread",
                                                     .rebalanceTimeoutMs = 60'000,
                                                     .topology = protocol::StreamsTopology{0, {subtopology}},
                                                     .activeTasks = none,
                                                     .standbyTasks = none,
                                                     .warmupTasks = none,
                                                     .processId = "process"});
            QCOMPARE(joined.errorCode, ErrorCode::None);
            QCOMPARE(rig.complaintsWithin(12s), source == "missing" ? "error streams_not_ready" : "");
            QCOMPARE(toText(rig.finding("streams_not_ready").why).contains("missing"), source == "missing");
            const std::set<std::string> names = rig.recordsOf(offsetsTopic);
            QVERIFY(names.contains("StreamsGroupTopology") && !names.contains("?"));
        }
    }

    void aThrottleIsLeftOn() {
        test::DoctorRig rig;
        const std::string setting = "leader.replication.throttled.replicas";
        rig.act(Configure{"orders", {{setting, "0:1"}}}).value();
        QCOMPARE(rig.complaintsWithin(8s), "");
        QCOMPARE(rig.complaintsWithin(4s), "warning throttle_left_on");
        QVERIFY(!rig.headline("throttle_left_on").empty());
        rig.act(Configure{"orders", {{setting, std::nullopt}}}).value();
        rig.world.runFor(12s);
        QCOMPARE(rig.complaints(), "");
    }
};

VITRINE_TEST(ShareDoctorTest)
#include "share_doctor_test.moc"
