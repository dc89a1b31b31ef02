#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::test;

/// Faults on requests, by their commands, on real processes and with librdkafka.
class RequestFaultsTest : public QObject {
    Q_OBJECT

    struct Scene : Sandbox {
        Scene() {
            up({"--brokers", "1", "--controllers", "1"});
            kafka::createTopic(bootstrap(), "t", 1);
        }

        QJsonObject lastFault() const { return status()["faults"].toArray().last().toObject(); }
        qsizetype held() const { return lastFault()["held"].toArray().size(); }
        size_t stored() const { return kafka::readAll(bootstrap(), "t", 1).size(); }
        std::vector<std::string> errorsOfAWrite(const kafka::Properties& properties = {}) const {
            kafka::Producer producer(bootstrap(), "t", properties);
            producer.send({.value = "a"});
            producer.flush();
            return producer.errors;
        }
    };

private Q_SLOTS:
    void aProducerMeetsErrorsAndDrops() {
        const Scene scene;
        scene.ask({"fail-request", "--api", "produce", "--error", "NOT_ENOUGH_REPLICAS", "--count", "2"});
        QVERIFY(scene.errorsOfAWrite().empty());
        QCOMPARE(scene.lastFault()["fired"], 2);
        QCOMPARE(scene.stored(), 1U);

        const kafka::Properties plain{{"enable.idempotence", "false"}};
        scene.ask({"fail-request", "--api", "produce", "--error", "NOT_ENOUGH_REPLICAS_AFTER_APPEND"});
        QVERIFY(scene.errorsOfAWrite(plain).empty());
        QCOMPARE(scene.stored(), 3U);

        scene.ask({"drop-request", "--api", "produce", "--after"});
        QVERIFY(scene.errorsOfAWrite().empty());
        QCOMPARE(scene.lastFault()["fired"], 1);
        QCOMPARE(scene.stored(), 4U);

        scene.ask({"fail-request", "--api", "produce", "--error", "INVALID_RECORD", "--pid", "1"});
        QVERIFY(scene.errorsOfAWrite(plain).empty());
        scene.ask({"fail-request", "--api", "produce", "--error", "MESSAGE_TOO_LARGE", "--pid",
                   QString::number(QCoreApplication::applicationPid())});
        QCOMPARE(scene.errorsOfAWrite(plain).size(), 1U);
        QCOMPARE(scene.stored(), 5U);
        QCOMPARE(scene.events("request_faulted").size(), 5);
        VITRINE_CONTAINS(scene.run({"status"}).out, "fail with MESSAGE_TOO_LARGE");
    }

    void aConsumerGetsOverFailedAndSlowRequests() {
        const Scene scene;
        kafka::Producer(scene.bootstrap(), "t").fill(1, 10);
        scene.ask({"fail-request", "--api", "fetch", "--error", "NOT_LEADER_OR_FOLLOWER", "--topic", "t"});
        scene.ask({"fail-request", "--api", "join-group", "--error", "NOT_COORDINATOR", "--group", "g"});
        scene.ask(
            {"fail-request", "--api", "offset-fetch", "--error", "UNSTABLE_OFFSET_COMMIT", "--topic", "t"});
        scene.ask({"slow-request", "--api", "offset-commit", "--by", "20ms"});
        const kafka::Member member(scene.bootstrap(), "g", "t", kafka::Member::Commits::Blocking);
        VITRINE_EVENTUALLY(member.seen().committed[0] == 10);
        for (const auto& fault : scene.status()["faults"].toArray()) {
            QCOMPARE(fault.toObject()["fired"], 1);
        }
    }

    void aHeldWriteIsStoredOnlyIfItsProducerStays() {
        const Scene scene;
        scene.ask({"hold-request", "--api", "produce", "--count", "all"});
        {
            // Each of these is a request, so several wait behind the one that is held.
            kafka::Producer leaver(scene.bootstrap(), "t",
                                   {{"enable.idempotence", "false"}, {"batch.num.messages", "1"}});
            for (int count = 0; count < 20; ++count) {
                leaver.send({.value = std::string(500'000, 'a')});
            }
            VITRINE_EVENTUALLY(scene.held() == 1);
        }
        VITRINE_EVENTUALLY(scene.held() == 0);

        kafka::Producer stayer(scene.bootstrap(), "t", {{"client.id", "stayer"}});
        stayer.send({.value = "b"});
        VITRINE_EVENTUALLY(scene.held() == 1);
        QCOMPARE(scene.lastFault()["held"].toArray().at(0)[u"client"], "stayer");
        VITRINE_CONTAINS(scene.run({"status"}).out, "not begun");
        QCOMPARE(scene.stored(), 0U);
        QVERIFY(scene.ask({"release"})["faults"].toArray().empty());
        stayer.flush();
        QCOMPARE(scene.stored(), 1U);
    }

    void mistakesAreNamed() {
        const Scene scene;
        const auto refusal = [&](const QStringList& words) {
            const Exit exit = scene.run(words);
            return QString("%1: %2").arg(exit.status).arg(exit.err);
        };
        VITRINE_CONTAINS(refusal({"fail-request", "--api", "produce"}),
                         QRegularExpression("^2: .*--error is required"));
        VITRINE_CONTAINS(refusal({"drop-request", "--api", "send"}),
                         QRegularExpression("^2: .*offset-commit"));
        VITRINE_CONTAINS(refusal({"slow-request", "--api", "fetch", "--by", "soon"}),
                         QRegularExpression("^2: .*a duration"));
        VITRINE_CONTAINS(refusal({"fail-request", "--api", "fetch", "--error", "NOT_ENOUGH_REPLICAS"}),
                         QRegularExpression("^1: .*OFFSET_OUT_OF_RANGE"));
        QVERIFY(scene.status()["faults"].toArray().empty());
    }
};

VITRINE_TEST(RequestFaultsTest)
#include "request_faults_test.moc"
