#include "tests/ui/lesson_walk.h"

class WalkSecondPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(1); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkSecondPartTest)
#include "walk_second_part_test.moc"
