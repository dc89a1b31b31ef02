#include "core/observe/view/timeline.h"
#include "tests/support/test.h"

using namespace vitrine;
using cluster::Timeline;

class TimelineTest : public QObject {
    Q_OBJECT

    static Event add(Timeline& timeline, int32_t node, events::Body body, Cause cause = {},
                     Timestamp time = 0) {
        return timeline.add(
            {.time = time, .node = NodeId{node}, .body = std::move(body), .cause = std::move(cause)});
    }

private Q_SLOTS:
    void linksAKillToWhatFollows() {
        Timeline timeline;
        const Event kill = add(timeline, 2, events::NodeKilled{});
        add(timeline, 3, events::NodeKilled{});
        const Event fenced =
            add(timeline, 101, events::BrokerFenced{NodeId{2}}, causes::ConnectionRefused{NodeId{2}});
        add(timeline, 101, events::BrokerFenced{NodeId{3}});
        QCOMPARE(kill.id, 1);
        QCOMPARE(fenced.causedBy, kill.id);
        QCOMPARE(add(timeline, 101, events::LeaderChanged{}, causes::BrokerFenced{NodeId{2}}).causedBy,
                 fenced.id);
        QCOMPARE(add(timeline, 101, events::IsrChanged{}, causes::BrokerFenced{NodeId{2}}).causedBy,
                 fenced.id);
    }

    void doesNotBlameAFaultThatIsOverOrLongAgo() {
        Timeline timeline;
        add(timeline, 2, events::NodeFrozen{});
        add(timeline, 2, events::NodeThawed{});
        QCOMPARE(
            add(timeline, 101, events::BrokerFenced{NodeId{2}}, causes::Timeout{.node = NodeId{2}}).causedBy,
            0);
        add(timeline, 3, events::NodeKilled{});
        QCOMPARE(
            add(timeline, 101, events::BrokerFenced{NodeId{3}}, causes::Timeout{.node = NodeId{3}}, 3'600'000)
                .causedBy,
            0);
    }

    void whatAZombieLosesIsLostByItsIsolation() {
        Timeline timeline;
        const NodeId zombie{3};
        const TopicPartition partition{"t", 0};
        add(timeline, 3, events::NodeStarted{});
        add(timeline, 3, events::NodeIsolated{}, {}, 1000);
        const Event failover = add(timeline, 101, events::LeaderChanged{partition, zombie, NodeId{1}},
                                   causes::BrokerFenced{zombie}, 2000);
        const Event healing = add(timeline, -1, events::FaultsHealed{}, {}, 4000);
        QCOMPARE(add(timeline, 101, events::BrokerUnfenced{zombie}, {}, 4001).causedBy, healing.id);
        QCOMPARE(add(timeline, 101, events::IsrChanged{partition}, causes::CaughtUp{zombie}, 4002).causedBy,
                 healing.id);
        QCOMPARE(add(timeline, 101, events::LeaderChanged{partition, NodeId{1}, zombie},
                     causes::PreferredReplica{zombie}, 5000)
                     .causedBy,
                 healing.id);
        for (const Timestamp since : {1500, 3000}) {
            QCOMPARE(add(timeline, -1, events::RecordsLost{.partition = partition, .since = since}, {}, 6000)
                         .causedBy,
                     failover.id);
        }
    }

    void linksAnElectionToTheLostLeader() {
        Timeline timeline;
        const Event kill = add(timeline, 101, events::NodeKilled{});
        const Event stood =
            add(timeline, 102, events::ElectionStarted{}, causes::ConnectionRefused{NodeId{101}});
        QCOMPARE(stood.causedBy, kill.id);
        QCOMPARE(add(timeline, 102, events::ControllerElected{}).causedBy, stood.id);
    }

    void linksARewindToItsRebalanceAndNoLaterOne() {
        Timeline timeline;
        const Event rewind = add(timeline, 1, events::GroupRewound{.group = "g", .membersRemoved = 2});
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"other"}).causedBy, 0);
        const Event started = add(timeline, 1, events::RebalanceStarted{"g"}, causes::MemberJoined{});
        QCOMPARE(started.causedBy, rewind.id);
        QCOMPARE(add(timeline, 1, events::RebalanceCompleted{.group = "g", .members = 2}).causedBy,
                 started.id);
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"g"}, causes::MemberLeft{}).causedBy, 0);
    }

    void doesNotBlameARewindThatIsLongAgoOrForgotten() {
        Timeline timeline(20);
        add(timeline, 1, events::GroupRewound{.group = "old", .membersRemoved = 1});
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"old"}, {}, 3'600'000).causedBy, 0);
        const Event rewind = add(timeline, 1, events::GroupRewound{.group = "g", .membersRemoved = 1});
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"g"}).causedBy, rewind.id);
        for (int i = 0; i < 100; ++i) {
            add(timeline, 1, events::TopicCreated{});
        }
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"g"}).causedBy, 0);
    }

    void linksARewindThatFindsTheTimelineFull() {
        Timeline timeline(20);
        for (int i = 0; i < 20; ++i) {
            add(timeline, 1, events::TopicCreated{});
        }
        const Event rewind = add(timeline, 1, events::GroupRewound{.group = "g", .membersRemoved = 1});
        QCOMPARE(add(timeline, 1, events::RebalanceStarted{"g"}).causedBy, rewind.id);
    }

    void forgetsRoutineEventsFirst() {
        Timeline timeline(20);
        const Event kill = add(timeline, 2, events::NodeKilled{});
        for (int i = 0; i < 100; ++i) {
            add(timeline, 1, events::SegmentRolled{});
            QVERIFY(timeline.events().size() <= 20);
        }
        QVERIFY(timeline.find(kill.id) && !timeline.find(2) && timeline.find(101));
        for (int i = 0; i < 100; ++i) {
            add(timeline, 1, events::TopicCreated{});
            QVERIFY(timeline.events().size() <= 20);
        }
        QVERIFY(!timeline.find(kill.id));
        QCOMPARE(timeline.events().back().id, 201);
    }
};

VITRINE_TEST(TimelineTest)
#include "timeline_test.moc"
