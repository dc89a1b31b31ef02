#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/observe/clients/clients.h"
#include "core/observe/explain/explain.h"
#include "tests/sim/doctor_rig.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::DoctorRig;
using workload::AppKind;
using workload::AppVerb;

/// Sessions and transactions that are ended on request.
class ExpiryTest : public QObject {
    Q_OBJECT

    static void addProtocols() {
        QTest::addColumn<std::string>("protocol");
        QTest::newRow("classic") << std::string("classic");
        QTest::newRow("consumer") << std::string("consumer");
    }

    static void awaitMembers(DoctorRig& rig, size_t count) {
        rig.await(
            [&] {
                return rig.group("g").state == GroupState::Stable && rig.group("g").members.size() == count;
            },
            20s);
    }

    /// `a` is a static member, and `b` is not.
    static void formGroup(DoctorRig& rig, const std::string& protocol) {
        rig.add("a", AppKind::Consumer,
                {{"group.id", "g"}, {"group.protocol", protocol}, {"group.instance.id", "first"}});
        rig.add("b", AppKind::Consumer, {{"group.id", "g"}, {"group.protocol", protocol}});
        awaitMembers(rig, 2);
    }

    static TransactionReport awaitTransaction(DoctorRig& rig) {
        rig.await([&] { return !rig.view().transactions.empty(); });
        return rig.view().transactions.front();
    }

    static TransactionReport leaveTransactionOpen(DoctorRig& rig) {
        rig.add("p", AppKind::Producer, {{"transactional.id", "tx"}, {"transaction.records", "10000"}});
        rig.world.runFor(3s);
        rig.control(AppVerb::Crash, "p");
        return awaitTransaction(rig);
    }

    template <typename Body>
    static Event latest(DoctorRig& rig) {
        Event found;
        for (const Event& event : rig.timeline().events()) {
            found = is<Body>(event.body) ? event : found;
        }
        return found;
    }

    static std::string why(const Event& event) { return toText(cluster::explain(event).why); }

private Q_SLOTS:
    void aDeadMembersPartitionsMoveAtOnce_data() { addProtocols(); }
    void aDeadMembersPartitionsMoveAtOnce() {
        QFETCH(const std::string, protocol);
        for (const std::string by : {"member id", "first", "a"}) {
            DoctorRig rig(2);
            formGroup(rig, protocol);
            const auto members = rig.group("g").members;
            const std::string id = std::ranges::find(members, "a", &MemberReport::clientId)->memberId;
            rig.control(AppVerb::Crash, "a");
            QVERIFY(rig.act(ExpireSessions{"g", by == "member id" ? id : by}));
            awaitMembers(rig, 1);
            QCOMPARE(rig.group("g").members.front().clientId, "b");
            QCOMPARE(rig.group("g").members.front().assignment.size(), 2U);

            const Event removed = latest<events::MemberRemoved>(rig);
            const Event rebalance = latest<events::RebalanceStarted>(rig);
            QCOMPARE(rig.eventsOf<events::MemberRemoved>().size(), 1U);
            QCOMPARE(why(removed), "Its session was ended early, on request, as if it had timed out.");
            QCOMPARE(why(rebalance), "A member's session was ended early, on request.");
            QCOMPARE(removed.causedBy, 0);
            QCOMPARE(rebalance.causedBy, removed.id);
        }
    }

    void liveMembersJoinAgainAndNobodyIsBlamed_data() { addProtocols(); }
    void liveMembersJoinAgainAndNobodyIsBlamed() {
        QFETCH(const std::string, protocol);
        DoctorRig rig(2);
        rig.add("p", AppKind::Producer);
        formGroup(rig, protocol);
        for (size_t round = 1; round <= 8; ++round) {
            QVERIFY(rig.act(ExpireSessions{"g"}));
            QCOMPARE(rig.eventsOf<events::MemberRemoved>().size(), 2 * round);
            QCOMPARE(rig.complaintsWithin(6s), "");
            awaitMembers(rig, 2);
        }
    }

