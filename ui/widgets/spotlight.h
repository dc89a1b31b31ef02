#pragma once

#include <QPainterPath>
#include <QTimer>
#include <QWidget>

#include <vector>

namespace vitrine::ui {

class SessionWidget;

/// Lies over a page, keeps its subject in view, outlines it and dims the rest. It takes no clicks, and goes
/// out once the user clicks or scrolls on the page.
class Spotlight : public QWidget {
    Q_OBJECT

public:
    /// A widget with this property set is never dimmed.
    static constexpr const char* exempt = "isExemptFromDimming";

    explicit Spotlight(SessionWidget& page);

    /// Looks again where the subject is, once the layouts have caught up.
    void followSoon() { soon_.start(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Holes {
        std::vector<QRectF> outlined;
        std::vector<QRectF> plain;
        QSize page;
        bool operator==(const Holes&) const = default;
    };

    void follow();
    /// Whether they have moved.
    bool findHoles();

    SessionWidget& page_;
    QTimer soon_;
    Holes holes_;
    QPainterPath veil_;
    QPainterPath outline_;
};

} // namespace vitrine::ui
