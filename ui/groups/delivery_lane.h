#pragma once

#include "core/observe/view/view.h"

#include <QRectF>

namespace vitrine::ui {

/// How a share group's records are drawn. `Skipped` were archived without a delivery, and `Unknown` were not
/// reported one by one.
enum class DeliveryLook : uint8_t {
    Waiting,
    Held,
    Returned,
    Accepted,
    Archiving,
    Archived,
    Skipped,
    Unknown
};

DeliveryLook lookOf(const DeliveryRun& run);

/// One record, or neighbours that look alike.
struct DeliveryCell {
    DeliveryRun run;
    DeliveryLook look = DeliveryLook::Waiting;
    QRectF area;

    int64_t count() const { return run.to - run.from; }
    Offset offsetAt(double x) const;
};

/// Where the parts of one share-partition go: what has just left its window, the window, and what waits.
/// Each record has a cell if all of the window's fit. Otherwise each run has one, and none is too thin to
/// see.
struct DeliveryLane {
    /// From this height on, a lane has its name above it and its offsets written out.
    static constexpr double roomyHeight = 104;
    static constexpr double nameWidth = 92;
    static constexpr double lagWidth = 50;

    /// `keep` is a finished offset that should stay in sight.
    DeliveryLane(const cluster::GroupPartitionView& progress, const QRectF& place,
                 std::optional<Offset> keep = {});

    bool isRoomy() const { return area.height() >= roomyHeight; }
    /// Null between the cells.
    const DeliveryCell* cellAt(QPointF point) const;

    QRectF area;
    /// What the cells may fill.
    QRectF track;
    /// Unset until a member has fetched.
    std::optional<Offset> start;
    /// Unset if only the start is known, as on an attached cluster.
    std::optional<Offset> end;
    /// From the start's line to the end's.
    QRectF window;
    /// In the order of their offsets.
    std::vector<DeliveryCell> cells;

private:
    void add(DeliveryCell cell, double width);
    void addPassed(const std::vector<DeliveryCell>& passed, size_t room, double pitch);
    void addRuns(const std::vector<DeliveryCell>& runs, double width, double pitch);
    void addWaiting(Offset from, Offset to, double pitch, bool isEachDrawn);

    /// Where the next cell begins.
    double next_ = 0;
};

} // namespace vitrine::ui
