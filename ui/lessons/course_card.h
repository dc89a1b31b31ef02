#pragma once

#include <QAbstractButton>

namespace vitrine::ui {

/// A lesson or an incident in a list. It is checked once that is finished.
class CourseCard final : public QAbstractButton {
public:
    /// `name` is its object name.
    CourseCard(const std::string& name, int number, const QString& title, const QString& summary);

    /// A few words at its right, such as how long it takes.
    void setNote(const QString& note);

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    QString note_;
};

} // namespace vitrine::ui
