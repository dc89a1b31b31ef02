#include "core/control/actions/rewind.h"
#include "tests/support/test.h"

using namespace vitrine;

class RewindTargetTest : public QObject {
    Q_OBJECT

    using enum cluster::actions::RewindTarget;

    /// In a log from 100 to 200, with 150 committed.
    static int64_t resolve(cluster::actions::RewindTarget target, int64_t amount = 0,
                           Offset atTime = noOffset) {
        return raw(cluster::rewindTarget({.target = target, .amount = amount},
                                         {Offset{100}, Offset{200}, Offset{150}, atTime})
                       .value());
    }

private Q_SLOTS:
    void staysWithinTheLog() {
        QCOMPARE(resolve(Earliest), 100);
        QCOMPARE(resolve(Latest), 200);
        QCOMPARE(resolve(ToOffset, 120), 120);
        QCOMPARE(resolve(ToOffset, -5), 100);
        QCOMPARE(resolve(ToOffset, 201), 200);
        QCOMPARE(resolve(ShiftBy, -10), 140);
        QCOMPARE(resolve(ShiftBy, INT64_MIN), 100);
        QCOMPARE(resolve(ShiftBy, INT64_MAX), 200);
    }

    void aTimePastTheEndIsTheEnd() {
        QCOMPARE(resolve(ToTimestamp, 1, Offset{130}), 130);
        QCOMPARE(resolve(ToTimestamp, 1), 200);
        QCOMPARE(resolve(ByDuration, 1), 200);
    }

    void aShiftNeedsACommittedOffset() {
        QVERIFY(!cluster::rewindTarget({.target = ShiftBy, .amount = -1}, {Offset{0}, Offset{9}}));
    }
};

VITRINE_TEST(RewindTargetTest)
#include "rewind_target_test.moc"
