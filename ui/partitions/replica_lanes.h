#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"
#include "ui/model/selector.h"
#include "ui/model/wording.h"
#include "ui/partitions/offset_axis.h"
#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// Kafka's name for the segment that begins at `baseOffset`.
QString segmentFileName(Offset baseOffset);

/// One partition's replicas on one offset axis, and under them where each group has committed.
/// replica_lanes.cpp gathers what it shows, lanes_painting.cpp draws it, and lanes_input.cpp takes mouse and
/// keys.
class ReplicaLanes : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxGroups = 8;

    struct Pick {
        NodeId broker{};
        Offset offset{};
        bool operator==(const Pick&) const = default;
    };

    ReplicaLanes(Viewer& viewer, Selector& selector);

    /// The partition must be in the view that is shown. A taller page gets taller lanes.
    void present(const TopicPartition& name, int pageHeight);
    /// Shows `factor` times as many offsets, and keeps `around` in its place. Without that, the picked record
    /// or else the end.
    void zoom(double factor, std::optional<Offset> around = {});
    void showAll();
    void pick(std::optional<Pick> pick);

    OffsetAxis axis() const;
    QRectF laneRect(size_t index) const;
    QRectF markerRect(size_t index) const;

Q_SIGNALS:
    void picked(std::optional<vitrine::ui::ReplicaLanes::Pick> pick);
    void markerDropped(const std::string& group, qint64 offset);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int gutter = 116;
    static constexpr int top = 46;

    struct Lane {
        NodeId broker{};
        ReplicaState state = ReplicaState::Offline;
        Status status;
        std::shared_ptr<const ReplicaReport> report;
        std::vector<RecordSpan> spans;
        /// What has just happened to its log.
        EventPtr news;
    };

    /// The records of a lane's cells, read from its broker's files.
    struct Cells {
        explicit Cells(Viewer& viewer) : inquiry(viewer) {}

        /// Null for a gap, and outside `known`.
        const inspect::StoredRecord* at(Offset offset) const;
        bool isGap(Offset offset) const {
            return offset >= known.from && offset < known.to && at(offset) == nullptr;
        }

        Inquiry inquiry;
        /// The range, and the log's size then, which compaction and truncation change.
        std::optional<std::pair<inspect::OffsetRange, int64_t>> asked;
        inspect::OffsetRange known{.to = Offset{}};
        std::vector<inspect::StoredRecord> records;
    };

    struct Marker {
        std::string group;
        Offset committed{};
        int64_t lag = 0;
        /// The whole group's, as on the other pages.
        Tone tone = Tone::Good;
    };

    struct Window {
        Offset from{};
        int64_t length = 0;
        bool followsEnd = false;
    };

    struct Drag {
        QPoint start;
        /// A marker's group. Without one, the axis is dragged.
        std::optional<std::string> group;
        Offset windowStart{};
        bool hasMoved = false;
        Offset at{};
    };

    void gatherLanes(const cluster::PartitionView& partition);
    void gatherNews();
    void gatherMarkers();
    void readCells();
    void showWindow(Offset from, int64_t length);
    void describe();
    const Cells* cellsOf(NodeId broker) const;
    std::optional<Pick> pickAt(QPoint position) const;
    void movePick(int64_t records, int lanes);

    QColor epochColor(LeaderEpoch epoch) const;
    Marker shownMarker(size_t index) const;
    static QString labelOf(const Marker& marker);
    void paintScale(Painter& painter, const OffsetAxis& axis) const;
    void paintLane(Painter& painter, const OffsetAxis& axis, size_t index) const;
    static void paintSegments(Painter& painter, const OffsetAxis& axis, const ReplicaReport& report,
                              const QRectF& lane);
    void paintSpan(Painter& painter, const OffsetAxis& axis, const Lane& lane, const RecordSpan& span,
                   const QRectF& strip) const;
    void paintEnd(Painter& painter, const OffsetAxis& axis, const Lane& lane, const QRectF& strip) const;
    static void paintNews(Painter& painter, const OffsetAxis& axis, const Event& news, const QRectF& lane);
    void paintBoundaries(Painter& painter, const OffsetAxis& axis) const;
    void paintMarkers(Painter& painter, const OffsetAxis& axis) const;

    Viewer& viewer_;
    Selector& selector_;
    TopicPartition name_;
    std::vector<Lane> lanes_;
    std::map<NodeId, Cells> cells_;
    std::vector<Marker> markers_;
    std::vector<EpochStart> epochs_;
    int lanePitch_ = 0;
    Offset start_{};
    Offset end_{};
    Offset logStart_{};
    Offset highWatermark_{};
    Offset lastStableOffset_{};
    /// Without one, the whole log is shown.
    std::optional<Window> window_;
    std::optional<Pick> pick_;
    std::optional<Drag> drag_;
};

} // namespace vitrine::ui
