#include "tests/sim/incident_trials.h"

class IncidentsLevelTwoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyItsCureMendsEachCause_data() { vitrine::test::listCauses(2); }
    void onlyItsCureMendsEachCause() { vitrine::test::tryCause(); }
};

VITRINE_TEST(IncidentsLevelTwoTest)
#include "incidents_level_two_test.moc"
