#pragma once

#include "ui/model/session.h"
#include "ui/model/wording.h"
#include "ui/partitions/offset_axis.h"
#include "ui/theme/painter.h"

#include <QWidget>

namespace vitrine::ui {

/// Kafka's name for the segment that begins at `baseOffset`.
QString segmentFileName(Offset baseOffset);

/// One partition's replicas on one offset axis, and under them where each group has committed.
/// A click on a lane selects its broker, and one on a marker its group.
class ReplicaLanes : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxGroups = 8;

    explicit ReplicaLanes(Session& session) : session_(session) {}
    /// The partition must be in the session's view. A taller page gets taller lanes.
    void present(const TopicPartition& name, int pageHeight);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Lane {
        NodeId broker{};
        ReplicaState state = ReplicaState::Offline;
        Status status;
        std::shared_ptr<const ReplicaReport> report;
        std::vector<RecordSpan> spans;
    };

    struct Marker {
        std::string group;
        Offset committed{};
        int64_t lag = 0;
        /// The whole group's, as on the other pages.
        Tone tone = Tone::Good;
    };

    void gatherLanes(const cluster::PartitionView& partition);
    void gatherMarkers(const TopicPartition& name);
    OffsetAxis axis() const;
    QRectF laneRect(size_t index) const;
    QRectF markerLine(size_t index) const;
    QColor epochColor(LeaderEpoch epoch) const;
    void paintScale(Painter& painter, const OffsetAxis& axis) const;
    void paintLane(Painter& painter, const OffsetAxis& axis, size_t index) const;
    void paintSegments(Painter& painter, const OffsetAxis& axis, const ReplicaReport& report,
                       const QRectF& lane) const;
    void paintSpan(Painter& painter, const OffsetAxis& axis, const RecordSpan& span, const QRectF& strip,
                   bool alive) const;
    void paintEnd(Painter& painter, const OffsetAxis& axis, const Lane& lane, const QRectF& strip) const;
    void paintBoundaries(Painter& painter, const OffsetAxis& axis) const;
    void paintMarkers(Painter& painter, const OffsetAxis& axis) const;

    Session& session_;
    std::vector<Lane> lanes_;
    std::vector<Marker> markers_;
    std::vector<EpochStart> epochs_;
    int lanePitch_ = 0;
    Offset start_{};
    Offset end_{};
    Offset logStart_{};
    Offset highWatermark_{};
};

} // namespace vitrine::ui
