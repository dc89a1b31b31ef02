#pragma once

#include <QPointer>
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

    /// Null while there is none.
    const QWidget* control() const { return control_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* findControl() const;
    void place();

    QString name_;
    QPointer<QWidget> control_;
    /// The control and all that holds it, as they were when it was last scrolled to.
    std::vector<QSize> sizes_;
    QTimer timer_;
};

} // namespace vitrine::ui
