#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>

using namespace vitrine;
using namespace vitrine::test;

/// Accidents to the files of real nodes, as a user meets them. The simulator's `EveryFileTest` tries them
/// all.
class DamagedFilesTest : public QObject {
    Q_OBJECT

    static inline const QStringList oneOfEach{"--brokers", "1", "--controllers", "1"};
    static constexpr auto firstSegment = "/00000000000000000000.log";

    /// Ten batches of one record.
    static std::vector<kafka::Record> fill(const Sandbox& box) {
        kafka::createTopic(box.bootstrap(), "t", 1);
        kafka::Producer producer(box.bootstrap(), "t");
        for (int index = 0; index < 10; ++index) {
            producer.send({.partition = 0, .value = std::to_string(index)});
            producer.flush();
        }
        return kafka::readAll(box.bootstrap(), "t", 1);
    }

    static QByteArray edit(const QString& path, const std::function<void(QByteArray&)>& change) {
        QFile file(path);
        if (!file.open(QIODevice::ReadWrite)) {
            throw std::runtime_error("cannot open " + path.toStdString());
        }
        QByteArray bytes = file.readAll();
        change(bytes);
        file.seek(0);
        file.write(bytes);
        file.resize(bytes.size());
        return bytes;
    }

    static void flip(QByteArray& bytes, qsizetype at) { bytes[at] = static_cast<char>(bytes[at] ^ 2); }

    static void down(Sandbox& box) {
        box.ask({"down"});
        QVERIFY(box.supervisor().waitForFinished(90'000) || box.supervisor().state() == QProcess::NotRunning);
    }

private Q_SLOTS:
    void theOnlyBrokerRebuildsItsSmallFiles() {
        Sandbox box;
        box.up(oneOfEach);
        const auto records = fill(box);
        down(box);
        const QString node = box.directory() + "/node-1/";
        edit(node + "t-0/partition.metadata", [](QByteArray& bytes) { flip(bytes, bytes.size() - 5); });
        QVERIFY(edit(node + "log-start-offset-checkpoint", [](QByteArray& bytes) {
                    bytes.replace("t 0 0", "t 0 8");
                }).contains("t 0 8"));
        box.up();
        QVERIFY(kafka::readAll(box.bootstrap(), "t", 1) == records);
        QCOMPARE(box.events("file_rebuilt").size(), 1);
    }

    void aRunningLeaderHealsAWrongOffset() {
        Sandbox box;
        box.up();
        const auto records = fill(box);
        const int leader = box.partitions("t")[0].toObject()["leader"].toInt();
        const QJsonValue pid = box.node(leader)["pid"];
        // The second batch would start at offset 3. What was written a moment ago is not checked.
        QTest::qSleep(300);
        edit(box.directory() + QString("/node-%1/t-0").arg(leader) + firstSegment,
             [](QByteArray& bytes) { flip(bytes, (bytes.size() / 10) + 7); });
        QVERIFY(kafka::readAll(box.bootstrap(), "t", 1) == records);
        VITRINE_EVENTUALLY(box.events("log_repaired").size() == 1 && box.isHealed());
        QCOMPARE(box.node(leader)["pid"], pid);
    }

    void upRefusesAControllerThatHasLostMetadata_data() {
        QTest::addColumn<bool>("isRemoved");
        QTest::newRow("a flipped bit after a kill") << false;
        QTest::newRow("its directory is gone") << true;
    }

    void upRefusesAControllerThatHasLostMetadata() {
        QFETCH(bool, isRemoved);
        Sandbox box;
        box.up(oneOfEach);
        const auto records = fill(box);
        box.ask({"kill", "101"});
        down(box);
        const QString broker = box.directory() + "/node-1/__cluster_metadata-0";
        const QString controller = box.directory() + "/node-101/__cluster_metadata-0";
        if (isRemoved) {
            QVERIFY(QDir(box.directory() + "/node-101").removeRecursively());
        } else {
            edit(controller + firstSegment, [](QByteArray& bytes) { flip(bytes, bytes.size() / 2); });
        }
        const Exit refused = box.run({"up", "--port", "0"});
        QVERIFY(refused.status != 0);
        VITRINE_CONTAINS(refused.err, "__cluster_metadata-0");

        QVERIFY(QDir(controller).removeRecursively());
        QCOMPARE(QProcess::execute("cp", {"-a", broker, controller}), 0);
        box.up();
        QVERIFY(kafka::readAll(box.bootstrap(), "t", 1) == records);
    }

    void oneDamagedControllerOfThreeDoesNotStopUp() {
        Sandbox box;
        box.up();
        const auto records = fill(box);
        down(box);
        const QString directory = box.directory() + "/node-101/__cluster_metadata-0";
        edit(directory + firstSegment, [](QByteArray& bytes) { flip(bytes, bytes.size() / 2); });
        box.up();
        QVERIFY(kafka::readAll(box.bootstrap(), "t", 1) == records);
        QCOMPARE(box.events("log_repaired").size(), 1);
        VITRINE_EVENTUALLY(!QFile::exists(directory + "/catching-up"));
    }

    void flushMessagesOutlastsAPowerCut() {
        Sandbox box;
        box.up(oneOfEach);
        kafka::createTopic(box.bootstrap(), "t", 1, {{"flush.messages", "1"}});
        kafka::Producer producer(box.bootstrap(), "t", {{"batch.num.messages", "1"}});
        producer.fill(1, 200);
        box.ask({"power-cut", "1"});
        box.ask({"start", "1"});
        QCOMPARE(kafka::readAll(box.bootstrap(), "t", 1).size(), 200U);
    }
};

VITRINE_TEST(DamagedFilesTest)
#include "damaged_files_test.moc"
