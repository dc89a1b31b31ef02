#include "core/observe/inspect/records.h"
#include "core/worlds/sim/player.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;

class PlayerTest : public QObject {
    Q_OBJECT

    static sim::Player::Scene scene() {
        return {.spec = {.timing = Timing::Kafka},
                .prologue = {Recover{}, CreateTopic{"orders", 2},
                             AddApp{{"writer", workload::AppKind::Producer, {{"topic", "orders"}}}},
                             AddApp{{"reader", workload::AppKind::Consumer, {{"topic", "orders"}}}}}};
    }

    static void playTo(sim::Player& player, Duration time) {
        player.advance(player.start() + time, [] { return false; });
    }

    static uint64_t playStory(sim::Player& player) {
        playTo(player, 5s);
        player.perform(ControlNode{NodeVerb::Kill, NodeId{1}}, [](const auto&) {});
        playTo(player, 17s);
        player.perform(Recover{}, [](const auto&) {});
        player.perform(Rewind{.group = "reader"}, [](const auto&) {});
        playTo(player, 40s);
        return player.cluster().world.traceHash();
    }

private Q_SLOTS:
    void aBranchPlaysTheSameAgainWhateverIsLookedAt() {
        sim::Player player(scene());
        const uint64_t first = playStory(player);
        player.rewind(0);
        int64_t messages = 0;
        player.cluster().world.onMessage = [&](const WireMessage&) { ++messages; };
        for (Duration time = 0s; time < 40s; time += 333ms) {
            playTo(player, time);
            player.cluster().freshView();
            player.cluster().inspect(
                NodeId{2}, [](inspect::Logs& logs) { inspect::readRecords(logs, {{"orders", 0}}); });
        }
        playTo(player, 40s);
        QVERIFY(messages > 1000);
        QCOMPARE(player.cluster().world.traceHash(), first);
    }

    void actingInThePastLeavesTheOldBranchWhole() {
        sim::Player player(scene());
        const uint64_t first = playStory(player);
        player.rewind(0);
        playTo(player, 10s);
        player.perform(ControlNode{NodeVerb::Kill, NodeId{2}}, [](const auto&) {});
        playTo(player, 40s);
        QCOMPARE(player.branch(), 1U);
        QVERIFY(!player.cluster().isRunning(NodeId{1}) && !player.cluster().isRunning(NodeId{2}));

        player.rewind(0);
        playTo(player, 40s);
        QCOMPARE(player.cluster().world.traceHash(), first);
    }
};

VITRINE_TEST(PlayerTest)
#include "player_test.moc"
