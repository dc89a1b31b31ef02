#include "tests/ui/lesson_walk.h"

class WalkSixthPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(5); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkSixthPartTest)
#include "walk_sixth_part_test.moc"
