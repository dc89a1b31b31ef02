#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::test;

class AgeCommandTest : public QObject {
    Q_OBJECT

    static QStringList expiriesOf(const QJsonObject& answer) {
        QStringList lines;
        for (const QJsonValue each : answer["expiries"].toArray()) {
            lines << QString("%1 %2 %3")
                         .arg(each["kind"].toString(), each["name"].toString())
                         .arg(each["count"].toInt());
        }
        return lines;
    }

private Q_SLOTS:
    void agesAddUpOverARestartAndACheckpoint() {
        Sandbox sandbox;
        sandbox.up({"--brokers", "2", "--controllers", "1", "--set", "offsets.topic.num.partitions=2"});
        kafka::createTopic(sandbox.bootstrap(), "orders", 1);
        const auto records = [&] { return kafka::readAll(sandbox.bootstrap(), "orders", 1); };
        const auto offsets = [&] {
            return kafka::committedOffsets(sandbox.bootstrap(), "gone\x1b", "orders", 1);
        };
        {
            kafka::Producer producer(sandbox.bootstrap(), "orders");
            producer.fill(1, 3);
            QCOMPARE(kafka::commitOffsets(sandbox.bootstrap(), "gone\x1b", "orders", {{0, 3}}),
                     RD_KAFKA_RESP_ERR_NO_ERROR);
            const auto before = records();
            QCOMPARE(expiriesOf(sandbox.ask({"age", "4d"})), QStringList{"producer_ids orders-0 1"});
            QVERIFY(records() == before);
            // The log has forgotten this producer, which goes on all the same.
            producer.fill(1, 2);
            QCOMPARE(producer.errors, std::vector<std::string>());
        }
        sandbox.ask({"checkpoint", "save"});
        sandbox.ask({"down"});
        sandbox.up();

        const Exit dry = sandbox.run({"age", "96h", "--dry-run"});
        VITRINE_CONTAINS(dry.out, "After 4 d, this would expire");
        VITRINE_CONTAINS(dry.out, "records of orders-0");
        QVERIFY(!dry.out.contains('\x1b'));
        QCOMPARE(records().size(), 5U);
        QCOMPARE(offsets().size(), 1U);

        for (int round = 0; round < 2; ++round) {
            const QJsonObject aged = sandbox.ask({"age", "5760min"});
            QCOMPARE(aged["ms"].toInteger(), 345'600'000);
            QCOMPARE(expiriesOf(aged), (QStringList{"records orders-0 3", "group_offsets gone\x1b 1",
                                                    "producer_ids orders-0 1"}));
            QCOMPARE(records().front().offset, 3);
            QVERIFY(offsets().empty());
            if (round == 0) {
                QCOMPARE(sandbox.events("cluster_aged").last()["data"].toObject()["ms"].toInteger(),
                         345'600'000);
                sandbox.ask({"checkpoint", "restore"});
            }
        }
    }

    void aRunningGroupKeepsItsPlace() {
        Sandbox sandbox;
        sandbox.up({"--brokers", "1", "--controllers", "1", "--set", "offsets.topic.num.partitions=1"});
        kafka::createTopic(sandbox.bootstrap(), "orders", 1);
        kafka::Producer producer(sandbox.bootstrap(), "orders");
        producer.fill(1, 2);
        const kafka::Member member(sandbox.bootstrap(), "billing", "orders",
                                   kafka::Member::Commits::Blocking);
        VITRINE_EVENTUALLY(member.seen().committed[0] == 2);
        const QJsonValue generation = sandbox.group("billing")["generation"];

        VITRINE_CONTAINS(sandbox.run({"age", "30d"}).out, "Everything is 30 d older, and this has expired");
        QCOMPARE(kafka::committedOffsets(sandbox.bootstrap(), "billing", "orders", 1),
                 (kafka::Offsets{{0, 2}}));
        producer.fill(1, 1);
        VITRINE_EVENTUALLY(member.seen().committed[0] == 3);
        QCOMPARE(member.seen().offsets[0], (std::vector<int64_t>{0, 1, 2}));
        QVERIFY(generation.isDouble() && sandbox.group("billing")["generation"] == generation);
    }

    void aBadLengthIsWrongUsage() {
        const Sandbox sandbox;
        for (const char* length : {"0d", "8", "soon", "36501d", "99999999999999999999d", ""}) {
            const Exit refused = sandbox.run({"age", length});
            QCOMPARE(refused.status, 2);
            VITRINE_CONTAINS(refused.err, "such as 8d");
        }
        QCOMPARE(sandbox.run({"age", "-8d"}).status, 2);
    }
};

VITRINE_TEST(AgeCommandTest)
#include "age_command_test.moc"
