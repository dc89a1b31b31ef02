#pragma once

#include "ui/inspector/details.h"
#include "ui/inspector/offers.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

class QGridLayout;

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
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct FactRow {
        QWidget* row;
        Label* label;
        Label* value;
    };

    /// Buttons that are kept and filled anew, so that the focus and the pointer stay on them.
    struct ButtonGrid {
        QGridLayout* grid;
        int columns;
        Look look = Look::Normal;
        std::vector<QPushButton*> buttons;
        std::vector<Offer> offers;
    };

    void showFacts(const std::vector<Fact>& facts);
    void fill(ButtonGrid& group, std::vector<Offer> offers);
    /// That of the fault under the pointer or in focus, or else the first.
    Status forecast() const;

    Label* title_;
    Label* subtitle_;
    QVBoxLayout* factList_;
    std::vector<FactRow> factRows_;
    Label* linksCaption_;
    Label* faultsCaption_;
    ButtonGrid links_;
    ButtonGrid faults_;
    ButtonGrid commands_;
    Note* note_;
    Label* footnote_;
    const QObject* pointedAt_ = nullptr;
    bool offersOpen_ = true;
};

} // namespace vitrine::ui
