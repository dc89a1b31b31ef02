#pragma once

#include "ui/dialogs/dialog.h"

namespace vitrine::ui {

class OnCall;

/// Asks which of an incident's causes it is, and says of a wrong one how that would have looked.
class CauseDialog : public Dialog {
    Q_OBJECT

public:
    CauseDialog(QWidget* parent, OnCall& onCall);
};

} // namespace vitrine::ui
