#include "tests/sim/client_rig.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::client;

class ConsumerTest : public QObject {
    Q_OBJECT

    using Member = std::unique_ptr<test::EagerReader>;

    static ConsumerConfig configOf(const test::ClientRig& rig, Assignor assignor = Assignor::Range) {
        return {.client = rig.clientConfig(),
                .groupId = "g",
                .assignor = assignor,
                .offsetReset = OffsetReset::Earliest,
                .sessionTimeout = 10s};
    }

    static ConsumerConfig modernConfigOf(const test::ClientRig& rig) {
        ConsumerConfig config = configOf(rig);
        config.groupProtocol = GroupProtocol::Consumer;
        return config;
    }

    static Member join(test::ClientRig& rig, ConsumerConfig config) {
        auto member = std::make_unique<test::EagerReader>(rig.env(), std::move(config));
        member->consumer.subscribe({"t"});
        return member;
    }

    static bool owns(test::ClientRig& rig, const Member& member, size_t partitions) {
        return rig.eventually([&] { return member->consumer.positions().size() == partitions; });
    }

private Q_SLOTS:
    void aMissedPollMakesNoMemberOfWhoNeverSubscribed() {
        test::ClientRig rig(1, 1);
        ConsumerConfig config = configOf(rig);
        config.rebalanceTimeout = 1s;
        Consumer consumer(rig.env(), config);
        consumer.setBusy(true);
        rig.world.runFor(2s);
        consumer.setBusy(false);
        rig.world.runFor(10s);
        QCOMPARE(consumer.generation(), -1);
        QVERIFY(rig.view().groups.empty());
    }

    void handsPartitionsOverWithoutRepeating() {
        for (const Assignor assignor : {Assignor::Range, Assignor::RoundRobin, Assignor::CooperativeSticky}) {
            test::ClientRig rig(raw(assignor));
            rig.addTopic("t", 4);
            rig.fill("t", 10);
            const Member first = join(rig, configOf(rig, assignor));
            QVERIFY(rig.eventually([&] { return first->records.size() == 40; }));
            const Member second = join(rig, configOf(rig, assignor));
            size_t fewest = 4;
            QVERIFY(rig.world.runUntil([&] {
                fewest = std::min(fewest, first->consumer.assignment().size());
                return second->consumer.positions().size() == 2;
            }));
            QCOMPARE(fewest, assignor == Assignor::CooperativeSticky ? 2U : 0U);
            rig.fill("t", 10);
            QVERIFY(rig.eventually([&] { return second->records.size() == 20; }));
            QCOMPARE(rig.group("g").protocol, std::string(assignorName(assignor)));

            const Instant leaving = rig.world.now();
            second->consumer.close([] {});
            QVERIFY(owns(rig, first, 4));
            QVERIFY(rig.world.now() - leaving < 5s);
            rig.fill("t", 10);
            rig.world.runFor(6s);
            QCOMPARE(first->records.size(), 100U);
            QCOMPARE(rig.group("g").lag, 0);
        }
    }

    void commitsOnlyWhatWasPolled() {
        test::ClientRig rig(4, 1);
        rig.addTopic("t", 1);
        rig.fill("t", 50);
        ConsumerConfig config = configOf(rig);
        config.autoCommitInterval.reset();
        for (const int64_t start : {0, 7}) {
            Consumer consumer(rig.env(), config);
            consumer.assign({{"t", 0}});
            QVERIFY(rig.eventually([&] { return consumer.lag() == 50 - start; }));
            QCOMPARE(consumer.poll(7).at(0).offset, Offset{start});
            QVERIFY(rig.resultOf<void>([&](auto done) { consumer.commit(done); }));
            QCOMPARE(consumer.poll(3).size(), 3U);
        }
        QVERIFY(rig.eventually([&] { return rig.group("g").lag == 36; }));
    }

    void resetsAnOffsetThatTheLogLacks() {
        test::ClientRig rig(5, 1);
        rig.addTopic("t", 1);
        rig.fill("t", 5);
        test::EagerReader reader(rig.env(), {.client = rig.clientConfig()});
        reader.consumer.assign({{"t", 0}});
        reader.consumer.seek({"t", 0}, Offset{99});
        QVERIFY(
            rig.eventually([&] { return reader.consumer.positions() == Offsets{{{"t", 0}, Offset{5}}}; }));
        QVERIFY(reader.records.empty());
    }

    void aStaticMemberRestartsWithoutARebalanceAndFencesItsTwin() {
        test::ClientRig rig(6);
        rig.addTopic("t", 2);
        ConsumerConfig config = configOf(rig);
        config.instanceId = "one";
        const Member old = join(rig, config);
        QVERIFY(owns(rig, old, 2));
        const int32_t generation = old->consumer.generation();
        const Member fresh = join(rig, config);
        QVERIFY(owns(rig, fresh, 2) && owns(rig, old, 0));
        QCOMPARE(fresh->consumer.generation(), generation);
        QCOMPARE(old->errors.at(0).code, ErrorCode::FencedInstanceId);
    }

    void aStaticMemberThatRestartsBetweenCooperativeRoundsAsksForTheSecond() {
        test::ClientRig rig(6);
        rig.addTopic("t", 4);
        const auto start = [&](const char* instanceId) {
            ConsumerConfig config = configOf(rig, Assignor::CooperativeSticky);
            config.instanceId = instanceId;
            return join(rig, config);
        };
        Member giver = start("giver");
        QVERIFY(owns(rig, giver, 4));
        const Member taker = start("taker");
        QVERIFY(rig.world.runUntil([&] { return giver->consumer.assignment().size() == 2; }));
        const int32_t firstRound = giver->consumer.generation();
        giver = start("giver");
        QVERIFY(owns(rig, giver, 2));
        QVERIFY(owns(rig, taker, 2));
        rig.world.runFor(30s);
        QCOMPARE(giver->consumer.generation(), firstRound + 1);
    }