    void itFollowsTheCoordinatorAndOutlivesIt_data() { addProtocols(); }
    void itFollowsTheCoordinatorAndOutlivesIt() {
        QFETCH(const std::string, protocol);
        DoctorRig rig(2, 3);
        formGroup(rig, protocol);
        rig.control(AppVerb::Crash, "a");
        rig.control(AppVerb::Crash, "b");
        rig.kill(rig.group("g").coordinator);
        QVERIFY(rig.act(ExpireSessions{"g"}));
        const NodeId second = rig.eventsOf<events::MemberRemoved>().at(1).node;
        rig.kill(second);
        rig.await(
            [&] { return rig.group("g").coordinator != second && rig.group("g").coordinator != noNode; });
        QVERIFY(rig.group("g").members.empty());
    }

    void anEmptyGroupStaysAsItIsAndUnknownNamesAreErrors_data() { addProtocols(); }
    void anEmptyGroupStaysAsItIsAndUnknownNamesAreErrors() {
        QFETCH(const std::string, protocol);
        DoctorRig rig;
        const auto refusal = [&](cluster::Action action) {
            return rig.act(std::move(action)).error().message;
        };
        QVERIFY(refusal(ExpireSessions{"g"}).starts_with("There is no group 'g'. Check its spelling"));
        QCOMPARE(refusal(ExpireSessions{}), "The group's name is missing.");
        QCOMPARE(refusal(ExpireTransaction{"tx"}), "There is no transactional id 'tx'.");
        QCOMPARE(refusal(ExpireTransaction{}), "The transaction's name is missing.");

        rig.add("b", AppKind::Consumer, {{"group.id", "g"}, {"group.protocol", protocol}});
        awaitMembers(rig, 1);
        QCOMPARE(refusal(ExpireSessions{"g", "c"}), "Group 'g' has no member with the id 'c'.");
        rig.control(AppVerb::Stop, "b");
        rig.world.runFor(1s);
        const int32_t generation = rig.group("g").generation;
        const size_t rebalances = rig.eventsOf<events::RebalanceStarted>().size();
        QVERIFY(rig.act(ExpireSessions{"g"}));
        rig.world.runFor(1s);
        QCOMPARE(rig.group("g").generation, generation);
        QCOMPARE(rig.eventsOf<events::RebalanceStarted>().size(), rebalances);
    }

    void onlyTheTransactionThatIsMeantIsAborted() {
        DoctorRig rig;
        const TransactionReport open = leaveTransactionOpen(rig);
        QVERIFY(rig.act(ExpireTransaction{"tx", ProducerId{raw(open.producer) + 1}, open.startedAt}));
        QVERIFY(rig.act(ExpireTransaction{"tx", open.producer, open.startedAt - 1}));
        QVERIFY(rig.eventsOf<events::TransactionAborted>().empty());
        for (int times = 0; times < 2; ++times) {
            QVERIFY(rig.act(ExpireTransaction{"tx", open.producer, open.startedAt}));
            QCOMPARE(rig.eventsOf<events::TransactionAborted>().size(), 1U);
        }
        QVERIFY(why(latest<events::TransactionAborted>(rig)).starts_with("It was ended early, on request"));
        rig.await([&] { return rig.view().transactions.empty(); }, 1s);
    }

    void anAbortFollowsTheCoordinator() {
        DoctorRig rig(1, 3);
        leaveTransactionOpen(rig);
        const NodeId first =
            rig.call(NodeId{1}, protocol::FindCoordinatorRequest{.key = "tx", .keyType = 1}, 3).nodeId;
        rig.setFrozen(first, true);
        QVERIFY(rig.act(ExpireTransaction{"tx"}));
        QVERIFY(rig.eventsOf<events::TransactionAborted>().at(0).node != first);
    }

    void theDoctorSeesNoFightOverTheId() {
        DoctorRig rig;
        rig.add("p", AppKind::Producer, {{"transactional.id", "tx"}, {"transaction.records", "30"}});
        for (size_t round = 1; round <= 4; ++round) {
            awaitTransaction(rig);
            QVERIFY(rig.act(ExpireTransaction{"tx"}));
            QCOMPARE(rig.eventsOf<events::TransactionAborted>().size(), round);
            rig.world.runFor(4s);
            rig.control(AppVerb::Start, "p");
            rig.world.runFor(500ms);
            QCOMPARE(rig.headline("producer_fenced"), "");
            QCOMPARE(rig.complaints(), "");
        }
        const auto& refusals = rig.examiner().clients().evidence().refusals;
        QVERIFY(std::ranges::count(refusals, "tx", &clients::Refusal::transactionalId) > 0);
    }
};

VITRINE_TEST(ExpiryTest)
#include "expiry_test.moc"
