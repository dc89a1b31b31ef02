#include "core/base/byte_io.h"
#include "tests/process/kafka.h"
#include "tests/process/rig.h"
#include "tests/support/test.h"

#include <QDateTime>

using namespace vitrine;
using namespace vitrine::test;

/// What clients send to a broker, good and bad.
class TrafficTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox;

    static Bytes framed(const char* hex) {
        const Bytes body = QByteArray::fromHex(hex).toStdString();
        Bytes frame;
        appendInteger(frame, static_cast<int32_t>(body.size()));
        return frame + body;
    }

    Endpoint broker() const { return {"localhost", static_cast<uint16_t>(sandbox->node(1)["port"].toInt())}; }

private Q_SLOTS:
    void initTestCase() { sandbox.emplace().up(); }
    void cleanupTestCase() { sandbox.reset(); }

    void returnsRecordsAsTheyWereSent_data() {
        QTest::addColumn<int>("codecBits");
        int bits = 0;
        for (const char* codec : {"none", "gzip", "snappy", "lz4", "zstd"}) {
            QTest::newRow(codec) << bits++;
        }
    }

    void returnsRecordsAsTheyWereSent() {
        QFETCH(int, codecBits);
        const std::string topic = QTest::currentDataTag();
        const int64_t now = QDateTime::currentMSecsSinceEpoch();
        std::vector<kafka::Record> records{
            {.key = "key",
             .value = Bytes(200'000, 'v'),
             .headers = {{"trace", "1"}, {"trace", ""}, {"null", std::nullopt}}},
            {.value = patternOf(100'000)},
            {.key = "tombstone"},
            {.key = "", .value = ""},
        };
        // The topic is created by its first write.
        kafka::Producer producer(sandbox->bootstrap(), topic, {{"compression.type", topic}});
        for (int64_t offset = 0; kafka::Record & record : records) {
            record.partition = 0;
            record.timestamp = now - (offset % 2 == 0 ? 1000 : 86'400'000) - offset;
            record.offset = offset++;
            producer.send(record);
        }
        producer.flush();
        QCOMPARE(producer.errors, std::vector<std::string>{});
        QVERIFY(kafka::readAll(sandbox->bootstrap(), topic, 1) == records);

        // librdkafka quietly stops compressing for a broker whose API versions it does not like.
        VITRINE_EVENTUALLY(sandbox->partitions(topic.c_str()).at(0)["high_watermark"] == 4);
        const int leader = sandbox->partitions(topic.c_str()).at(0)["leader"].toInt();
        QFile segment(sandbox->node(leader)["log_dir"].toString() + "/" + topic.c_str() +
                      "-0/00000000000000000000.log");
        QVERIFY(segment.open(QIODevice::ReadOnly));
        constexpr int lowAttributesByte = 22;
        QCOMPARE(segment.readAll().at(lowAttributesByte) & 7, codecBits);
    }

    void stampsLogAppendTime() {
        kafka::createTopic(sandbox->bootstrap(), "stamped", 1, {{"message.timestamp.type", "LogAppendTime"}});
        const int64_t before = QDateTime::currentMSecsSinceEpoch();
        kafka::Producer producer(sandbox->bootstrap(), "stamped", {{"compression.type", "lz4"}});
        producer.send({.value = Bytes(1000, 'v'), .timestamp = 1000});
        producer.flush();
        const kafka::Record record = kafka::readAll(sandbox->bootstrap(), "stamped", 1).at(0);
        QVERIFY(record.isLogAppendTime && record.timestamp >= before);
        QCOMPARE(record.timestamp, producer.acknowledged.at(0).timestamp);
    }

    void takesWritesWithFewerAcknowledgements() {
        kafka::createTopic(sandbox->bootstrap(), "hasty", 1);
        for (int written = 0; const char* acks : {"0", "1"}) {
            kafka::Producer producer(sandbox->bootstrap(), "hasty",
                                     {{"acks", acks}, {"enable.idempotence", "false"}});
            producer.fill(1, 100);
            written += 100;
            VITRINE_EVENTUALLY(sandbox->partitions("hasty").at(0)["high_watermark"] == written);
        }
    }

    void refusesARecordPastTheLimit() {
        kafka::createTopic(sandbox->bootstrap(), "narrow", 1, {{"max.message.bytes", "1000"}});
        kafka::Producer producer(sandbox->bootstrap(), "narrow");
        producer.send({.value = Bytes(2000, 'v')});
        producer.flush();
        QCOMPARE(producer.errors, std::vector<std::string>{"MSG_SIZE_TOO_LARGE"});
    }

    void closesOnlyTheConnectionOfABadRequest_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const Bytes& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        row("HTTP", "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        row("one byte past 100 MiB", Bytes("\x06\x40\x00\x01", 4));
        row("negative size", "\xff\xff\xff\xff");
        row("empty", framed(""));
        row("half a header", framed("0003 0001 00"));
        row("unknown API", framed("7abc 0000 00000001 ffff"));
        row("unknown version", framed("0003 0063 00000001 ffff 00"));
        row("two billion topics", framed("0003 0001 00000001 ffff 7fffffff"));
        row("a name past the end", framed("0003 0001 00000001 ffff 00000001 7fff 61"));
    }

    void closesOnlyTheConnectionOfABadRequest() {
        QFETCH(QByteArray, bytes);
        const auto pids = sandbox->pids();
        const auto dropped = sandbox->events("connection_dropped").size();
        LiveRig rig;
        Peer bystander(rig.env().network().connect(broker()));
        Peer offender(rig.env().network().connect(broker()));
        offender.send(bytes.toStdString());
        QVERIFY(rig.runUntil([&] { return !offender.closes.empty(); }));
        QCOMPARE(offender.received, "");

        bystander.send(framed("0012 0000 0000002a ffff"));
        QVERIFY(rig.runUntil([&] { return bystander.received.size() >= 10; }));
        QCOMPARE(QByteArray::fromStdString(bystander.received.substr(4, 6)).toHex(), "0000002a0000");
        VITRINE_EVENTUALLY(sandbox->events("connection_dropped").size() == dropped + 1);
        QCOMPARE(sandbox->pids(), pids);
    }

    void showsAGroupsNameAsText() {
        const std::string name = "red\x1b[31m\nline\xff";
        kafka::createTopic(sandbox->bootstrap(), "named", 1);
        const kafka::Member member(sandbox->bootstrap(), name, "named", kafka::Member::Commits::Blocking);
        VITRINE_EVENTUALLY(sandbox->group("red\x1b[31m\nline\uFFFD")["state"] == "Stable");
        for (const QString command : {"status", "events"}) {
            const QString out = sandbox->run({command}).out;
            VITRINE_CONTAINS(out, "red\\x1b[31m");
            QVERIFY(!out.contains('\x1b') && !out.contains("\nline"));
        }
    }
};

VITRINE_TEST(TrafficTest)
#include "traffic_test.moc"
