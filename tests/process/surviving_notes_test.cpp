#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <csignal>

using namespace vitrine;
using namespace vitrine::test;

class SurvivingNotesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWriteIsTracedThoughItsBrokerNeverRanAgain_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("killed") << SIGKILL;
        QTest::newRow("frozen") << SIGSTOP;
    }

    void aWriteIsTracedThoughItsBrokerNeverRanAgain() {
        QFETCH(const int, signal);
        Sandbox box;
        box.up({"--brokers", "1", "--controllers", "1"});
        kafka::createTopic(box.bootstrap(), "orders", 1);
        VITRINE_EVENTUALLY(!box.partitions("orders").empty());
        const auto broker = static_cast<pid_t>(box.node(1)["pid"].toInteger());
        const auto supervisor = static_cast<pid_t>(box.supervisor().processId());
        kafka::Producer producer(box.bootstrap(), "orders", {{"client.id", "checkout"}});

        // So that nobody can have read the notes before the signal.
        ::kill(supervisor, SIGSTOP);
        producer.send({.value = "v"});
        producer.flush();
        ::kill(broker, signal);
        ::kill(supervisor, SIGCONT);

        VITRINE_EVENTUALLY(box.node(1)["state"] != "running");
        const QJsonObject traced = box.ask({"trace", "orders:0", "0"});
        const QJsonValue steps = traced["records"].toArray().at(0)[u"steps"];
        QCOMPARE(findIn(steps, "type", "written")["client"], "checkout");
        QCOMPARE(findIn(steps, "type", "acknowledged")["client"], "checkout");
    }
};

VITRINE_TEST(SurvivingNotesTest)
#include "surviving_notes_test.moc"
