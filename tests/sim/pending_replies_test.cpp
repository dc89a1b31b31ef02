#include "tests/sim/stage.h"

using namespace vitrine;

class PendingRepliesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewCountsThemDown() {
        using namespace cluster::actions;
        test::Stage stage;
        stage.createTopic("t", {{1, 2, 3}});
        stage.act(LoseReplies{NodeId{1}, {2}}).value();
        stage.act(LoseReplies{NodeId{2}, {1}}).value();
        QCOMPARE(stage.view().faults.lostReplies.at(NodeId{1}).count, 2);
        stage.act(AddApp{{"writer", workload::AppKind::Producer, {{"topic", "t"}}}}).value();
        stage.await([&] { return !stage.view().faults.lostReplies.contains(NodeId{1}); });
        QCOMPARE(stage.eventsOf<events::ReplyLost>().size(), 2U);
        QCOMPARE(stage.view().faults.lostReplies.size(), 1U);
        stage.act(Heal{}).value();
        QCOMPARE(stage.view().faults, cluster::Faults());
    }
};

VITRINE_TEST(PendingRepliesTest)
#include "pending_replies_test.moc"