    void readsOnWhenItsCoordinatorAndLeadersDie() {
        test::ClientRig rig(7);
        rig.addTopic("t", 3);
        const Member member = join(rig, configOf(rig));
        for (size_t round = 1; round <= 3; ++round) {
            QVERIFY(rig.eventually([&] { return rig.group("g").state == GroupState::Stable; }));
            const NodeId coordinator = rig.group("g").coordinator;
            rig.kill(coordinator);
            rig.fill("t", 10);
            rig.start(coordinator);
            rig.world.runFor(12s);
            QCOMPARE(member->records.size(), round * 30);
            QCOMPARE(rig.group("g").lag, 0);
        }
        QCOMPARE(member->consumer.generation(), 1);
        QVERIFY(member->errors.empty());
    }

    void picksUpATopicThatAppearsLater() {
        test::ClientRig rig(8, 1);
        ConsumerConfig config = configOf(rig);
        config.client.allowAutoCreateTopics = false;
        const Member member = join(rig, config);
        QVERIFY(rig.eventually([&] { return rig.group("g").state == GroupState::Stable; }));
        rig.addTopic("t", 2);
        QVERIFY(owns(rig, member, 2));
    }

    void theConsumerProtocolMovesOnlyWhatItMust() {
        for (const std::string assignor : {"uniform", "range"}) {
            test::ClientRig rig(10);
            rig.addTopic("t", 4);
            rig.fill("t", 10);
            ConsumerConfig config = modernConfigOf(rig);
            config.remoteAssignor = assignor;
            config.autoCommitInterval = 1h;
            const Member first = join(rig, config);
            QVERIFY(rig.eventually([&] { return first->records.size() == 40; }));
            const Member second = join(rig, config);
            size_t fewest = 4;
            size_t most = 4;
            QVERIFY(rig.world.runUntil([&] {
                const size_t kept = first->consumer.assignment().size();
                fewest = std::min(fewest, kept);
                most = std::max(most, kept + second->consumer.assignment().size());
                return second->consumer.positions().size() == 2;
            }));
            QCOMPARE(fewest, 2U);
            QCOMPARE(most, 4U);
            rig.fill("t", 10);
            QVERIFY(rig.eventually([&] { return second->records.size() == 20; }));
            QCOMPARE(rig.group("g").protocol, assignor);

            const Instant leaving = rig.world.now();
            second->consumer.close([] {});
            QVERIFY(owns(rig, first, 4));
            QVERIFY(rig.world.now() - leaving < 10s);
            rig.kill(rig.group("g").coordinator);
            rig.fill("t", 10);
            QVERIFY(rig.eventually([&] { return first->records.size() == 100; }));
            QVERIFY(rig.resultOf<void>([&](auto done) { first->consumer.commit(done); }));
            QVERIFY(rig.eventually([&] { return rig.group("g").lag == 0; }));
            QVERIFY(first->errors.empty());
        }
    }

    void theConsumerProtocolRejoinsAfterItsSessionEnds() {
        test::ClientRig rig(11, 1);
        rig.addTopic("t", 2);
        sim::Process& host = rig.newClient();
        test::EagerReader sleeper(host, modernConfigOf(rig));
        sleeper.consumer.subscribe({"t"});
        const Member other = join(rig, modernConfigOf(rig));
        QVERIFY(owns(rig, other, 1));
        host.setFrozen(true);
        QVERIFY(owns(rig, other, 2));
        host.setFrozen(false);
        QVERIFY(owns(rig, other, 1));
        QVERIFY(rig.eventually([&] { return sleeper.consumer.positions().size() == 1; }));
        QVERIFY(sleeper.consumer.assignment() != other->consumer.assignment());
        QVERIFY(sleeper.errors.empty());
    }

    void theConsumerProtocolKeepsAStaticMembersPlace() {
        test::ClientRig rig(12, 1);
        rig.addTopic("t", 2);
        ConsumerConfig config = modernConfigOf(rig);
        config.instanceId = "one";
        const Member old = join(rig, config);
        QVERIFY(owns(rig, old, 2));
        const Member twin = join(rig, config);
        QVERIFY(rig.eventually([&] { return !twin->errors.empty(); }));
        QCOMPARE(twin->errors[0].code, ErrorCode::UnreleasedInstanceId);
        const int32_t epoch = old->consumer.generation();
        old->consumer.close([] {});
        rig.world.runFor(1s);
        const Member fresh = join(rig, config);
        QVERIFY(owns(rig, fresh, 2));
        QCOMPARE(fresh->consumer.generation(), epoch);
    }

    void neverHandsOverACorruptBatch() {
        test::ClientRig rig(9, 1);
        rig.addTopic("t", 1);
        rig.fill("t", 3);
        rig.world.disk(NodeId{1}).overwrite("t-0/00000000000000000000.log", 67, "x");
        const Member member = join(rig, configOf(rig));
        QVERIFY(rig.eventually([&] { return !member->errors.empty(); }));
        QCOMPARE(member->errors[0].message,
                 "The batch at offset 0 of t-0 is corrupt: its CRC does not match.");
        QVERIFY(member->records.empty());
    }
};

VITRINE_TEST(ConsumerTest)
#include "consumer_test.moc"
