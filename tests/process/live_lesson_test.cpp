#include "core/kafka/broker/copying_reader.h"
#include "core/worlds/live/blocking_client.h"
#include "core/worlds/os/page_cache.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QStorageInfo>
#include <QTemporaryFile>

using namespace vitrine;
using namespace vitrine::test;

class LiveLessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itMeasuresARunningClusterAndLeavesNothingThere() {
        Sandbox box;
        box.up();
        const Exit played = box.run({"scenario", "run", "page-cache", "--live"});
        QVERIFY2(played.status == 0, qPrintable(played.out + played.err));
        VITRINE_CONTAINS(played.out.simplified(), QRegularExpression(R"(used \d.* of CPU time with)"));
        QVERIFY(!box.run({"topics", "list"}).out.contains("page-cache"));
        QCOMPARE(box.run({"doctor"}).status, 0);
    }

    void theMachineCannotBeMeasuredInTheSimulator() {
        const Sandbox box;
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("cluster: {topics: [{name: t}]}\nsteps: [expect: read time of t-0 > 0]\n");
        file.close();
        const Exit played = box.run({"scenario", "run", file.fileName()});
        QCOMPARE(played.status, 1);
        VITRINE_CONTAINS(played.out + played.err, "needs 'live: true'");
    }

    void aCopyHasTheSameRecords() {
        Sandbox box;
        box.up();
        box.ask({"topics", "create", "t", "--partitions", "1"});
        const Bytes value = Bytes(50'000, 'a') + "end";
        const record_files::Record record(cluster::actions::SendRecord{.value = value});
        live::BlockingClient(box.bootstrap()).produce("t", {record, record});
        std::vector<Bytes> values;
        live::BlockingClient(box.bootstrap(), broker::copyingReaderId)
            .consume({"t"}, [&](const auto& records) {
                for (const live::BlockingClient::Record& record : records) {
                    values.push_back(record.stored.value.value_or(""));
                }
                return true;
            });
        QVERIFY(values == std::vector({value, value}));
    }

    void aDroppedFileLeavesThePageCache() {
        QTemporaryFile file(QDir::current().filePath("cached"));
        QVERIFY(file.open() && file.write(QByteArray(100'000, 'a')) > 0 && file.flush());
        const std::string path = file.fileName().toStdString();
        QCOMPARE(live::bytesInPageCache(path), 100'000);
        live::dropFromPageCache(path);
        QCOMPARE(live::bytesInPageCache(path),
                 QStorageInfo(file.fileName()).fileSystemType() == "tmpfs" ? 100'000 : 0);
        QCOMPARE(live::bytesInPageCache(path + "-gone"), 0);
    }
};

VITRINE_TEST(LiveLessonTest)
#include "live_lesson_test.moc"
