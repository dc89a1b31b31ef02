#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"
#include "ui/model/playback.h"

namespace vitrine::ui {

/// Counts what a group's backlog is made of, in the partitions' files, again and again.
class LagCensus : public QObject {
    Q_OBJECT

public:
    struct Count {
        /// The backlog, at the moment that was counted.
        int64_t offsets = 0;
        int64_t records = 0;
        int64_t markers = 0;
        int64_t aborted = 0;
    };

    LagCensus(Viewer& viewer, Playback& playback);

    /// Begins a new count if the last is done, and old enough for what it cost.
    void follow(const cluster::GroupView& group);
    /// Empty until the first count of this group is done.
    QString text() const;

Q_SIGNALS:
    void counted();

private:
    void countOn();

    Viewer& viewer_;
    Playback& playback_;
    Inquiry inquiry_;
    std::string group_;
    std::vector<std::pair<NodeId, inspect::OffsetRange>> left_;
    Count running_;
    std::optional<Count> last_;
    int64_t pages_ = 0;
    Timestamp nextCount_ = 0;
};

} // namespace vitrine::ui
