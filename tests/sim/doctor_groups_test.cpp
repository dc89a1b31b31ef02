#include "tests/sim/doctor_rig.h"

#include <list>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;
using workload::AppVerb;

/// The doctor on consumer groups. Each mistake is played with a twin that is healthy.
class DoctorGroupsTest : public QObject {
    Q_OBJECT

    using Rig = test::DoctorRig;

    /// A member of `billing` that reads `orders`, and commits only when it is told to.
    struct Member : test::EagerReader {
        explicit Member(Rig& rig, const std::string& topic = "orders")
            : EagerReader(rig.env(), configOf(rig)), rig_(rig) {
            consumer.subscribe({topic});
        }

        static client::ConsumerConfig configOf(const Rig& rig) {
            client::ConsumerConfig config = rig.consumerConfig("billing");
            config.autoCommitInterval.reset();
            return config;
        }
        void commit() {
            rig_.resultOf<void>([this](auto done) { consumer.commit(done); }).value();
        }
        void close() {
            rig_.resultOf<void>([this](auto done) { consumer.close([done] { done({}); }); }).value();
        }

    private:
        Rig& rig_;
    };

private Q_SLOTS:
    void aSlowPollIsOneFindingThatHidesItsEffects() {
        for (const auto& [atOnce, protocol] : std::vector<std::pair<std::string, std::string>>{
                 {"500", "classic"}, {"500", "consumer"}, {"10", "classic"}}) {
            Rig rig;
            rig.add("checkout", AppKind::Producer, {{"records.per.second", "100"}, {"records", "80"}});
            rig.world.runFor(2s);
            rig.add("billing", AppKind::Consumer,
                    {{"processing.ms", "100"},
                     {"commit", "after"},
                     {"max.poll.interval.ms", "5000"},
                     {"max.poll.records", atOnce},
                     {"group.protocol", protocol}});
            const std::string expected = atOnce == "500" ? "error poll_interval_exceeded" : "";
            QCOMPARE(rig.complaintsWithin(15s), expected);
            rig.world.runFor(45s);
            QCOMPARE(rig.complaints(), expected);
            QCOMPARE(rig.finding("poll_interval_exceeded").group, expected.empty() ? "" : "billing");
        }
    }

    void restartsAreNoSlowPolls() {
        Rig rig;
        rig.add("checkout", AppKind::Producer);
        for (int life = 0; life < 6; ++life) {
            rig.add("billing", AppKind::Consumer, {{"max.poll.interval.ms", "2000"}});
            QCOMPARE(rig.complaintsWithin(7s), "");
        }
        QVERIFY(rig.examine()->findings.empty());
    }

    void aPoisonRecordIsShownUntilItIsPassed() {
        Rig rig;
        Settings settings{{"commit", "after"}, {"session.timeout.ms", "6000"}, {"max.poll.records", "1"}};
        rig.add("checkout", AppKind::Producer, {{"records", "5"}});
        rig.world.runFor(2s);
        rig.add("legacy", AppKind::Producer, {{"records", "1"}, {"poison.percent", "100"}});
        for (int life = 0; life < 3; ++life) {
            QCOMPARE(rig.complaints(), "");
            rig.add("billing", AppKind::Consumer, settings);
            rig.await([&] { return rig.workload().app("billing")->state == workload::AppState::Crashed; });
            rig.world.runFor(1s);
        }
        QCOMPARE(rig.complaints(), "error stuck_on_record");
        QCOMPARE(rig.headline("stuck_on_record"), "Group billing does not get past offset 5 of orders-0");
        settings["dead.letter.topic"] = "orders.dead";
        rig.add("billing", AppKind::Consumer, settings);
        rig.world.runFor(12s);
        QCOMPARE(rig.complaints(), "");
    }

    void seekingIsStuckOnlyIfItDoesNotEnd() {
        Rig rig;
        rig.act(SendRecord{.topic = "orders", .key = "k", .value = "not \x1b JSON"}).value();
        Member member(rig);
        QVERIFY(rig.eventually([&] { return !member.records.empty(); }));
        for (int seeks = 1; seeks < 17; ++seeks) {
            QVERIFY(seeks > 10 || rig.complaints().empty());
            member.consumer.seek({"orders", 0}, Offset{});
            rig.world.runFor(1200ms);
        }
        QCOMPARE(rig.complaints(), "error stuck_on_record");
        QVERIFY(toText(rig.finding("stuck_on_record").why).ends_with(R"(The record is: k → not \x1b JSON)"));
        member.commit();
        rig.world.runFor(5s);
        QCOMPARE(rig.complaints(), "");
    }

