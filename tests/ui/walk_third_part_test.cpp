#include "tests/ui/lesson_walk.h"

class WalkThirdPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(2); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkThirdPartTest)
#include "walk_third_part_test.moc"
