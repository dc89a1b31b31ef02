#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"
#include "ui/model/selector.h"
#include "ui/model/wording.h"
#include "ui/partitions/offset_axis.h"
#include "ui/partitions/record_cell.h"
#include "ui/partitions/subject_finder.h"
#include "ui/theme/painter.h"

#include <QWidget>
#include <set>

namespace vitrine::ui {

/// Kafka's name for the segment that begins at `baseOffset`.
QString segmentFileName(Offset baseOffset);

/// One partition's replicas on one offset axis, and under them where each group has committed.
/// replica_lanes.cpp gathers what it shows, lanes_painting.cpp draws it, lanes_input.cpp takes mouse and
/// keys, and lanes_pointing.cpp finds what a lesson speaks of.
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

    /// The partition must be in the view that is shown. It zooms to the subject, until the user moves away.
    void present(const TopicPartition& name, LaneSubject subject);
    /// Where the subject is drawn.
    std::vector<QRectF> spots() const;
    /// The names and the numbers that the subject cannot be read without.
    std::vector<QRectF> context() const;
    /// The height below which it leaves things out.
    int easyHeight() const { return heightFor(easyPitch, true); }
    /// Comes as near to that height as it can with all its lanes.
    void fit(int room);
    /// Those that it has drawn of this partition so far, so that a legend does not flicker.
    const std::set<CellMark>& marks() const { return marks_; }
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
    void segmentChosen(vitrine::NodeId broker, qint64 base);
    void marksChanged();
    /// The user has zoomed, scrolled or picked while it had a subject.
    void movedAway();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr int gutter = 124;
    static constexpr int easyPitch = 56;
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
        /// `committed` is then the start of its window.
        bool isOfShareGroup = false;
    };

    struct Window {
        Offset from{};
        int64_t length = 0;
        bool followsEnd = false;
    };

    /// A line through all lanes, with its label above them.
    struct Boundary {
        QString text;
        double x = 0;
        QPen line;
        QColor ink;
        bool isStrong = false;
        /// Empty if there is no room for it.
        QRectF label;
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
    void gatherMarks();
    void readCells();
    int heightFor(int pitch, bool withGroups) const;
    double axisEnd() const;
    QRectF stripOf(const QRectF& lane) const;
    RecordCell cellAt(const Lane& lane, Offset offset) const;
    void showWindow(Offset from, int64_t length);
    void describe();
    const Cells* cellsOf(NodeId broker) const;
    std::optional<Pick> pickAt(QPoint position) const;
    void movePick(int64_t records, int lanes);
    /// The base of the segment whose name is there, and its broker.
    std::optional<Pick> segmentAt(QPoint position) const;

    const Lane* pointedLane() const;
    std::optional<std::pair<Offset, Offset>> pointedSegment() const;
    std::optional<Window> windowForSubject() const;
    void aim();
    void moveAway();
    std::vector<QRectF> recordSpots(const OffsetAxis& axis, const QRectF& lane) const;
    QRectF markerSpot(const OffsetAxis& axis) const;

    QColor epochColor(LeaderEpoch epoch) const;
    Marker shownMarker(size_t index) const;
    static QString labelOf(const Marker& marker);
    /// The subject comes first, if it is one.
    std::vector<Boundary> boundaries(const OffsetAxis& axis) const;
    void paintCaption(Painter& painter) const;
    void paintScale(Painter& painter, const OffsetAxis& axis) const;
    void paintLane(Painter& painter, const OffsetAxis& axis, size_t index) const;
    void paintSegments(Painter& painter, const OffsetAxis& axis, const ReplicaReport& report,
                       const QRectF& lane) const;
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
    int lanePitch_ = easyPitch;
    Offset start_{};
    Offset end_{};
    Offset logStart_{};
    Offset highWatermark_{};
    Offset lastStableOffset_{};
    /// Without one, the whole log is shown.
    std::optional<Window> window_;
    std::optional<Pick> pick_;
    std::optional<Drag> drag_;
    std::set<CellMark> marks_;
    LaneSubject subject_;
    /// Whether the subject chose the window, and not the user.
    bool isAimed_ = false;
};

} // namespace vitrine::ui
