#include "ui/dialogs/dialog.h"

#include "ui/dialogs/instructions.h"
#include "ui/model/format.h"

#include <QFileDialog>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QGuiApplication>

namespace vitrine::ui {

QWidget* Dialog::hostOf(QWidget* widget) {
    const QGraphicsProxyWidget* proxy = widget->window()->graphicsProxyWidget();
    return (proxy != nullptr ? proxy->scene()->views().first() : widget)->window();
}

Dialog::Dialog(QWidget* parent, const QString& name, const QString& title, const QString& introduction,
               int width)
    : QDialog(hostOf(parent)), body_(column(12)), buttons_(row(8)), note_(new Note), prompt_(new Note),
      cancel_(button("cancel", tr("Cancel"))) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    note_->setObjectName("note");
    prompt_->setObjectName("repeatedPrompt");
    prompt_->setFont(sans(14));
    connect(cancel_, &QPushButton::clicked, this, &Dialog::reject);

    QVBoxLayout* layout = column(14, this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    auto* heading = new Label(title, sans(18, QFont::Bold));
    Label* lead = Label::paragraph(introduction);
    for (Label* label : std::initializer_list<Label*>{heading, lead, note_, prompt_}) {
        label->setFixedWidth(width);
    }
    lead->setObjectName("introduction");
    body_->addWidget(lead);
    if (introduction.isEmpty()) {
        lead->hide();
    }
    layout->addWidget(prompt_);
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
                              showRefusal(result.error());
                          }
                      });
}

void Dialog::showRefusal(const Error& error) {
    say(Format::error(error), Tone::Bad);
}

void Dialog::addList(QWidget* list, int height) {
    list_ = list;
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setFixedHeight(height);
    body_->addWidget(list);
}

void Dialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    keepClear();
}

void Dialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    if (isPlaced_) {
        QMetaObject::invokeMethod(this, &Dialog::keepClear, Qt::QueuedConnection);
    }
}

// Some desktops put a dialog where they like.
void Dialog::moveEvent(QMoveEvent* event) {
    QDialog::moveEvent(event);
    if (isPlaced_ && prompt_->isHidden()) {
        if (const Instructions instructions(*parentWidget()); instructions.areCoveredBy(geometry())) {
            repeatPrompt(instructions.prompt());
        }
    }
}

void Dialog::keepClear() {
    static constexpr int leastList = 150;
    // For the title bar, whose height is unknown until the dialog is on screen.
    constexpr int titleBar = 36;
    const Instructions instructions(*parentWidget());
    const bool isFirst = !std::exchange(isPlaced_, false);
    const auto shrinkTo = [this](const QRect& room) {
        if (const int excess = height() + titleBar - room.height(); list_ != nullptr && excess > 0) {
            list_->setFixedHeight(std::max(leastList, list_->height() - excess));
            body_->invalidate();
            layout()->activate();
        }
        return height() + titleBar <= room.height();
    };
    QRect room = instructions.room();
    // Wayland neither lets a window place itself, nor tells it where it is.
    if (!shrinkTo(room) || QGuiApplication::platformName().startsWith("wayland")) {
        repeatPrompt(instructions.prompt());
        room = parentWidget()->geometry();
        shrinkTo(room);
    }
    if (isFirst || instructions.areCoveredBy(geometry()) || geometry().bottom() > room.bottom()) {
        const int top = room.top() + std::max(0, (room.height() - height() - titleBar) / 2);
        move(room.center().x() - (width() / 2), top);
    }
    isPlaced_ = true;
}

void Dialog::repeatPrompt(const QString& prompt) {
    prompt_->say(prompt, Tone::Accent);
    layout()->activate();
}

} // namespace vitrine::ui