    void aMarkerIsNoRecordToBeStuckOn() {
        for (const int64_t offset : {0, 1}) {
            Rig rig;
            rig.add("checkout", AppKind::Producer,
                    {{"transactional.id", "t"}, {"records", "1"}, {"transaction.records", "1"}});
            rig.await([&] { return rig.partition({"orders", 0}).highWatermark == Offset{2}; });
            Member first(rig);
            QVERIFY(rig.eventually([&] { return !first.records.empty(); }));
            first.commit();
            first.close();
            rig.act(Rewind{"billing", RewindTarget::ToOffset, offset, "orders"}).value();
            for (int run = 0; run < 3; ++run) {
                QCOMPARE(rig.complaintsWithin(1s), "");
                Member member(rig);
                rig.world.runFor(2s);
                member.close();
            }
            QCOMPARE(rig.complaintsWithin(1s), offset == 0 ? "error stuck_on_record" : "");
        }
    }

    void aPartitionThatWaitsItsTurnIsNotStuck() {
        Rig rig(2);
        rig.fill("orders", 30);
        int64_t done = 0;
        // It fetches both partitions, and gets one record further in the first.
        const auto step = [&](Member& member) {
            rig.world.runFor(1s);
            member.consumer.seek({"orders", 0}, Offset{++done});
            member.consumer.seek({"orders", 1}, Offset{});
            member.commit();
        };
        for (int run = 0; run < 5; ++run) {
            Member member(rig);
            for (int steps = 0; steps < (run < 4 ? 1 : 20); ++steps) {
                step(member);
                QCOMPARE(rig.complaints(), "");
            }
            member.close();
            QCOMPARE(rig.complaintsWithin(1s), "");
        }
    }

    void runsThatNeverCommitAreNoLoop() {
        Rig rig;
        rig.fill("orders", 5);
        for (int run = 0; run < 6; ++run) {
            Member member(rig);
            QVERIFY(rig.eventually([&] { return member.records.size() == 5; }));
            rig.world.runFor(1s);
            member.close();
        }
        QCOMPARE(rig.complaintsWithin(1s), "warning never_commits");
    }

    void aTopicThatItLeftIsNoLag() {
        Rig rig;
        rig.addTopic("refunds", 1);
        rig.add("checkout", AppKind::Producer);
        rig.add("returns", AppKind::Producer, {{"topic", "refunds"}});
        rig.add("billing", AppKind::Consumer, {{"commit", "after"}});
        rig.world.runFor(3s);
        rig.add("billing", AppKind::Consumer, {{"commit", "after"}, {"topic", "refunds"}});
        QCOMPARE(rig.complaintsWithin(25s), "");
    }

    void heldRequestsAreNotTheProgramsFault() {
        Rig rig;
        rig.add("checkout", AppKind::Producer, {{"transactional.id", "t"}});
        rig.add("billing", AppKind::Consumer, {{"isolation.level", "read_committed"}});
        rig.add("audit", AppKind::Consumer);
        for (const auto api : {protocol::ApiKey::EndTxn, protocol::ApiKey::OffsetCommit}) {
            rig.act(FaultRequests{{.fate = events::RequestFate::Hold, .api = api, .count = std::nullopt}})
                .value();
        }
        rig.world.runFor(22s);
        QCOMPARE(rig.finding("never_commits").code, "");
        QVERIFY(toText(rig.finding("blocked_by_transaction").why).starts_with("A request fault keeps"));
    }

    void rewindsAndRestartsAreNotStuck() {
        Rig rig;
        rig.fill("orders", 5);
        for (int run = 0; run < 4; ++run) {
            Member member(rig);
            QVERIFY(rig.eventually([&] { return member.records.size() == 5; }));
            QCOMPARE(rig.complaintsWithin(1s), "");
            member.commit();
            member.close();
            rig.act(Rewind{"billing"}).value();
            QCOMPARE(rig.complaintsWithin(1s), "");
        }
    }

    void churnIsALoopButGrowthIsNot() {
        Rig rig(2);
        rig.fill("orders", 5);
        std::list<Member> members;
        for (int count = 0; count < 6; ++count) {
            members.emplace_back(rig);
            QCOMPARE(rig.complaintsWithin(4s), "");
        }
        QCOMPARE(rig.finding("rebalance_loop").code, "");
        // Those that have no partition, so that none fetches a record again.
        for (int count = 0; count < 4; ++count) {
            const auto idle = std::ranges::find_if(
                members, [](const Member& each) { return each.consumer.assignment().empty(); });
            idle->close();
            members.erase(idle);
            members.emplace_back(rig);
            rig.world.runFor(5s);
        }
        QCOMPARE(rig.complaints(), "error rebalance_loop");
        QCOMPARE(rig.finding("rebalance_loop").group, "billing");
        for (Member& member : members) {
            member.commit();
        }
        rig.world.runFor(1s);
        QCOMPARE(rig.complaints(), "");
    }

