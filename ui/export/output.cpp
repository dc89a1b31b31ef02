#include "ui/export/output.h"

namespace vitrine::ui {

Output::Output(const QString& path) : file_(path) {
    if (!file_.open(QIODevice::WriteOnly)) {
        refuse();
    }
}

void Output::finish(const QByteArray& bytes) {
    if (file_.write(bytes) != bytes.size() || !file_.commit()) {
        refuse();
    }
}

void Output::refuse() const {
    throw ExportError(tr("%1 could not be saved: %2").arg(file_.fileName(), file_.errorString()));
}

QString printable(const QString& text) {
    std::u32string points = text.toStdU32String();
    for (char32_t& point : points) {
        const bool isControl =
            QChar::category(point) == QChar::Other_Control && point != '\n' && point != '\t';
        const bool reverses = (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
        if (isControl || reverses || QChar::isNonCharacter(point)) {
            point = QChar::ReplacementCharacter;
        }
    }
    return QString::fromStdU32String(points);
}

} // namespace vitrine::ui
