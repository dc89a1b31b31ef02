#pragma once

#include <QImage>
#include <QWidget>

namespace vitrine::ui {

/// A picture has this much of the window's colour around its page.
constexpr int pictureMargin = 12;

enum class PictureFormat : uint8_t { Png, Svg };

/// With `scale` pixels for each of the screen's.
QImage imageOf(QWidget& page, int scale);
QByteArray pngOf(const QImage& image);
/// The file's bytes. A PNG has twice the page's size.
QByteArray pictureOf(QWidget& page, PictureFormat format, const QString& title);

} // namespace vitrine::ui
