#pragma once

#include <QGraphicsView>

namespace vitrine::ui {

/// Shows a widget larger, for an audience. It is drawn at that size, and so stays sharp.
class Magnifier : public QGraphicsView {
public:
    /// It takes `content`, and magnifies it as far as leaves it `least` of room, up to `maxZoom`.
    Magnifier(QWidget* content, QSize least);

    /// Gives the content back, without a parent.
    QWidget* release();
    double zoom() const { return transform().m11(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr double maxZoom = 4;

    QGraphicsProxyWidget* proxy_;
    QSizeF least_;
};

} // namespace vitrine::ui
