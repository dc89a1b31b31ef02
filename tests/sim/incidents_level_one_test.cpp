#include "tests/sim/incident_trials.h"

class IncidentsLevelOneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyItsCureMendsEachCause_data() { vitrine::test::listCauses(1); }
    void onlyItsCureMendsEachCause() { vitrine::test::tryCause(); }
};

VITRINE_TEST(IncidentsLevelOneTest)
#include "incidents_level_one_test.moc"