    void neverCommittingWarnsOnceItRepeatsRecords() {
        for (const bool commits : {false, true}) {
            Rig rig;
            rig.fill("orders", 5);
            std::optional<Member> member(std::in_place, rig);
            QVERIFY(rig.eventually([&] { return member->records.size() == 5; }));
            if (commits) {
                member->commit();
            }
            QCOMPARE(rig.complaintsWithin(17s), "");
            QCOMPARE(rig.finding("never_commits").group, commits ? "" : "billing");
            member->close();
            member.emplace(rig);
            QCOMPARE(rig.complaintsWithin(12s), commits ? "" : "warning never_commits");
        }
    }

    void lagGrowsOnlyForWhoIsTooSlow() {
        struct Row {
            Settings consumer;
            bool grows = false;
        };
        for (const Row& row :
             {Row{{{"processing.ms", "100"}, {"commit", "after"}, {"max.poll.records", "10"}}, true},
              // It catches up, or it commits rarely.
              Row{{{"processing.ms", "40"}, {"commit", "after"}, {"max.poll.records", "10"}}},
              Row{{{"auto.commit.interval.ms", "30000"}}}}) {
            Rig rig;
            rig.add("checkout", AppKind::Producer, {{"records.per.second", "20"}, {"linger.ms", "250"}});
            rig.world.runFor(10s);
            rig.add("billing", AppKind::Consumer, row.consumer);
            QCOMPARE(rig.complaintsWithin(row.grows ? 22s : 100s), row.grows ? "warning lag_growing" : "");
            QCOMPARE(rig.finding("lag_growing").lesson, row.grows ? "lag" : "");
            rig.control(AppVerb::Stop, "checkout");
            rig.world.runFor(11s);
            QCOMPARE(rig.complaints(), "");
        }
    }

    void aGroupThatStopsCommittingFallsBehind() {
        Rig rig;
        rig.add("checkout", AppKind::Producer, {{"records.per.second", "2"}});
        rig.add("billing", AppKind::Consumer);
        QCOMPARE(rig.complaintsWithin(12s), "");
        rig.control(AppVerb::Hang, "billing");
        QCOMPARE(rig.complaintsWithin(65s), "warning lag_growing");
        QVERIFY(toText(rig.finding("lag_growing").why).contains("has committed nothing"));
    }

    void deletedRecordsAreSkippedOnlyIfUnread() {
        for (const bool unread : {true, false}) {
            Rig rig;
            rig.fill("orders", 5);
            rig.add("billing", AppKind::Consumer, {{"commit", "after"}});
            rig.world.runFor(6s);
            rig.control(AppVerb::Stop, "billing");
            rig.fill("orders", unread ? 7 : 0);
            rig.act(EmptyTopic{"orders"}).value();
            rig.fill("orders", 1);
            rig.control(AppVerb::Start, "billing");
            QCOMPARE(rig.complaintsWithin(8s), unread ? "error records_skipped" : "");
            QCOMPARE(rig.headline("records_skipped"),
                     unread ? "Group billing never fetched 7 records of orders-0" : "");
        }
    }

    void assignmentsAreJudgedOnceTheyHaveSettled() {
        Rig rig;
        rig.addTopic("refunds", 1);
        Member first(rig);
        QCOMPARE(rig.complaintsWithin(15s), "");
        QVERIFY(rig.examine()->findings.empty());

        std::optional<Member> second(std::in_place, rig);
        QCOMPARE(rig.complaintsWithin(8s), "");
        QCOMPARE(rig.headline("idle_members"), "1 member of group billing has no partition");
        second->close();
        second.emplace(rig, "refunds");
        QCOMPARE(rig.complaintsWithin(15s), "");
        QCOMPARE(rig.finding("idle_members").code, "");
        QCOMPARE(rig.finding("mixed_subscriptions").group, "billing");

        rig.act(GrowTopic{"orders", 2}).value();
        QCOMPARE(rig.complaintsWithin(11s), "");
        QCOMPARE(rig.headline("unowned_partitions"), "No member of group billing reads orders-1");
        rig.act(SendRecord{.topic = "orders", .partition = 1, .value = "v"}).value();
        QCOMPARE(rig.complaintsWithin(1s), "warning unowned_partitions");
        second->close();
        rig.world.runFor(15s);
        QCOMPARE(rig.finding("unowned_partitions").code, "");
        QCOMPARE(rig.finding("mixed_subscriptions").code, "");
    }
};

VITRINE_TEST(DoctorGroupsTest)
#include "doctor_groups_test.moc"
