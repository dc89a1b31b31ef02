#pragma once

#include "ui/inspector/details.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/node_buttons.h"
#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The facts about whatever is selected, and what can be done to it.
class Inspector : public SessionWidget {
    Q_OBJECT

public:
    explicit Inspector(Session& session);
    /// Whether the selection's own page is another than the one in view.
    void offerOpen(bool offered);

protected:
    void refresh() override;

private:
    struct FactRow {
        QWidget* row;
        Label* label;
        Label* value;
    };

    void addCommand(QBoxLayout* layout, Command command, const QString& name, const QString& text,
                    Look look = Look::Normal);
    void showFacts(const std::vector<Fact>& facts);
    void run(Command command);

    Label* title_;
    Label* subtitle_;
    QVBoxLayout* factList_;
    std::vector<FactRow> factRows_;
    Label* nodeCaption_;
    NodeButtons* nodeButtons_;
    std::map<Command, QPushButton*> commands_;
    Note* note_;
    Label* footnote_;
    bool offersOpen_ = true;
};

} // namespace vitrine::ui
