#include "ui/shell/magnifier.h"

#include <QGraphicsProxyWidget>

namespace vitrine::ui {

Magnifier::Magnifier(QWidget* content, QSize least) : proxy_(new QGraphicsProxyWidget), least_(least) {
    setObjectName("magnifier");
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    content->setParent(nullptr);
    proxy_->setWidget(content);
    scene()->addItem(proxy_);
    proxy_->setPos(0, 0);
    content->show();
}

QWidget* Magnifier::release() {
    QWidget* content = proxy_->widget();
    content->hide();
    proxy_->setWidget(nullptr);
    return content;
}

void Magnifier::resizeEvent(QResizeEvent* /*event*/) {
    const double scale =
        std::clamp(std::min(width() / least_.width(), height() / least_.height()), 1.0, maxZoom);
    setTransform(QTransform::fromScale(scale, scale));
    proxy_->resize(QSizeF(size()) / scale);
    setSceneRect(proxy_->geometry());
}

} // namespace vitrine::ui
