#include "core/kafka/client/partitioner.h"
#include "tests/support/test.h"

using namespace vitrine;

class PartitionerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The values are those of Utils.murmur2 in kafka-clients 4.1.0.
    void hashesAsJavaDoes() {
        QCOMPARE(client::murmur2(""), 275646681);
        QCOMPARE(client::murmur2("a"), -1563381124);
        QCOMPARE(client::murmur2("21"), -973932308);
        QCOMPARE(client::murmur2("abc"), 479470107);
        QCOMPARE(client::murmur2("shop"), -1567320428);
        QCOMPARE(client::murmur2("usr_942"), 146066397);
        QCOMPARE(client::murmur2("foobar"), -790332482);
        QCOMPARE(client::murmur2("ação €"), 450971137);
        QCOMPARE(client::murmur2("a key that spans several words"), -1644814236);
    }

    void masksTheSignRatherThanNegating() { QCOMPARE(client::partitionForKey("foobar", 1000), 166); }
};

VITRINE_TEST(PartitionerTest)
#include "partitioner_test.moc"
