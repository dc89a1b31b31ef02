#include "tests/ui/lesson_walk.h"

class WalkFifthPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(4); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkFifthPartTest)
#include "walk_fifth_part_test.moc"
