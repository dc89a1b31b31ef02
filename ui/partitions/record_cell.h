#pragma once

#include "core/observe/inspect/records.h"
#include "ui/partitions/offset_axis.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

/// How a stretch of a log is filled, and what is written on it.
struct SpanStyle {
    SpanStyle(RecordSpan::Kind kind, const QColor& epochColor, bool alive);

    QColor color;
    QBrush fill;
    QPen outline;
    QColor ink;
};

/// What sets a cell apart from a plain record's.
enum class CellMark : uint8_t { Pending, Diverged, Open, Aborted, Commit, Abort, Tombstone, Gap };

/// One offset in a lane. Each kind of record has a shape of its own.
struct RecordCell {
    QRectF area;
    RecordSpan::Kind kind = RecordSpan::Kind::Committed;
    /// Null until it has been read, and for a gap.
    const inspect::StoredRecord* record = nullptr;
    bool isGap = false;
    bool isOpen = false;

    std::optional<CellMark> mark() const;
    void paint(Painter& painter, const SpanStyle& style) const;

private:
    void paintContent(Painter& painter, const QColor& ink) const;
};

} // namespace vitrine::ui
