#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/lessons/coursework.h"

namespace vitrine::ui {

/// All the course's terms, in the order of their names.
class GlossaryDialog : public Dialog {
    Q_OBJECT

public:
    GlossaryDialog(QWidget* parent, const scenario::Glossary& glossary);
};

/// Asks for the student's name, and saves a file for the instructor.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    ResultsDialog(QWidget* parent, Coursework& coursework, Performer& performer);
};

} // namespace vitrine::ui
