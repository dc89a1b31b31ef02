#pragma once

#include "ui/model/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

/// The controls of the viewer's `messageFilter`.
class WireFilters : public QWidget {
    Q_OBJECT

public:
    explicit WireFilters(Viewer& viewer);

    /// Offers that message's parties and its API from now on.
    void learnFrom(const WireMessage& message);
    void forgetParties() { parties_.clear(); }
    /// Shows the filter as it is now.
    void refresh();

Q_SIGNALS:
    /// By the user.
    void changed();

private:
    void listParties(QMenu& menu);
    void toggle(const Party& party);

    Viewer& viewer_;
    QPushButton* party_;
    Choice* api_;
    QCheckBox* hideEmpty_;
    std::set<Party> parties_;
    std::map<QString, int16_t> apis_;
};

} // namespace vitrine::ui
