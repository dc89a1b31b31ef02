#include "tests/ui/lesson_driver.h"
#include "ui/topic/topic_picture.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::LessonDriver;

class TopicPageTest : public QObject {
    Q_OBJECT

    /// Whether something is lit, and all of it is on screen and large enough to read.
    static bool showsItsSubject(const LessonDriver& driver) {
        const auto* picture = qobject_cast<ui::TopicPicture*>(driver.find("topicPicture"));
        const std::vector<QRectF> spots = picture != nullptr ? picture->spots() : std::vector<QRectF>();
        return !spots.empty() && std::ranges::all_of(spots, [&](const QRectF& spot) {
            return spot.width() >= 40 && spot.height() >= 14 &&
                   picture->visibleRegion().boundingRect().adjusted(-1, -1, 1, 1).contains(spot.toRect());
        });
    }

private Q_SLOTS:
    void itShowsProducersLanesAndMembers() {
        test::SimDriver driver;
        driver.click("showTopic");
        VITRINE_SHOWS("topicPicture", QRegularExpression(R"(Partition 2, \d+ )"));
        const cluster::GroupView& group = driver.view().groups.front();
        for (const MemberReport& member : group.members) {
            QVERIFY(driver.text("topicPicture").contains(QString::fromStdString(member.clientId) + ": lag"));
        }
        QVERIFY(
            driver.text("topicPicture")
                .contains(
                    QString("committed %1").arg(raw(group.partitions[0].committed.value_or(Offset{-1})))));

        // Its producer creates it again, with one partition.
        driver.act(DeleteTopic{driver.view().groups.front().partitions[0].partition.topic});
        driver.play(2s);
        VITRINE_AWAIT(driver.text("topicPicture").count("Partition") == 1);
    }

    void aLagIsShownWholeAndAnApplicationSaysWhatAilsIt() {
        LessonDriver driver;
        driver.window().resize(1366, 768);
        driver.guide().openFile(driver.fileWith(R"(cluster: {topics: [{name: t, partitions: 1}]}
apps: [producer: {name: writer, topic: t, records.per.second: 1}, consumer: {name: reader, topic: t}]
steps:
  - wait: processed == 8
  - stop-app: reader
  - wait: lag of reader == 6
  - crash-app: writer
  - {wait: 1s, show: topic, point: {marker: committed, partition: t-0, group: reader}, say: Here.}
)"));
        driver.arrive();
        VITRINE_SHOWS("topicPicture", QRegularExpression(R"( 8 key-.* 13 key-.*committed 8)"));
        VITRINE_SHOWS("topicPicture", "writer: crashed");
        VITRINE_SHOWS("topicPicture", QRegularExpression("lag 6.*stopped"));
    }

    void whatIsPointedAtComesIntoView() {
        LessonDriver driver;
        driver.guide().openFile(driver.fileWith(R"(cluster: {topics: [{name: wide, partitions: 40}]}
steps:
  - send: {topic: wide, partition: 33, key: needle, value: v}
  - producer: {name: hay, topic: wide, records: 4000, records.per.second: 2000}
  - wait: high watermark of wide == 4001
  - send: {topic: wide, partition: 33, key: needle, value: v}
  - {wait: 1s, show: topic, point: {records: wide-33, key: needle}, say: Here.}
)"));
        driver.arrive();
        VITRINE_SHOWS("topicPicture", QRegularExpression(R"(Partition 33, 0 needle, \d+ needle\n)"));
        VITRINE_AWAIT(showsItsSubject(driver));
    }
};

VITRINE_TEST(TopicPageTest)
#include "topic_page_test.moc"
