#include "tests/ui/lesson_walk.h"

class WalkFirstPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(0); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkFirstPartTest)
#include "walk_first_part_test.moc"
