#include "core/control/scenario/course.h"
#include "core/control/scenario/course_rules.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/support/test.h"

using namespace vitrine;

class ComparisonsTest : public QObject {
    Q_OBJECT

    /// What is acknowledged, less what is stored, awaited or lost. Those are the first four rows.
    static int64_t unaccountedIn(const scenario::Sample& sample) {
        const auto row = [&](size_t index) { return sample.values.at(index).value(); };
        return row(0) - row(1) - row(2) - row(3);
    }

private Q_SLOTS:
    void everyAcknowledgedRecordIsAccountedFor() {
        int checked = 0;
        for (const scenario::Lesson* lesson : scenario::Course::builtIn().lessons()) {
            if (!lesson->scenario.source.contains("of: lost\n")) {
                continue;
            }
            for (const scenario::Scenario& run : scenario::causeAndCureOf(lesson->scenario)) {
                const sim::Rehearsal rehearsal = sim::rehearse(run, run.seed);
                const std::vector<scenario::Sample>& samples = rehearsal.report.samples;
                // Between two steps, a record may be stored whose acknowledgement is still to come.
                QVERIFY2(
                    std::ranges::all_of(samples, [](const auto& each) { return unaccountedIn(each) <= 0; }),
                    lesson->name.c_str());
                for (const scenario::Cue& cue : rehearsal.report.cues) {
                    const auto after = std::ranges::lower_bound(
                        samples, Duration(Milliseconds(cue.time + 1 - rehearsal.start)), {},
                        &scenario::Sample::elapsed);
                    QVERIFY2(after != samples.begin() && unaccountedIn(*std::prev(after)) == 0,
                             lesson->name.c_str());
                }
                QCOMPARE(unaccountedIn(samples.back()), 0);
                ++checked;
            }
        }
        QVERIFY(checked >= 12);
    }
};

VITRINE_TEST(ComparisonsTest)
#include "comparisons_test.moc"
