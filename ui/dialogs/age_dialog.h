#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// Makes all that exists older. It does so only after it has shown what would expire.
class AgeDialog : public Dialog {
    Q_OBJECT

public:
    AgeDialog(Performer& performer, QWidget* parent);

private:
    static QString effectOf(const cluster::Expiry& expiry);
    int64_t milliseconds() const;
    void forgetPreview();
    void preview();

    Performer& performer_;
    NumberField* amount_;
    Choice* unit_;
    Table<cluster::Expiry>* expiries_;
    QPushButton* age_ = nullptr;
};

} // namespace vitrine::ui
