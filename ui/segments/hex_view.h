#pragma once

#include "core/observe/inspect/anatomy.h"
#include "ui/theme/painter.h"

#include <QAbstractScrollArea>

namespace vitrine::ui {

/// A batch's bytes in hex and as text, each field on a tile of its own.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    /// Lights one part, among the stored or the decompressed bytes, whichever hold it. The stored ones are
    /// numbered from `position`.
    void present(std::shared_ptr<const inspect::Anatomy> anatomy, int64_t position, size_t lit);
    /// In the viewport.
    QRectF byteRect(size_t byte) const;
    /// Shows as many bytes in a row as that width allows, and their text if it fits.
    void fit(int room);
    /// Tells the header, the records' own bookkeeping, their contents and damage apart.
    static QColor toneOf(const inspect::Part& part);

Q_SIGNALS:
    void partChosen(size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const inspect::Part& litPart() const { return anatomy_->parts[lit_]; }
    ByteView bytes() const;

    /// From the first byte in sight to the one after the last.
    std::pair<size_t, size_t> inSight() const;
    QRectF letterRect(size_t byte) const;
    void reveal();
    void paintTile(Painter& painter, const inspect::Part& part, const QColor& color) const;

    std::shared_ptr<const inspect::Anatomy> anatomy_;
    int64_t position_ = 0;
    size_t lit_ = 0;
    size_t columns_ = 8;
    bool hasLetters_ = true;
};

} // namespace vitrine::ui
