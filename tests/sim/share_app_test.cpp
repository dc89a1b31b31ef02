#include "core/control/scenario/cluster_file.h"
#include "core/control/workload/app_config.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;
using workload::Tally;

/// Built-in share consumers, as the ledger sees them.
class ShareAppTest : public QObject {
    Q_OBJECT

    struct Jobs : test::Stage {
        Jobs()
            : Stage({.brokers = 1,
                     .controllers = 1,
                     .settings = {{"offsets.topic.num.partitions", "1"},
                                  {"share.coordinator.state.topic.num.partitions", "1"},
                                  {"group.share.min.record.lock.duration.ms", "1000"},
                                  {"group.share.record.lock.duration.ms", "2000"}}}) {
            createTopic("t", {{1}});
            act(Configure{GroupId{"g"}, {{"share.auto.offset.reset", "earliest"}}}).value();
        }

        void write(int records, Settings settings = {}) {
            settings.insert({{"topic", "t"}, {"records", std::to_string(records)}});
            act(AddApp{{"writer", AppKind::Producer, std::move(settings)}}).value();
        }

        void hire(const std::string& name, Settings settings = {}) {
            settings.insert({{"topic", "t"},
                             {"group.id", "g"},
                             {"share.acquire.mode", "record_limit"},
                             {"max.poll.records", "1"}});
            act(AddApp{{name, AppKind::ShareConsumer, std::move(settings)}}).value();
        }

        Tally after(Duration length) {
            world.runFor(length);
            return workload().ledger.groups.at("g");
        }
    };

    static std::string refusalOf(Settings settings) {
        settings["topic"] = "t";
        const auto config = workload::AppConfig::parse({"worker", AppKind::ShareConsumer, settings}, {});
        return config ? "" : config.error().message;
    }

private Q_SLOTS:
    void workersShareOnePartition() {
        Jobs jobs;
        jobs.write(30);
        for (const char* name : {"a", "b", "c"}) {
            jobs.hire(name, {{"processing.ms", "500"}});
        }
        // One alone would take 15 s.
        QCOMPARE(jobs.after(8s), (Tally{.delivered = 30, .processed = 30}));
    }

    void aSlowWorkerRepeatsWorkUnlessItRenews() {
        for (const bool renews : {false, true}) {
            Jobs jobs;
            jobs.write(1);
            Settings slow{{"processing.ms", "5000"}};
            if (renews) {
                slow["renew.interval.ms"] = "1000";
            }
            jobs.hire("slow", slow);
            jobs.await([&] { return jobs.workload().ledger.total.delivered == 1; });
            jobs.hire("quick");
            const int64_t again = renews ? 0 : 1;
            QCOMPARE(jobs.after(8s), (Tally{.delivered = 1 + again, .processed = 1, .reprocessed = again}));
        }
    }

    void aPoisonRecordIsArchivedAndBlocksNothing_data() {
        QTest::addColumn<std::string>("onPoison");
        QTest::addColumn<int>("poison");
        QTest::addColumn<int>("deliveries");
        QTest::newRow("release") << std::string("release") << 3 << 5;
        QTest::newRow("release the last") << std::string("release") << 10 << 5;
        QTest::newRow("reject") << std::string("reject") << 3 << 1;
        QTest::newRow("crash") << std::string("crash") << 3 << 5;
    }

    void aPoisonRecordIsArchivedAndBlocksNothing() {
        QFETCH(const std::string, onPoison);
        QFETCH(const int, poison);
        QFETCH(const int, deliveries);
        Jobs jobs;
        jobs.write(10, {{"poison.record", std::to_string(poison)}});
        jobs.hire("worker", {{"on.poison", onPoison}, {"commit", "after"}});
        for (int round = 0; round < 6; ++round) {
            jobs.world.runFor(2s);
            jobs.act(ControlApp{AppVerb::Start, "worker"}).value();
        }
        QCOMPARE(jobs.after(3s), (Tally{.delivered = 9 + deliveries, .processed = 9, .archived = 1}));
        QCOMPARE(std::ssize(jobs.eventsOf<events::AppCrashed>()), onPoison == "crash" ? 5 : 0);
    }

    void aCrashSkipsOnlyWhatWasAcceptedAhead() {
        for (const std::string commit : {"before", "after"}) {
            Jobs jobs;
            jobs.write(3);
            jobs.hire("worker", {{"commit", commit}, {"processing.ms", "1000"}});
            jobs.await([&] { return jobs.workload().ledger.total.delivered == 2; });
            jobs.act(ControlApp{AppVerb::Crash, "worker"}).value();
            jobs.act(ControlApp{AppVerb::Start, "worker"}).value();
            QCOMPARE(jobs.after(6s), commit == "before"
                                         ? (Tally{.delivered = 3, .processed = 2, .skipped = 1})
                                         : (Tally{.delivered = 4, .processed = 3}));
        }
    }

    void aRewoundGroupGetsItsRecordsAgain() {
        Jobs jobs;
        jobs.write(10);
        jobs.hire("worker");
        QCOMPARE(jobs.after(4s).processed, 10);
        jobs.act(ControlApp{AppVerb::Stop, "worker"}).value();
        const auto moves = jobs.act(Rewind{"g", RewindTarget::ShiftBy, -4}).value().moves;
        QCOMPARE(moves.size(), size_t{1});
        QCOMPARE(moves[0].to, Offset{6});
        jobs.act(ControlApp{AppVerb::Start, "worker"}).value();
        QCOMPARE(jobs.after(4s), (Tally{.delivered = 14, .processed = 10, .reprocessed = 4}));
        QCOMPARE(jobs.act(Rewind{"nobody"}).error().code, ErrorCode::GroupIdNotFound);
    }

    void refusesSettingsThatDoNotFit() {
        QCOMPARE(refusalOf({{"on.poison", "reject"}}), "");
        QVERIFY(refusalOf({{"on.poison", "reject"}, {"share.acknowledgement.mode", "implicit"}})
                    .contains("share.acknowledgement.mode=explicit"));
        QVERIFY(refusalOf({{"renew.interval.ms", "5"}, {"commit", "before"}}).contains("commit=before"));
        QVERIFY(refusalOf({{"auto.offset.reset", "earliest"}}).contains("share.auto.offset.reset"));
        QVERIFY(refusalOf({{"group.protocol", "consumer"}}).contains("has no setting"));
    }

    void aClusterFileConfiguresGroups() {
        const auto read = [](const std::string& settings) {
            return scenario::ClusterFile::read(
                scenario::Tree::parse("groups: [{name: g, settings: {" + settings + "}}]"));
        };
        const cluster::Action expected = Configure{GroupId{"g"}, {{"share.delivery.count.limit", "3"}}};
        QVERIFY(read("share.delivery.count.limit: 3").groups == std::vector{expected});
        QVERIFY_THROWS_EXCEPTION(scenario::Mistake, read("share.delivery.count.limit: 1"));
    }
};

VITRINE_TEST(ShareAppTest)
#include "share_app_test.moc"
