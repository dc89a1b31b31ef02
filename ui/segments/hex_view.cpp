#include "ui/segments/hex_view.h"

#include "core/kafka/protocol/record_batch.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace vitrine::ui {

namespace {

constexpr int addressWidth = 70;
constexpr int bytePitch = 22;
constexpr int letterPitch = 7;
constexpr int hexRowPitch = 22;

} // namespace

HexView::HexView() {
    setObjectName("hex");
    setAccessibleName(tr("Bytes"));
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
}

void HexView::fit(int room) {
    const auto widthFor = [](int columns, int pitch) { return addressWidth + (columns * pitch) + 20; };
    columns_ = room >= widthFor(16, bytePitch + letterPitch) ? 16 : 8;
    hasLetters_ = room >= widthFor(8, bytePitch + letterPitch);
    setFixedWidth(widthFor(static_cast<int>(columns_), bytePitch + (hasLetters_ ? letterPitch : 0)));
}

void HexView::present(std::shared_ptr<const inspect::Anatomy> anatomy, int64_t position, size_t lit) {
    anatomy_ = anatomy && lit < anatomy->parts.size() ? std::move(anatomy) : nullptr;
    position_ = position;
    lit_ = lit;
    const ByteView spoken =
        anatomy_ ? bytes().substr(litPart().start, std::min<size_t>(litPart().length, 64)) : "";
    setAccessibleDescription(QByteArrayView(spoken).toByteArray().toHex(' '));
    reveal();
    viewport()->update();
}

ByteView HexView::bytes() const {
    return !anatomy_ ? ByteView() : litPart().isUnpacked ? anatomy_->unpacked : ByteView(anatomy_->bytes);
}

void HexView::reveal() {
    const int rows = std::max(1, viewport()->height() / hexRowPitch);
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, static_cast<int>((bytes().size() + columns_ - 1) / columns_) - rows));
    bar->setPageStep(rows);
    if (const auto [from, to] = inSight();
        anatomy_ && (litPart().start + litPart().length <= from || litPart().start >= to)) {
        bar->setValue(static_cast<int>(litPart().start / columns_) - (rows / 3));
    }
}

std::pair<size_t, size_t> HexView::inSight() const {
    const size_t from = static_cast<size_t>(verticalScrollBar()->value()) * columns_;
    return {from, std::min(bytes().size(),
                           from + (static_cast<size_t>(verticalScrollBar()->pageStep()) * columns_))};
}

QRectF HexView::byteRect(size_t byte) const {
    const int line = static_cast<int>(byte / columns_) - verticalScrollBar()->value();
    return QRect(addressWidth + (static_cast<int>(byte % columns_) * bytePitch), line * hexRowPitch,
                 bytePitch, hexRowPitch);
}

QRectF HexView::letterRect(size_t byte) const {
    const size_t left = addressWidth + (columns_ * bytePitch) + 8 + (byte % columns_ * letterPitch);
    return {static_cast<double>(left), byteRect(byte).top(), letterPitch, hexRowPitch};
}

void HexView::paintTile(Painter& painter, const inspect::Part& part, const QColor& color) const {
    const auto [from, to] = inSight();
    const size_t end = std::min(to, part.start + part.length);
    for (size_t first = std::max(from, part.start); first < end; first += columns_ - (first % columns_)) {
        const size_t last = std::min(end, first + columns_ - (first % columns_)) - 1;
        painter.box((byteRect(first) | byteRect(last)).adjusted(1, 1, -1, -1), 4, color);
    }
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    if (!anatomy_) {
        return;
    }
    Painter painter(viewport());
    const std::vector<inspect::Part>& parts = anatomy_->parts;
    const inspect::Part& lit = litPart();
    for (size_t index = 0; index < parts.size(); ++index) {
        const inspect::Part& part = parts[index];
        const bool isGroup =
            index + 1 < parts.size() && parts[index + 1].depth > part.depth && !parts[index + 1].isBits;
        if (part.isUnpacked == lit.isUnpacked && !part.isBits && !isGroup) {
            paintTile(painter, part, faded(toneOf(part), 0.17));
        }
    }
    paintTile(painter, lit, lit.isFaulty ? colors().bad : colors().warning);
    const auto [from, to] = inSight();
    for (size_t byte = from; byte < to; ++byte) {
        const auto value = static_cast<uint8_t>(bytes()[byte]);
        const bool isLit = byte >= lit.start && byte - lit.start < lit.length;
        const bool isLetter = value >= ' ' && value <= '~';
        if (byte % columns_ == 0) {
            painter.text(QRectF(0, byteRect(byte).top(), addressWidth - 4, hexRowPitch),
                         QString::number((lit.isUnpacked ? 0 : position_) + static_cast<int64_t>(byte)),
                         mono(11), colors().muted, Qt::AlignRight);
        }
        painter.text(byteRect(byte), QString("%1").arg(value, 2, 16, QChar('0')), mono(12),
                     isLit        ? colors().panel
                     : value == 0 ? colors().muted
                                  : colors().text,
                     Qt::AlignHCenter);
        if (hasLetters_) {
            painter.text(letterRect(byte).adjusted(-1, 0, 1, 0), isLetter ? QChar(value) : QChar(u'·'),
                         mono(11),
                         isLit      ? colors().warning
                         : isLetter ? colors().muted
                                    : colors().faint,
                         Qt::AlignHCenter);
        }
    }
}

QColor HexView::toneOf(const inspect::Part& part) {
    const bool isHeader = !part.isUnpacked && part.start < protocol::BatchView::headerSize;
    return part.isFaulty    ? colors().bad
           : isHeader       ? colors().accent
           : part.isContent ? colors().good
                            : colors().muted;
}

void HexView::mousePressEvent(QMouseEvent* event) {
    const auto [from, to] = inSight();
    for (size_t byte = from; byte < to; ++byte) {
        if (byteRect(byte).contains(event->position()) || letterRect(byte).contains(event->position())) {
            Q_EMIT partChosen(anatomy_->partAt(byte, litPart().isUnpacked).value_or(lit_));
            return;
        }
    }
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    reveal();
}

} // namespace vitrine::ui
