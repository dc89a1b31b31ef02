#include "tests/ui/lesson_walk.h"

class WalkEighthPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(7); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkEighthPartTest)
#include "walk_eighth_part_test.moc"
