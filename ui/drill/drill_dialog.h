#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/drill/drill_plan.h"
#include "ui/widgets/fields.h"

class QScrollArea;

namespace vitrine::ui {

class CodeLine;

/// Names a program and the terms of its drill. Nothing else in the window names a program.
class DrillDialog : public Dialog {
    Q_OBJECT

public:
    DrillDialog(Performer& performer, QWidget* parent, const DrillPlan& first,
                std::function<void(const DrillPlan&)> start);

    /// Takes the terms from that file, or says what is wrong with it.
    void openLab(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* addText(QBoxLayout* line, const QString& name, const QString& label, const QString& example);
    void addBrowse(QBoxLayout* line, QLineEdit* field, Wanted wanted);
    QWidget* makeLab();
    void addProgram(QVBoxLayout* form);
    void addTerms(QVBoxLayout* form);
    QWidget* makeDetails();
    void fill(const DrillPlan& plan);
    void follow();
    void fitToWindow();
    void closeLab();
    /// Throws `std::runtime_error` with what is wrong in a field.
    DrillPlan read() const;
    /// Also reads the records, and throws unless a drill can run so.
    DrillPlan readAndCheck() const;

    QString labFile_;
    std::optional<drill::Lab> lab_;
    QScrollArea* scroller_ = nullptr;
    QWidget* labCard_ = nullptr;
    Label* labTitle_ = nullptr;
    Label* labTask_ = nullptr;
    QLineEdit* program_ = nullptr;
    QLineEdit* folder_ = nullptr;
    QWidget* terms_ = nullptr;
    QLineEdit* inputs_ = nullptr;
    QLineEdit* outputs_ = nullptr;
    QWidget* listing_ = nullptr;
    QLineEdit* outputCommand_ = nullptr;
    Switch* promise_;
    QCheckBox* ordered_;
    QPushButton* fold_;
    QWidget* details_ = nullptr;
    QLineEdit* records_ = nullptr;
    QLineEdit* clusterFile_ = nullptr;
    QLineEdit* subject_ = nullptr;
    QLineEdit* id_ = nullptr;
    QLineEdit* outputId_ = nullptr;
    QLineEdit* strikes_ = nullptr;
    QLineEdit* seed_ = nullptr;
    CodeLine* command_;
};

} // namespace vitrine::ui
