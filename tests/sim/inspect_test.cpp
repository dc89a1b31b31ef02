#include "core/observe/inspect/internal_records.h"
#include "core/observe/inspect/records.h"
#include "tests/sim/stage.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::Stage;

class InspectTest : public QObject {
    Q_OBJECT

    const TopicPartition letters{"letters", 0};

    /// 300 records, a second apart, in many segments with many index entries.
    void fill(Stage& stage, const Settings& more = {}) const {
        Settings configs{{"internal.segment.bytes", "4000"}, {"index.interval.bytes", "300"}};
        configs.insert(more.begin(), more.end());
        stage.createTopic(letters.topic, {{1}}, configs);
        for (int number = 0; number < 300; ++number) {
            stage
                .act(SendRecord{.topic = letters.topic,
                                .key = std::to_string(number % 7),
                                .value = std::to_string(number),
                                .timestamp =
                                    sim::World::wallClockAt({}) - 1'000'000 + (number * Timestamp{1000})})
                .value();
        }
    }

private Q_SLOTS:
    void everyRecordIsFoundByOffsetAndByTime() {
        Stage stage;
        fill(stage);
        stage.kill(NodeId{1});
        inspect::FileLogs files(stage.world.disk(NodeId{1}));
        for (Offset offset{}; offset < Offset{300}; offset = offset + 1) {
            const inspect::RecordTrace trace = inspect::traceRecord(files, letters, offset).value();
            QCOMPARE(trace.record.value.value_or(""), std::to_string(raw(offset)));
            QVERIFY(trace.segments > 4 && trace.segment <= offset && trace.batchesSkipped <= 5);
            QCOMPARE(inspect::offsetAt(files, {letters}, trace.record.timestamp - 999).value_or(noOffset),
                     offset);
        }
        QVERIFY(!inspect::traceRecord(files, letters, Offset{300}));
        QVERIFY(!inspect::offsetAt(files, {letters}, stage.world.wallClock()));
    }

    void pagesCoverTheRangeOnce() {
        Stage stage;
        fill(stage);
        inspect::FileLogs files(stage.world.disk(NodeId{1}));
        std::vector<Offset> found;
        const inspect::ReadOptions options{.maxRecords = 4, .inKey = "3"};
        for (inspect::RecordPage page{.next = Offset{10}}; !page.isLast;) {
            page = inspect::readRecords(files, {letters, page.next, Offset{200}}, options);
            std::ranges::transform(page.records, std::back_inserter(found), &inspect::StoredRecord::offset);
        }
        QCOMPARE(found.size(), 28U);
        QCOMPARE(found.front(), Offset{10});
        QCOMPARE(found.back(), Offset{199});
    }

    void compactionLeavesGapsThatAreNotCounted() {
        Stage stage;
        fill(stage, {{"cleanup.policy", "compact"}});
        stage.await([&] { return !stage.eventsOf<events::LogCompacted>().empty(); });
        inspect::FileLogs files(stage.world.disk(NodeId{1}));
        const inspect::Census census = inspect::countRecords(files, {letters});
        QVERIFY(census.isLast && census.records < 300);
        QCOMPARE(census.records, std::ssize(stage.consume(letters)));
        QVERIFY(!inspect::traceRecord(files, letters, Offset{1}));
    }

    void everyMetadataRecordIsDecoded() {
        Stage stage;
        fill(stage);
        stage.stop(NodeId{2});
        stage.act(DeleteTopic{letters.topic}).value();
        std::set<std::string> names;
        inspect::FileLogs files(stage.world.disk(stage.awaitController()));
        for (const auto& record : inspect::readRecords(files, {{std::string(metadataTopic), 0}}).records) {
            names.insert(inspect::decode(metadataTopic, record).value().name);
        }
        for (const char* name : {"RegisterBrokerRecord", "TopicRecord", "PartitionRecord", "ConfigRecord",
                                 "RemoveTopicRecord"}) {
            QVERIFY2(names.contains(name), name);
        }
    }
};

VITRINE_TEST(InspectTest)
#include "inspect_test.moc"
