#pragma once

#include "ui/model/session.h"
#include "ui/model/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QDialog>

namespace vitrine::ui {

/// A heading, some fields, a note and a row of buttons. Show it with `open`: it deletes itself once closed.
class Dialog : public QDialog {
    Q_OBJECT

public:
    Dialog(QWidget* parent, const QString& name, const QString& title, const QString& introduction,
           int width = 460);

    /// Buttons are added last, from left to right after Cancel. Enter presses the main one.
    QPushButton* addMainButton(const QString& name, const QString& text);
    QPushButton* addButton(const QString& name, const QString& text, Look look);

    /// Asks before data is deleted. Enter cancels.
    static void confirm(QWidget* parent, const QString& name, const QString& question,
                        const QString& consequence, const QString& verb,
                        const std::function<void()>& proceed);
    /// Fields that are given the same `line` stand side by side. Returns the label.
    static Label* addField(QBoxLayout* line, const QString& name, const QString& label, QWidget* field);

    QBoxLayout* addLine();

    /// What a dialog opens over. In presenter mode the widgets live in a scene, where it could not be modal.
    static QWidget* hostOf(QWidget* widget);

protected:
    QVBoxLayout& body() const { return *body_; }
    /// For a dialog that has nothing to cancel.
    void offerClose();
    /// The main button, which submits what `make` gives and then closes the dialog.
    void addSubmit(Session& session, const QString& name, const QString& text,
                   std::function<cluster::Action()> make);
    /// Says at once, and not after all is filled in, that the cluster would refuse.
    void heedLock(const Session& session);
    void say(const QString& text, Tone tone);
    void say(const Status& status) { say(status.text, status.tone); }
    /// Performs `action` with the main button disabled. A failure is shown in the note, and the input stays.
    void submit(Session& session, cluster::Action action,
                std::function<void(const cluster::Outcome&)> succeeded);

private:
    QVBoxLayout* body_;
    QHBoxLayout* buttons_;
    Note* note_;
    QPushButton* cancel_;
    QPushButton* main_ = nullptr;
    QString standing_;
};

} // namespace vitrine::ui
