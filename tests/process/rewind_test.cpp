#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <list>

using namespace vitrine;
using namespace vitrine::test;

class RewindTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox;

private Q_SLOTS:
    void initTestCase() {
        sandbox.emplace().up();
        kafka::createTopic(sandbox->bootstrap(), "dated", 2, {{"retention.ms", "-1"}});
        kafka::Producer producer(sandbox->bootstrap(), "dated");
        constexpr int64_t startOf2020 = 1'577'836'800'000;
        for (int64_t index = 0; index < 20; ++index) {
            // One an hour in each partition, but for the last, which is from now.
            producer.send({.partition = static_cast<int32_t>(index % 2),
                           .timestamp = index < 18 ? startOf2020 + index / 2 * 3'600'000 : 0});
        }
        producer.flush();
    }

    void cleanupTestCase() { sandbox.reset(); }

    void restartsARunningGroup_data() {
        QTest::addColumn<QString>("assignor");
        QTest::addColumn<bool>("isStatic");
        QTest::addColumn<bool>("inFlight");
        QTest::newRow("eager") << "range" << false << false;
        QTest::newRow("cooperative") << "cooperative-sticky" << false << false;
        QTest::newRow("eager-static-busy") << "range" << true << true;
        QTest::newRow("cooperative-static-busy") << "cooperative-sticky" << true << true;
        QTest::newRow("eager-busy") << "roundrobin" << false << true;
    }

    void restartsARunningGroup() {
        QFETCH(QString, assignor);
        QFETCH(bool, isStatic);
        QFETCH(bool, inFlight);
        constexpr int partitions = 4;
        const std::string name = QTest::currentDataTag();
        kafka::createTopic(sandbox->bootstrap(), name, partitions);
        kafka::Producer producer(sandbox->bootstrap(), name, {{"linger.ms", "0"}});
        producer.fill(partitions, 50);

        std::list<kafka::Member> members;
        for (const char* instance : {"a", "b"}) {
            kafka::Properties properties{{"partition.assignment.strategy", assignor.toStdString()}};
            if (isStatic) {
                properties["group.instance.id"] = instance;
            }
            members.emplace_back(
                sandbox->bootstrap(), name, name,
                inFlight ? kafka::Member::Commits::InFlight : kafka::Member::Commits::Blocking, properties);
        }
        const auto isSettled = [&] {
            const QJsonObject group = sandbox->group(name.c_str());
            return group["state"] == "Stable" && group["members"] == 2 &&
                   std::ranges::all_of(members,
                                       [](const auto& member) { return member.seen().assigned == 2; }) &&
                   std::ranges::count_if(group["partitions"].toArray(), [](const QJsonValue& partition) {
                       return partition["committed"].toInteger() >= 50;
                   }) == partitions;
        };
        const auto timesRead = [&](int64_t offset) {
            std::vector<int64_t> times(partitions);
            for (const kafka::Member& member : members) {
                for (const auto& [partition, offsets] : member.seen().offsets) {
                    times[static_cast<size_t>(partition)] += std::ranges::count(offsets, offset);
                }
            }
            return times;
        };
        VITRINE_EVENTUALLY(isSettled());
        const auto before = timesRead(9);
        const auto from = timesRead(10);

        // New records keep the members committing while the offsets move under them.
        const std::jthread trickle([&](const std::stop_token& stop) {
            while (inFlight && !stop.stop_requested()) {
                producer.fill(partitions, 1);
            }
        });
        const QJsonObject result = sandbox->ask({"rewind", name.c_str(), "--to-offset", "10"});
        QCOMPARE(result["partitions"].toArray().size(), partitions);
        VITRINE_EVENTUALLY(std::ranges::equal(timesRead(10), from, std::greater()));
        VITRINE_EVENTUALLY(isSettled());
        QCOMPARE(timesRead(9), before);
        for (const kafka::Member& member : members) {
            QCOMPARE(member.seen().fatalError, "");
        }
        QCOMPARE(sandbox->events("group_rewound").back()["data"][u"members_removed"].toInt(), 2);

        // Kafka's own API stays as strict as Kafka's.
        QCOMPARE(kafka::commitOffsets(sandbox->bootstrap(), name, name, {{0, 0}}),
                 RD_KAFKA_RESP_ERR_UNKNOWN_MEMBER_ID);
    }

    void findsEachTarget_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::newRow("earliest") << "--to-earliest" << 0 << 0;
        QTest::newRow("latest") << "--to-latest" << 10 << 10;
        QTest::newRow("offset") << "--to-offset 3" << 3 << 3;
        QTest::newRow("offset past the end") << "--to-offset 99" << 10 << 10;
        QTest::newRow("back") << "--shift-by -5" << 0 << 1;
        QTest::newRow("forward") << "--shift-by 2" << 6 << 8;
        QTest::newRow("one partition") << "--topic dated:1 --to-earliest" << 4 << 0;
        QTest::newRow("date") << "--to-datetime 2020-01-01" << 0 << 0;
        QTest::newRow("UTC") << "--to-datetime 2020-01-01T02:00:00.001" << 3 << 3;
        QTest::newRow("zone") << "--to-datetime 2019-12-31T23:30-02:30" << 2 << 2;
        QTest::newRow("future") << "--to-datetime 2999-01-01T00:00:00Z" << 10 << 10;
        QTest::newRow("duration") << "--by-duration 1h30m" << 9 << 9;
        QTest::newRow("Kafka's duration") << "--by-duration P36500DT1.5S" << 0 << 0;
        QTest::newRow("dry run") << "--to-earliest --dry-run" << 4 << 6;
    }

    void findsEachTarget() {
        QFETCH(QString, flags);
        QFETCH(int, first);
        QFETCH(int, second);
        QCOMPARE(kafka::commitOffsets(sandbox->bootstrap(), "idle", "dated", {{0, 4}, {1, 6}}),
                 RD_KAFKA_RESP_ERR_NO_ERROR);
        const Exit exit = sandbox->run(QStringList{"rewind", "idle"} + flags.split(' '));
        VITRINE_CONTAINS(exit.out + exit.err, "Consumers that use assign() are not moved");
        auto offsets = kafka::committedOffsets(sandbox->bootstrap(), "idle", "dated", 2);
        QCOMPARE(offsets[0], first);
        QCOMPARE(offsets[1], second);
    }

    void namesWhatDoesNotExist() {
        for (const QString arguments : {"nobody", "idle --topic nothing", "idle --topic dated:77"}) {
            const Exit exit = sandbox->run(QStringList{"rewind", "--to-earliest"} + arguments.split(' '));
            QCOMPARE(exit.status, 1);
            VITRINE_CONTAINS(exit.err, arguments.section(' ', -1).section(':', -1));
        }
    }
};

VITRINE_TEST(RewindTest)
#include "rewind_test.moc"
