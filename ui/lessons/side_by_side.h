#pragma once

#include "ui/lessons/guide.h"

#include <QWidget>

class QBoxLayout;

namespace vitrine::ui {

class OtherRun;
class RunHeading;

/// Holds the window's pages. In a lesson with a cause and a cure, it heads them with their run's figures,
/// and can show the other run beside them. The cause is always on the left.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    /// It takes `pages`.
    SideBySide(Session& session, Guide& guide, QWidget* pages);

    /// `page` is the one of `scenario::pageNames` that `pages` shows, or empty.
    void present(const std::string& page, bool both);

private:
    Session& session_;
    Guide& guide_;
    RunHeading* heading_;
    QWidget* beside_;
    RunHeading* otherHeading_;
    /// Null until it is first shown, and once its lesson is closed.
    OtherRun* other_ = nullptr;
};

} // namespace vitrine::ui
