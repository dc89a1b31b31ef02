#include "ui/export/picture.h"

#include "ui/export/svg_canvas.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPainter>

namespace vitrine::ui {

namespace {

QSize sizeOfPicture(const QWidget& page) {
    return page.size() + (2 * QSize(pictureMargin, pictureMargin));
}

void paintPicture(QWidget& page, QPaintDevice& device) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, sizeOfPicture(page)), colors().window);
    page.render(&painter, {pictureMargin, pictureMargin}, {}, QWidget::DrawChildren);
}

} // namespace

QImage imageOf(QWidget& page, int scale) {
    QImage image(sizeOfPicture(page) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintPicture(page, image);
    return image;
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray pictureOf(QWidget& page, PictureFormat format, const QString& title) {
    if (format == PictureFormat::Png) {
        return pngOf(imageOf(page, 2));
    }
    SvgCanvas canvas(sizeOfPicture(page), title);
    paintPicture(page, canvas);
    return canvas.bytes();
}

} // namespace vitrine::ui
