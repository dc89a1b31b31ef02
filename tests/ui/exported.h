#pragma once

#include <QFile>
#include <QImage>
#include <QImageReader>
#include <QXmlStreamReader>

namespace vitrine::test {

/// Empty if there is no such file.
inline QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// What its text elements say. Throws unless it is well-formed.
inline QStringList textsOfSvg(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") {
            texts << xml.readElementText();
        }
    }
    return xml.hasError() ? throw std::runtime_error(xml.errorString().toStdString()) : texts;
}

/// The share of the pixels that differ clearly.
inline double shareThatDiffers(const QImage& one, const QImage& other) {
    if (one.size() != other.size() || one.isNull()) {
        return 1;
    }
    double differing = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            differing += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                                     std::abs(qBlue(a) - qBlue(b)) >
                                 60
                             ? 1
                             : 0;
        }
    }
    return differing / one.width() / one.height();
}

/// A GIF, as a decoder that is not ours plays it.
struct PlayedGif {
    explicit PlayedGif(const QString& path) {
        QImageReader reader(path);
        for (QImage frame; reader.read(&frame); frame = {}) {
            frames << frame;
            milliseconds += reader.nextImageDelay();
        }
    }

    QList<QImage> frames;
    int milliseconds = 0;
};

} // namespace vitrine::test
