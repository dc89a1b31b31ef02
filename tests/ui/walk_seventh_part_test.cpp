#include "tests/ui/lesson_walk.h"

class WalkSeventhPartTest : public vitrine::test::WalkTest {
    Q_OBJECT

private Q_SLOTS:
    void everyStepShowsItsSubject_data() { addRows(6); }
    void everyStepShowsItsSubject() { checkRow(); }
};

VITRINE_TEST(WalkSeventhPartTest)
#include "walk_seventh_part_test.moc"
