#pragma once

#include "tests/ui/lesson_driver.h"

namespace vitrine::test {

/// Takes lessons step by step, and looks at each step in the sizes of a small laptop and of a projector.
class LessonWalk : public LessonDriver {
public:
    /// What is wrong at each step of the lesson that is open, and of its cure.
    QStringList walk();
    /// What keeps a learner from seeing the present step: its subject, its control or its text.
    QStringList flaws();

    /// How long a step may take to come right.
    int waitMs = patienceMs;
    /// Told of each look, with a name for it.
    std::function<void(const QString& name, const QStringList& flaws)> onLook;

private:
    QStringList look();
    QStringList flawsOfSubject(const scenario::Pointer& pointer);
    QStringList flawsOfControl();
    QStringList flawsOfTexts();
};

/// Walks a share of the built-in course.
class WalkTest : public QObject {
protected:
    /// So many test files share the course, so that none takes long.
    static constexpr size_t parts = 8;

    /// A row for each lesson of that share, in each language.
    static void addRows(size_t part);
    /// Fails with all that is wrong in the present row.
    void checkRow();

private:
    LessonWalk walk_;
};

} // namespace vitrine::test
