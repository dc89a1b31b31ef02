#include "tests/support/test.h"
#include "ui/timeline/episodes.h"

using namespace vitrine;
using namespace vitrine::ui;

class EpisodesTest : public QObject {
    Q_OBJECT

    struct Story {
        EventLog log;
        int64_t lastId = 0;

        int64_t add(Timestamp time, events::Body body, int64_t causedBy = 0) {
            log.add({{.id = ++lastId,
                      .time = time,
                      .node = NodeId{2},
                      .body = std::move(body),
                      .causedBy = causedBy}});
            return lastId;
        }

        /// Each line as its event's id, indented by dots, with the number of similar ones.
        QString lines(const TimelineFilter& filter = {}) const {
            QStringList texts;
            for (const TimelineLine& line : arrangeEpisodes(log.entries(), filter)) {
                texts << QString(line.depth, '.') + QString::number(line.logged->event.id) +
                             (line.similar > 0 ? '+' + QString::number(line.similar) : QString());
            }
            return texts.join(' ');
        }
    };

    static events::LeaderChanged newLeader(std::string_view topic, int32_t partition) {
        return {{std::string(topic), partition}, NodeId{2}, NodeId{3}, LeaderEpoch{1}};
    }

private Q_SLOTS:
    void aKillStaysAboveItsManyEffects() {
        Story story;
        story.add(0, events::NodeStarted{});
        const int64_t kill = story.add(1000, events::NodeKilled{});
        const int64_t fence = story.add(10'000, events::BrokerFenced{NodeId{2}}, kill);
        for (int32_t partition = 0; partition < 3; ++partition) {
            story.add(10'001, newLeader("orders", partition), fence);
        }
        QCOMPARE(story.lines(), "2 .3 .4+2 1");
        QCOMPARE(story.lines({.unfolded = {4}}), "2 .3 .4+2 ..5 ..6 1");
    }

    void whatHasNoCauseJoinsOnlyIfItComesSoon() {
        Story story;
        story.add(0, events::NodeKilled{});
        story.add(100, events::RebalanceStarted{"a"});
        story.add(9000, events::RebalanceStarted{"b"});
        QCOMPARE(story.lines(), "3 1 .2");
    }

    void theLastRoundOfARebalanceIsNeverFoldedAway() {
        Story story;
        story.add(0, events::GroupRewound{"a"});
        for (const int32_t members : {1, 3}) {
            story.add(100, events::RebalanceStarted{"a"});
            story.add(100, events::RebalanceCompleted{"a", members, members});
        }
        QCOMPARE(story.lines(), "1 .2 .3 .4 .5");
    }

    void routineAndInternalEventsWaitToBeAskedFor() {
        Story story;
        story.add(0, events::NodeKilled{});
        story.add(10, newLeader(offsetsTopic, 0));
        story.add(20, events::SegmentRolled{{"orders", 0}});
        QCOMPARE(story.lines(), "1");
        QCOMPARE(story.lines({.routine = true}), "1 .3");
        QCOMPARE(story.lines({.internal = true}), "1 .2");
    }

    void routineEventsNeverCrowdOutAKill() {
        Story story;
        story.add(0, events::NodeKilled{});
        for (size_t i = 0; i < EventLog::capacity + 10; ++i) {
            story.add(10, events::SegmentRolled{{"orders", 0}});
        }
        QCOMPARE(story.log.entries().size(), EventLog::capacity);
        QCOMPARE(story.lines(), "1");
    }
};

VITRINE_TEST(EpisodesTest)
#include "episodes_test.moc"
