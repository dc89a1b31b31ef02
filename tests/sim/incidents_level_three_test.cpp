#include "tests/sim/incident_trials.h"

class IncidentsLevelThreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyItsCureMendsEachCause_data() { vitrine::test::listCauses(3); }
    void onlyItsCureMendsEachCause() { vitrine::test::tryCause(); }
};

VITRINE_TEST(IncidentsLevelThreeTest)
#include "incidents_level_three_test.moc"
