#pragma once

#include <QTimer>
#include <QWidget>

namespace vitrine::ui {

/// A dashed ring around the control that a lesson speaks of. It follows the control, and takes no clicks.
class ControlRing : public QWidget {
    Q_OBJECT

public:
    /// The controls are looked for inside `parent`.
    explicit ControlRing(QWidget* parent);

    /// By its object name. Nothing is ringed while that is empty, or no such control is on screen.
    void surround(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QString name_;
    QTimer timer_;
};

} // namespace vitrine::ui
