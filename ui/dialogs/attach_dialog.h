#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/shell/launcher.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// Asks how to reach an Apache Kafka, and stays open until that has worked.
class AttachDialog : public Dialog {
    Q_OBJECT

public:
    AttachDialog(Launcher& launcher, QWidget* parent);

private:
    /// A field with a button that fills it with a file's path.
    QWidget* addFileField(const QString& name, const QString& label, QLineEdit* field, const QString& filter);
    void fit();
    void attach();

    Launcher& launcher_;
    QLineEdit* address_ = new QLineEdit;
    Choice* protocol_;
    Choice* mechanism_;
    QLineEdit* user_ = new QLineEdit;
    QLineEdit* password_ = new QLineEdit;
    QLineEdit* authority_ = new QLineEdit;
    QLineEdit* registry_ = new QLineEdit;
    QWidget* login_ = new QWidget;
    QWidget* trust_ = nullptr;
    QPushButton* attach_ = nullptr;
};

} // namespace vitrine::ui
