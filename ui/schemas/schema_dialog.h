#pragma once

#include "core/data/registry/catalog.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/fields.h"
#include <QLineEdit>

namespace vitrine::ui {

/// Says while it is typed whether the registry will take it, and why not.
class SchemaDialog : public Dialog {
    Q_OBJECT

public:
    /// It starts from that subject's latest version, if there is one.
    SchemaDialog(Performer& performer, QWidget* parent, registry::Catalog catalog,
                 const std::string& subject);

private:
    cluster::actions::RegisterSchema action() const;
    void judge();

    registry::Catalog catalog_;
    QLineEdit* subject_;
    QPlainTextEdit* schema_;
};

} // namespace vitrine::ui
