#include "ui/widgets/controls.h"

#include "ui/widgets/label.h"

#include <QMenu>
#include <QScrollArea>
#include <QStyle>

namespace vitrine::ui {

namespace {

constexpr std::array looks{"normal", "primary", "danger", "good", "quiet", "page", "choice", "link"};

} // namespace

void setLook(QPushButton* control, Look look) {
    control->setProperty("look", looks.at(std::to_underlying(look)));
    control->style()->polish(control);
}

QMenu* attachMenu(QPushButton* control) {
    auto* menu = new QMenu(control);
    menu->setAccessibleName(control->accessibleName());
    control->setMenu(menu);
    control->setProperty("opens", true);
    return menu;
}

QPushButton* button(const QString& name, const QString& text, Look look) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAccessibleName(text);
    made->setProperty("look", looks.at(std::to_underlying(look)));
    made->setFont(look == Look::Page
                      ? sans(14)
                      : sans(12, look == Look::Quiet || look == Look::Link ? QFont::Normal : QFont::Medium));
    made->setFocusPolicy(Qt::TabFocus);
    made->setCursor(Qt::PointingHandCursor);
    return made;
}

QPushButton* smallButton(const QString& name, const QString& text, Look look) {
    QPushButton* made = button(name, text, look);
    made->setProperty("small", true);
    return made;
}

QCheckBox* checkBox(const QString& name, const QString& text, const QString& explanation) {
    auto* made = new QCheckBox(text);
    made->setObjectName(name);
    made->setAccessibleName(text);
    made->setToolTip(explanation);
    made->setFont(sans(12));
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QHBoxLayout* row(int spacing, QWidget* parent) {
    auto* layout = new QHBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QVBoxLayout* column(int spacing, QWidget* parent) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

Panel* Panel::around(QWidget* content, const QString& title, const QString& meaning) {
    auto* panel = new Panel(title, meaning);
    panel->body().addWidget(content, 1);
    return panel;
}

Panel::Panel(const QString& title, const QString& meaning) : body_(column(6, this)), heading_(row(12)) {
    setProperty("panel", true);
    setAccessibleName(title);
    body_->setContentsMargins(8, 10, 8, 8);
    body_->addLayout(heading_);
    if (!title.isEmpty()) {
        heading_->setContentsMargins(8, 2, 8, 0);
        auto* label = new Label(title, sans(13, QFont::DemiBold));
        label->explain(meaning);
        heading_->addWidget(label);
    }
}

Switch::Switch(bool small) {
    setProperty("small", small);
    setObjectName("switch");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row(0, this)->setContentsMargins(1, 1, 1, 1);
    connect(&choices_, &QButtonGroup::idClicked, this, &Switch::chosen);
}

QPushButton* Switch::add(const QString& name, const QString& text) {
    QPushButton* choice = button(name, text, Look::Choice);
    choice->setCheckable(true);
    choice->setChecked(choices_.buttons().isEmpty());
    choices_.addButton(choice, static_cast<int>(choices_.buttons().size()));
    layout()->addWidget(choice);
    return choice;
}

EmptyState::EmptyState(const QString& title, const QString& advice)
    : body_(Label::paragraph(advice)), actions_(row(8)) {
    auto* heading = new Label(title, sans(16, QFont::DemiBold));
    body_->setObjectName("advice");
    heading->setAlignment(Qt::AlignCenter);
    body_->setAlignment(Qt::AlignCenter);
    actions_->setAlignment(Qt::AlignCenter);

    QVBoxLayout* layout = column(8, this);
    layout->addStretch();
    layout->addWidget(heading);
    layout->addWidget(body_);
    layout->addSpacing(4);
    layout->addLayout(actions_);
    layout->addStretch();
}

void EmptyState::setAdvice(const QString& advice) {
    body_->setText(advice);
}

QPushButton* EmptyState::add(const QString& name, const QString& text, Look look) {
    QPushButton* action = button(name, text, look);
    actions_->addWidget(action);
    return action;
}

} // namespace vitrine::ui
