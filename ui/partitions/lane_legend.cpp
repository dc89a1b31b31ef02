#include "ui/partitions/lane_legend.h"

namespace vitrine::ui {

void LaneLegend::explain(const std::set<CellMark>& marks) {
    const auto stripes = [](Painter& painter, const QRectF& area) {
        for (double left = area.left(); const QColor& color : colors().epochs) {
            painter.box(QRectF(std::exchange(left, left + 8), area.top(), 7, area.height()), 2, color);
        }
    };
    std::vector<Entry> entries{
        {tr("records, by leader epoch"), stripes,
         tr("Each leader’s term has a colour. A narrow cell shows the end of its record’s key."), 23},
        entryFor(CellMark::Pending)};
    for (const CellMark mark : marks) {
        if (mark != CellMark::Pending) {
            entries.push_back(entryFor(mark));
        }
    }
    present(std::move(entries));
}

Legend::Entry LaneLegend::entryFor(CellMark mark) {
    // A real cell draws the swatch, so the two cannot differ.
    const auto cell = [mark](Painter& painter, const QRectF& area) {
        using enum inspect::RecordKind;
        const inspect::StoredRecord record{.value = mark == CellMark::Tombstone ? std::nullopt
                                                                                : std::optional<Bytes>(""),
                                           .kind = mark == CellMark::Aborted  ? Aborted
                                                   : mark == CellMark::Commit ? CommitMarker
                                                   : mark == CellMark::Abort  ? AbortMarker
                                                                              : Plain};
        const auto kind = mark == CellMark::Pending    ? RecordSpan::Kind::Pending
                          : mark == CellMark::Diverged ? RecordSpan::Kind::Diverged
                                                       : RecordSpan::Kind::Committed;
        RecordCell{area.adjusted(0, mark == CellMark::Open ? 4 : 0, 0, 0), kind, &record,
                   mark == CellMark::Gap, mark == CellMark::Open}
            .paint(painter, {kind, colors().epochs.front(), true});
    };
    switch (mark) {
    case CellMark::Pending:
        return {tr("not readable yet"), cell,
                tr("It is above the high watermark, so consumers cannot see it yet.")};
    case CellMark::Diverged:
        return {tr("not in the leader’s log"), cell, tr("The replica will truncate it.")};
    case CellMark::Open:
        return {tr("in an open transaction"), cell};
    case CellMark::Aborted:
        return {tr("aborted"), cell};
    case CellMark::Commit:
        return {tr("commit marker"), cell};
    case CellMark::Abort:
        return {tr("abort marker"), cell};
    case CellMark::Tombstone:
        return {tr("tombstone"), cell};
    case CellMark::Gap:
        break;
    }
    return {tr("removed by compaction"), cell};
}

} // namespace vitrine::ui
