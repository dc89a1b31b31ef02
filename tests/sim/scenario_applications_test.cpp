#include "core/worlds/sim/rehearsal.h"
#include "tests/support/test.h"

using namespace vitrine;
using scenario::Scenario;

/// The doctor, the trace and the faults on requests, as a scenario file uses them.
class ScenarioApplicationsTest : public QObject {
    Q_OBJECT

    static QString failuresOf(const std::string& yaml) {
        QStringList failures;
        for (const std::string& failure : sim::rehearse(Scenario::parse(yaml), 1).report.failures) {
            failures << QString::fromStdString(failure);
        }
        return failures.join('\n');
    }

private Q_SLOTS:
    void aLostReplyIsFoundAsADuplicate() {
        QCOMPARE(failuresOf(R"(
cluster: {timing: fast, topics: [{name: orders, partitions: 1}]}
apps:
  - producer: {name: checkout, topic: orders, enable.idempotence: false}
  - consumer: {name: billing, topic: orders}
steps:
  - wait: processed > 10
  - expect: doctor errors == 0 and fired faults == 0
  - drop-request: {api: produce, client: checkout, after: true}
  - wait: findings of records_duplicated with checkout == 1
    within: 20s
  - expect: fired faults == 1 and doctor errors of orders == 1 and doctor errors of billing == 0
  - expect: findings of records_lost == 0 and never fetched == 0 and redelivered of billing == 0
  - rewind: {group: billing, to: earliest}
  - wait: redelivered of billing > 10
    within: 60s
  - hold-request: {api: produce}
  - wait: held requests == 1
    within: 5s
  - release:
  - expect: held requests == 0
)"),
                 "");
    }

    void anUnknownCodeIsAMistake() {
        try {
            Scenario::parse("steps: [expect: findings of record_lost == 0]");
            QFAIL("It was taken.");
        } catch (const scenario::Mistake& mistake) {
            QVERIFY2(QString(mistake.what()).contains("records_lost"), mistake.what());
        }
    }
};

VITRINE_TEST(ScenarioApplicationsTest)
#include "scenario_applications_test.moc"
