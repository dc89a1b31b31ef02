#include "ui/groups/delivery_lane.h"

#include <algorithm>
#include <ranges>

namespace vitrine::ui {

namespace {

/// The part of a track that finished records may take, and that of a window which is shared out by count.
constexpr double passedShare = 0.34;
constexpr double countedShare = 0.25;

DeliveryCell cellOfRun(const DeliveryRun& run) {
    return {run, lookOf(run), {}};
}

/// The last `most` records, each by itself.
std::vector<DeliveryCell> oneByOne(const std::vector<DeliveryRun>& runs, size_t most) {
    std::vector<DeliveryCell> cells;
    for (const DeliveryRun& run : std::views::reverse(runs)) {
        for (Offset to = run.to; to > run.from && cells.size() < most; to = to - 1) {
            cells.push_back(cellOfRun(run));
            cells.back().run.from = to - 1;
            cells.back().run.to = to;
        }
    }
    std::ranges::reverse(cells);
    return cells;
}

/// Who accepted a record no longer matters. A block of held ones shows the lock that ends first.
std::vector<DeliveryCell> inBlocks(const std::vector<DeliveryRun>& runs) {
    std::vector<DeliveryCell> cells;
    for (const DeliveryRun& run : runs) {
        const DeliveryCell cell = cellOfRun(run);
        DeliveryRun* last = cells.empty() || cells.back().look != cell.look ? nullptr : &cells.back().run;
        if (last == nullptr || last->to != run.from || last->deliveryCount != run.deliveryCount ||
            (cell.look == DeliveryLook::Held && last->member != run.member)) {
            cells.push_back(cell);
            continue;
        }
        last->to = run.to;
        last->lockedUntil = std::min(last->lockedUntil, run.lockedUntil);
        last->member = last->member == run.member ? run.member : "";
    }
    return cells;
}

/// In cells. What holds the window back needs room for its words, however few records it has.
double leastWidthOf(const DeliveryCell& cell) {
    const bool isOpen = cell.look == DeliveryLook::Held || cell.look == DeliveryLook::Returned ||
                        cell.look == DeliveryLook::Unknown;
    return isOpen ? 1.2 : 0.5;
}

} // namespace

DeliveryLook lookOf(const DeliveryRun& run) {
    switch (run.state) {
    case DeliveryState::Acquired:
        return DeliveryLook::Held;
    case DeliveryState::Acknowledged:
        return DeliveryLook::Accepted;
    case DeliveryState::Archiving:
        return DeliveryLook::Archiving;
    case DeliveryState::Archived:
        return run.deliveryCount > 0 ? DeliveryLook::Archived : DeliveryLook::Skipped;
    case DeliveryState::Available:
        break;
    }
    return run.deliveryCount > 0 ? DeliveryLook::Returned : DeliveryLook::Waiting;
}

Offset DeliveryCell::offsetAt(double x) const {
    const double along = (x - area.left()) / std::max(area.width(), 1.0);
    return run.from +
           std::clamp<int64_t>(static_cast<int64_t>(along * static_cast<double>(count())), 0, count() - 1);
}

DeliveryLane::DeliveryLane(const cluster::GroupPartitionView& progress, const QRectF& place,
                           std::optional<Offset> keep)
    : area(place),
      track(isRoomy() ? area.adjusted(8, 44, -8, -21) : area.adjusted(nameWidth, 3, -lagWidth, -3)),
      start(progress.committed), next_(track.left()) {
    if (!start) {
        return;
    }
    const SharePartitionReport* report = progress.window.get();
    if (report == nullptr || report->end < *start) {
        window = {next_, track.top(), 0, track.height()};
        next_ += 4;
        add({{*start, progress.highWatermark}, DeliveryLook::Unknown, {}}, track.right() - next_);
        return;
    }
    end = report->end;
    const double usual = track.width() < 300 ? 17 : std::clamp(track.width() / 11, 58.0, 78.0);
    const double forWindow = track.width() - (2.4 * usual);
    const auto length = static_cast<double>(*end - *start);
    const bool isReported = report->runs.empty() ? *end == *start : report->runs.back().to == *end;
    const bool fits = isReported && length * usual * 0.9 <= forWindow;
    const double pitch = fits ? std::min(usual, forWindow / std::max(length, 1.0)) : usual;

    // The finished ones keep their share while they can, so that the start's line stands still.
    const double spare = fits ? track.width() - ((length + 1.4) * pitch) : pitch;
    const double wanted =
        std::max(track.width() * passedShare / pitch, keep ? static_cast<double>(*start - *keep) : 0.0);
    const auto room = static_cast<size_t>(std::max(1.0, std::min(wanted, spare / pitch)));
    addPassed(fits ? oneByOne(report->passed, room) : inBlocks(report->passed), room, pitch);

    window = {next_, track.top(), 0, track.height()};
    next_ += length > 0 ? 2 : 0;
    if (fits) {
        for (const DeliveryCell& cell : oneByOne(report->runs, SIZE_MAX)) {
            add(cell, pitch);
        }
    } else {
        std::vector<DeliveryCell> runs = inBlocks(report->runs);
        if (!isReported) {
            runs.push_back({{runs.empty() ? *start : runs.back().run.to, *end}, DeliveryLook::Unknown, {}});
        }
        addRuns(runs, track.right() - next_ - (1.4 * pitch), pitch);
    }
    window.setRight(next_ += length > 0 ? 2 : 0);
    next_ += 2;
    addWaiting(*end, progress.highWatermark, pitch, fits);
}

void DeliveryLane::add(DeliveryCell cell, double width) {
    const double gap = width < 4 ? 0 : width < 24 ? 0.75 : 2.5;
    cell.area = {next_ + gap, track.top(), width - (2 * gap), track.height()};
    next_ += width;
    if (cell.count() > 0) {
        cells.push_back(std::move(cell));
    }
}

void DeliveryLane::addPassed(const std::vector<DeliveryCell>& passed, size_t room, double pitch) {
    for (size_t index = passed.size() - std::min(passed.size(), room); index < passed.size(); ++index) {
        add(passed[index], pitch);
    }
    next_ += 2;
}

void DeliveryLane::addRuns(const std::vector<DeliveryCell>& runs, double width, double pitch) {
    double least = 0;
    double count = 0;
    for (const DeliveryCell& cell : runs) {
        least += leastWidthOf(cell);
        count += static_cast<double>(cell.count());
    }
    const double unit = std::min(pitch, width * (1 - countedShare) / std::max(least, 1.0));
    const double forEach = (width - (unit * least)) / std::max(count, 1.0);
    for (const DeliveryCell& cell : runs) {
        add(cell, (unit * leastWidthOf(cell)) + (forEach * static_cast<double>(cell.count())));
    }
}

// The last cell stands for all that have none.
void DeliveryLane::addWaiting(Offset from, Offset to, double pitch, bool isEachDrawn) {
    const auto slots = static_cast<int64_t>((track.right() - next_) / pitch);
    const int64_t single = !isEachDrawn ? 0 : to - from <= slots ? to - from : slots - 1;
    for (int64_t index = 0; index < single; ++index, from = from + 1) {
        add({{from, from + 1}, DeliveryLook::Waiting, {}}, pitch);
    }
    add({{from, to}, DeliveryLook::Waiting, {}}, track.right() - next_);
}

const DeliveryCell* DeliveryLane::cellAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(cells, [point](const DeliveryCell& cell) { return cell.area.contains(point); });
    return found != cells.end() ? &*found : nullptr;
}

} // namespace vitrine::ui
