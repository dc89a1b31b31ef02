#include "ui/settings/setting_row.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"
#include "ui/widgets/controls.h"

#include <QEvent>

namespace vitrine::ui {
namespace {

constexpr int settingRowHeight = 56;
constexpr QRect settingHelpLine(12, 33, SettingRow::fullWidth - 32, 18);

} // namespace

QRect SettingRow::cell(Column column) {
    constexpr std::array edges{12, 286, 462, 534, 672, 770, fullWidth - 8};
    return {edges.at(column), 6, edges.at(column + 1) - edges.at(column) - 8, 26};
}

SettingRow::SettingRow(Setting setting) : setting_(std::move(setting)) {
    setObjectName("row-" + Format::text(setting_.name));
    setAccessibleName(Format::text(setting_.name));
    setFixedHeight(settingRowHeight);
    if (setting_.lock.isEmpty()) {
        makeField();
    }
    showValue();
    showState();
}

void SettingRow::makeField() {
    QWidget* field = nullptr;
    if (setting_.choices.isEmpty()) {
        field = text_ = new QLineEdit(this);
        text_->setPlaceholderText(setting_.inherited.isEmpty() ? tr("not set") : setting_.inherited);
        text_->setEchoMode(setting_.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        connect(text_, &QLineEdit::textEdited, this, &SettingRow::take);
        connect(text_, &QLineEdit::editingFinished, this, &SettingRow::showValue);
    } else {
        field = choice_ = new Choice(setting_.choices);
        choice_->setParent(this);
        choice_->setPlaceholderText(tr("not set"));
        choice_->setFocusPolicy(Qt::StrongFocus);
        choice_->installEventFilter(this);
        connect(choice_, &Choice::currentTextChanged, this, &SettingRow::take);
        connect(choice_, &Choice::textActivated, this, &SettingRow::take);
    }
    named(field, accessibleName(), accessibleName())->setProperty("setting", true);
    field->setAccessibleDescription(setting_.help);
    field->setFont(mono(12));
    field->setGeometry(cell(Value));
    setFocusProxy(field);

    reset_ = smallButton("reset", tr("Reset"), Look::Quiet);
    reset_->setParent(this);
    reset_->setAutoDefault(false);
    reset_->setGeometry(cell(Reset));
    if (!setting_.inherited.isEmpty()) {
        reset_->setToolTip(Format::tooltip(tr("Goes back to %1.").arg(setting_.inherited)));
    }
    connect(reset_, &QPushButton::clicked, this, [this] {
        setFocus();
        set(std::nullopt);
    });
}

void SettingRow::take(const QString& typed) {
    setting_.own = typed.trimmed().isEmpty() ? std::nullopt : std::optional(typed.trimmed().toStdString());
    refuse({});
}

void SettingRow::set(const std::optional<std::string>& value) {
    if (!setting_.lock.isEmpty()) {
        return refuse(tr("This setting cannot be changed here."));
    }
    setting_.own = value;
    showValue();
    refuse({});
}

void SettingRow::refuse(const QString& why) {
    if (refusal_ == nullptr && !why.isEmpty()) {
        refusal_ = named(new Label({}, sans(12, QFont::Medium), Tone::Bad), "refusal", {});
        refusal_->setWordWrap(true);
        refusal_->setParent(this);
    }
    if (refusal_ != nullptr) {
        refusal_->setText(why);
        refusal_->setVisible(!why.isEmpty());
        const int tall = why.isEmpty() ? 0 : refusal_->heightForWidth(settingHelpLine.width()) + 2;
        refusal_->setGeometry(settingHelpLine.left(), settingHelpLine.bottom() + 3, settingHelpLine.width(),
                              tall);
        setFixedHeight(settingRowHeight + tall);
    }
    showState();
}

QString SettingRow::value() const {
    return setting_.own ? QString::fromStdString(*setting_.own) : setting_.inherited;
}

QString SettingRow::source() const {
    return setting_.own ? tr("set here") : setting_.source;
}

void SettingRow::showValue() {
    if (text_ != nullptr) {
        text_->setText(value());
        text_->setCursorPosition(0);
    } else if (choice_ != nullptr) {
        const QSignalBlocker quiet(choice_);
        if (!value().isEmpty() && choice_->findText(value()) < 0) {
            choice_->addItem(value());
        }
        choice_->setCurrentIndex(choice_->findText(value()));
    }
}

void SettingRow::showState() {
    if (reset_ != nullptr) {
        reset_->setVisible(setting_.own.has_value());
    }
    const QString shown = setting_.isSecret ? QString() : value();
    setAccessibleDescription(Format::dotted(
        {shown, SettingLists::reading(setting_.name, shown),
         setting_.byDefault.isEmpty() ? QString() : tr("default %1").arg(setting_.byDefault),
         source().isEmpty() ? QString() : tr("source: %1").arg(source()), setting_.lock, setting_.help}));
    update();
}

bool SettingRow::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(Format::tooltip(accessibleName() + '\n' + accessibleDescription()));
    }
    return QWidget::event(event);
}

// Scrolling the table must not change the value that passes under the pointer.
bool SettingRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore();
    }
    return event->type() == QEvent::Wheel;
}

void SettingRow::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    const Colors& c = colors();
    const bool isRefused = refusal_ != nullptr && !refusal_->isHidden();
    if (isRefused || setting_.own) {
        painter.box(rect().adjusted(0, 1, -2, -1), 7, faded(isRefused ? c.bad : c.accent, 0.09));
    } else {
        painter.fill(QRectF(12, height() - 1, width() - 24, 1), faded(c.border, 0.5));
    }
    const QString name = accessibleName();
    painter.name(cell(Name), name, mono(name.size() > 36 ? 10 : 12), setting_.isIgnored ? c.muted : c.text);
    const QString shown = setting_.isSecret ? QString() : value();
    if (!setting_.lock.isEmpty()) {
        painter.text(cell(Value).adjusted(10, 0, 0, 0), shown.isEmpty() ? tr("not set") : shown, mono(12),
                     shown.isEmpty() ? c.faint : c.text);
        painter.text(cell(Reset).adjusted(-4, 0, 4, 0), setting_.lock, sans(11), c.muted, Qt::AlignRight);
    }
    painter.text(cell(Reading), SettingLists::reading(setting_.name, shown), sans(12), c.muted);
    painter.text(cell(Default), setting_.byDefault.isEmpty() ? "–" : setting_.byDefault, mono(11), c.muted);
    painter.text(cell(Source).adjusted(0, 0, 6, 0), source(), sans(12), setting_.own ? c.accent : c.muted);
    painter.text(settingHelpLine, setting_.help, sans(12), setting_.isIgnored ? c.warning : c.muted);
}

} // namespace vitrine::ui
