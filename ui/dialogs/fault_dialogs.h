#pragma once

#include "ui/dialogs/dialog.h"

namespace vitrine::ui {

/// These two forecast the fault as its fields change.
class CutLinkDialog : public Dialog {
    Q_OBJECT

public:
    CutLinkDialog(Performer& performer, QWidget* parent, NodeId node);
};

class DelayDialog : public Dialog {
    Q_OBJECT

public:
    DelayDialog(Performer& performer, QWidget* parent, NodeId node);
};

class SlowAppDialog : public Dialog {
    Q_OBJECT

public:
    SlowAppDialog(Performer& performer, QWidget* parent, const std::string& app);
};

} // namespace vitrine::ui
