#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QTcpSocket>
#include <QUrl>

using namespace vitrine;
using namespace vitrine::test;

/// What `status` and `/metrics` say of groups and faults.
class FiguresTest : public QObject {
    Q_OBJECT

    static inline const QStringList oneNode{"--brokers", "1", "--controllers", "1", "--combined"};

    static QString metricsOf(const Sandbox& box) {
        const QUrl url(box.status()["metrics"].toString());
        QTcpSocket socket;
        socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
        socket.write("GET /metrics HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
        while (socket.waitForReadyRead()) {
        }
        return socket.readAll();
    }

private Q_SLOTS:
    void aGroupThatNeverCommittedHasABacklogAndNoLag() {
        Sandbox box;
        box.up(oneNode);
        kafka::createTopic(box.bootstrap(), "t", 1);
        box.ask(
            {"app", "consumer", "g", "t", "--set", "commit=auto", "--set", "auto.commit.interval.ms=600000"});
        VITRINE_EVENTUALLY(box.group("g")["partitions"].toArray().size() == 1);
        kafka::Producer(box.bootstrap(), "t").fill(1, 300);
        QCOMPARE(kafka::commitOffsets(box.bootstrap(), "other", "t", {{0, 100}}), RD_KAFKA_RESP_ERR_NO_ERROR);
        VITRINE_EVENTUALLY(box.group("other")["lag"] == 200);

        const QJsonObject group = box.ask({"groups", "describe", "g"});
        for (const QJsonObject& each : {group, group["partitions"][0].toObject()}) {
            QVERIFY(each["lag"].isNull());
            QCOMPARE(each["backlog"], 300);
            QCOMPARE(each["records_to_read"], 300);
        }
        VITRINE_CONTAINS(box.run({"groups", "list"}).out,
                         QRegularExpression(R"(\ng .* - +300 +300 +classic\n)"));
        const QString metrics = metricsOf(box);
        QVERIFY(!metrics.contains(R"(vitrine_group_lag{group="g")"));
        VITRINE_CONTAINS(metrics, R"(vitrine_group_backlog{group="g",topic="t",partition="0"} 300)");
        VITRINE_CONTAINS(metrics,
                         R"(vitrine_group_records_to_read{group="other",topic="t",partition="0"} 200)");
    }

    void aReplyToLoseIsAFaultUntilItIsLost() {
        Sandbox box;
        box.up(oneNode);
        kafka::createTopic(box.bootstrap(), "t", 1);
        QCOMPARE(box.ask({"lose-reply", "1", "--count", "2"})["faults"][0].toObject(),
                 QJsonObject({{"kind", "lose_reply"},
                              {"node", 1},
                              {"count", 2},
                              {"of", "produce"},
                              {"client", QJsonValue()}}));
        VITRINE_CONTAINS(box.run({"status"}).out, "lose reply  1 to clients  next 2 of produce");
        kafka::Producer(box.bootstrap(), "t").fill(1, 1);
        VITRINE_EVENTUALLY(box.status()["faults"].toArray().isEmpty());
        QCOMPARE(box.ask({"lose-reply", "1", "--of", "commit"})["faults"][0][u"of"], "commit");
        QVERIFY(box.ask({"heal"})["faults"].toArray().isEmpty());
    }
};

VITRINE_TEST(FiguresTest)
#include "figures_test.moc"
