#include "tests/ui/lesson_walk.h"

class WalkFourthPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(3); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkFourthPartTest)
#include "walk_fourth_part_test.moc"
