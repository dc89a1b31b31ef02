#pragma once

#include "ui/model/performer.h"
#include "ui/model/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QDialog>

class QFileDialog;

namespace vitrine::ui {

/// A heading, some fields, a note and a row of buttons. Show it with `open`: it deletes itself once closed.
/// It keeps clear of a lesson's instruction, or else repeats that.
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
    enum class Wanted : uint8_t { File, NewYamlFile, Directory };
    /// Opens a file chooser, and calls `chosen` with the path unless it is cancelled or `parent` is gone.
    static QFileDialog* chooseFile(QWidget* parent, Wanted wanted, const QString& title,
                                   const QString& filter, const std::function<void(const QString&)>& chosen);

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
    void addSubmit(Performer& performer, const QString& name, const QString& text,
                   std::function<cluster::Action()> make);
    /// Says at once, and not after all is filled in, that the cluster would refuse.
    void warnIfReadOnly(const Performer& performer);
    void say(const QString& text, Tone tone);
    void say(const Status& status) { say(status.text, status.tone); }
    /// Performs `action` with the main button disabled. A failure is shown in the note, and the input stays.
    void submit(Performer& performer, cluster::Action action,
                std::function<void(const cluster::Outcome&)> succeeded);
    virtual void showRefusal(const Error& error);
    /// Adds a list to the body. It gets less than `height` where the window has no room for that.
    void addList(QWidget* list, int height);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    void keepClear();
    void repeatPrompt(const QString& prompt);

    QVBoxLayout* body_;
    QHBoxLayout* buttons_;
    Note* note_;
    Note* prompt_;
    QWidget* list_ = nullptr;
    bool isPlaced_ = false;
    QPushButton* cancel_;
    QPushButton* main_ = nullptr;
    QString lockWarning_;
};

} // namespace vitrine::ui
