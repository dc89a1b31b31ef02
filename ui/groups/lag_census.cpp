#include "ui/groups/lag_census.h"

#include "ui/model/format.h"

namespace vitrine::ui {

LagCensus::LagCensus(Viewer& viewer, Playback& playback)
    : viewer_(viewer), playback_(playback), inquiry_(viewer) {
    connect(&viewer, &Viewer::jumped, this, [this] { group_.clear(); });
}

void LagCensus::follow(const cluster::GroupView& group) {
    // To count them, it would have to download all that the group has yet to read. A share group's
    // backlog is no range of offsets.
    if (!viewer_.capabilities().showsFiles || group.kind == GroupKind::Share) {
        inquiry_.cancel();
        group_.clear();
        last_.reset();
        return;
    }
    if (std::exchange(group_, group.id) != group.id) {
        inquiry_.cancel();
        last_.reset();
    } else if (inquiry_.isBusy() ||
               (viewer_.view().time < nextCount_ &&
                (playback_.simulation() == nullptr || playback_.transport().playing)) ||
               (last_ && last_->offsets == 0 && group.backlog == 0)) {
        return;
    }
    left_.clear();
    running_ = {.offsets = group.backlog};
    pages_ = 0;
    for (const cluster::GroupPartitionView& entry : group.partitions) {
        if (entry.backlog > 0) {
            left_.emplace_back(sourceOf(*viewer_.view().partition(entry.partition)),
                               unreadOf(viewer_.view(), entry));
        }
    }
    countOn();
}

void LagCensus::countOn() {
    if (left_.empty()) {
        last_ = running_;
        nextCount_ = viewer_.view().time + (pages_ * 20);
        Q_EMIT counted();
        return;
    }
    ++pages_;
    inquiry_.read(
        left_.back().first,
        [range = left_.back().second](inspect::Logs& logs) { return inspect::countRecords(logs, range); },
        [this](const Result<inspect::Census>& census) {
            if (!census) {
                return;
            }
            running_.records += census->records;
            running_.markers += census->markers;
            running_.aborted += census->aborted;
            left_.back().second.from = census->next;
            if (census->isLast) {
                left_.pop_back();
            }
            countOn();
        });
}

QString LagCensus::text() const {
    if (!last_) {
        return {};
    }
    const auto [offsets, records, markers, aborted] = *last_;
    const int64_t gaps = offsets - records - markers - aborted;
    const QString rest =
        Format::dotted({markers > 0 ? tr("%Ln marker(s)", nullptr, howMany(markers)) : QString(),
                        aborted > 0 ? tr("%Ln aborted", nullptr, howMany(aborted)) : QString(),
                        gaps > 0 ? tr("%Ln compacted or deleted", nullptr, howMany(gaps)) : QString()});
    return rest.isEmpty() ? tr("all of it is records past the committed offset")
                          : tr("%Ln record(s) to read, besides %1", nullptr, howMany(records)).arg(rest);
}

} // namespace vitrine::ui
