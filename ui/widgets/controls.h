#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QFrame>
#include <QPushButton>

class QMenu;

namespace vitrine::ui {

class Label;

/// The kinds of button in resources/theme.qss.
enum class Look : uint8_t { Normal, Primary, Danger, Good, Quiet, Page, Choice, Link };

/// `name` is its object name. It takes the focus from the keyboard only, so that a click leaves no ring.
QPushButton* button(const QString& name, const QString& text, Look look = Look::Normal);
/// The same, small enough for a card's heading.
QPushButton* smallButton(const QString& name, const QString& text, Look look = Look::Normal);
void setLook(QPushButton* control, Look look);
/// Makes the button open a new menu.
QMenu* attachMenu(QPushButton* control);
QCheckBox* checkBox(const QString& name, const QString& text, const QString& explanation);

/// Layouts without margins.
QHBoxLayout* row(int spacing, QWidget* parent = nullptr);
QVBoxLayout* column(int spacing, QWidget* parent = nullptr);

/// Lets `content` scroll up and down when it needs more height than there is.
QWidget* scrolling(QWidget* content);

/// A rounded area of a page.
class Panel : public QFrame {
    Q_OBJECT

public:
    /// `meaning` explains the title in a tooltip.
    explicit Panel(const QString& title = {}, const QString& meaning = {});
    /// With `content` as all its body.
    static Panel* around(QWidget* content, const QString& title = {}, const QString& meaning = {});
    QVBoxLayout& body() const { return *body_; }
    /// The row that holds the title, for what goes beside it.
    QHBoxLayout& heading() const { return *heading_; }

private:
    QVBoxLayout* body_;
    QHBoxLayout* heading_;
};

/// A pill of choices, of which one is on.
class Switch : public QFrame {
    Q_OBJECT

public:
    /// A `small` one fits a panel's heading.
    explicit Switch(bool small = false);
    QPushButton* add(const QString& name, const QString& text);
    int current() const { return choices_.checkedId(); }
    void setCurrent(int index) { choices_.button(index)->setChecked(true); }

Q_SIGNALS:
    /// By the user, not by `setCurrent`.
    void chosen(int index);

private:
    QButtonGroup choices_;
};

/// What a page shows while it has nothing to show: why, and what to do.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QString& title, const QString& advice);
    QPushButton* add(const QString& name, const QString& text, Look look = Look::Normal);
    void setAdvice(const QString& advice);

private:
    Label* body_;
    QHBoxLayout* actions_;
};

} // namespace vitrine::ui
