#include "ui/dialogs/dialog.h"

#include "ui/model/format.h"

#include <QFileDialog>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>

namespace vitrine::ui {

QWidget* Dialog::hostOf(QWidget* widget) {
    const QGraphicsProxyWidget* proxy = widget->window()->graphicsProxyWidget();
    return (proxy != nullptr ? proxy->scene()->views().first() : widget)->window();
}

Dialog::Dialog(QWidget* parent, const QString& name, const QString& title, const QString& introduction,
               int width)
    : QDialog(hostOf(parent)), body_(column(12)), buttons_(row(8)), note_(new Note),
      cancel_(button("cancel", tr("Cancel"))) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    note_->setObjectName("note");
    connect(cancel_, &QPushButton::clicked, this, &Dialog::reject);

    QVBoxLayout* layout = column(14, this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    auto* heading = new Label(title, sans(18, QFont::Bold));
    Label* lead = Label::paragraph(introduction);
    for (Label* label : std::initializer_list<Label*>{heading, lead, note_}) {
        label->setFixedWidth(width);
    }
    body_->addWidget(lead);
    layout->addWidget(heading);
    layout->addLayout(body_);
    layout->addWidget(note_);
    layout->addSpacing(2);
    layout->addLayout(buttons_);
    buttons_->addStretch();
}

QPushButton* Dialog::addButton(const QString& name, const QString& text, Look look) {
    // Cancel joins the dialog only now, so that Tab reaches it after the fields.
    if (cancel_->parent() == nullptr) {
        buttons_->addWidget(cancel_);
    }
    QPushButton* added = button(name, text, look);
    buttons_->addWidget(added);
    return added;
}

QPushButton* Dialog::addMainButton(const QString& name, const QString& text) {
    main_ = addButton(name, text, Look::Primary);
    main_->setDefault(true);
    return main_;
}

void Dialog::addSubmit(Performer& performer, const QString& name, const QString& text,
                       std::function<cluster::Action()> make) {
    connect(addMainButton(name, text), &QPushButton::clicked, this,
            [this, &performer, make = std::move(make)] {
                submit(performer, make(), [this](const cluster::Outcome&) { accept(); });
            });
    warnIfReadOnly(performer);
}

void Dialog::warnIfReadOnly(const Performer& performer) {
    if (performer.viewer().isReadOnly()) {
        lockWarning_ = tr("This cluster is attached read-only. Unlock it first, at the top of the window.");
        say({}, Tone::Plain);
    }
}

void Dialog::offerClose() {
    cancel_->setText(tr("Close"));
    cancel_->setAccessibleName(tr("Close"));
    buttons_->addWidget(cancel_);
}

void Dialog::confirm(QWidget* parent, const QString& name, const QString& question,
                     const QString& consequence, const QString& verb, const std::function<void()>& proceed) {
    auto* dialog = new Dialog(parent, name, question, consequence);
    connect(dialog->addButton("confirm", verb, Look::Danger), &QPushButton::clicked, dialog,
            [dialog, proceed] {
                proceed();
                dialog->accept();
            });
    dialog->open();
}

QFileDialog* Dialog::chooseFile(QWidget* parent, Wanted wanted, const QString& title, const QString& filter,
                                const std::function<void(const QString&)>& chosen) {
    auto* chooser = new QFileDialog(hostOf(parent), title, {}, filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    if (wanted == Wanted::NewYamlFile) {
        chooser->setAcceptMode(QFileDialog::AcceptSave);
        chooser->setDefaultSuffix("yaml");
    } else {
        chooser->setFileMode(wanted == Wanted::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
        chooser->setOption(QFileDialog::ShowDirsOnly, wanted == Wanted::Directory);
    }
    connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
    return chooser;
}

QBoxLayout* Dialog::addLine() {
    QHBoxLayout* line = row(12);
    body_->addLayout(line);
    return line;
}

Label* Dialog::addField(QBoxLayout* line, const QString& name, const QString& label, QWidget* field) {
    auto* caption = new Label(label, sans(12, QFont::Medium), Tone::Muted);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* stack = column(5);
    line->addLayout(stack, 1);
    stack->addWidget(caption);
    stack->addWidget(field);
    return caption;
}

void Dialog::say(const QString& text, Tone tone) {
    lockWarning_.isEmpty() ? note_->say(text, tone) : note_->say(lockWarning_, Tone::Warning);
}

void Dialog::submit(Performer& performer, cluster::Action action,
                    std::function<void(const cluster::Outcome&)> succeeded) {
    main_->setEnabled(false);
    performer.perform(std::move(action), this,
                      [this, succeeded = std::move(succeeded)](const Result<cluster::Outcome>& result) {
                          main_->setEnabled(true);
                          if (result) {
                              succeeded(*result);
                          } else {
                              say(Format::error(result.error()), Tone::Bad);
                          }
                      });
}

} // namespace vitrine::ui
