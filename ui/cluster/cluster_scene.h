#pragma once

#include "ui/cluster/cluster_layout.h"
#include "ui/model/lag_alerts.h"
#include "ui/model/selector.h"
#include "ui/model/viewer.h"
#include "ui/model/wording.h"

// What the Cluster page shows of one view, as plain values. A card is repainted only when its face changes.

namespace vitrine::ui {

struct Chip {
    int32_t partition = 0;
    ReplicaState state = ReplicaState::Offline;
    std::optional<Offset> logEnd;
    /// Only in a heat map, which has no log ends.
    uint8_t heat = 0;
    bool operator==(const Chip&) const = default;
};

struct ChipRow {
    std::string topic;
    QColor color;
    std::vector<Chip> chips;
    bool operator==(const ChipRow&) const = default;
};

/// A broker or a controller.
struct NodeFace {
    NodeId id{};
    cluster::ProcessState state = cluster::ProcessState::Stopped;
    Status status;
    QString detail;
    std::vector<ChipRow> rows;
    int foldedTopics = 0;
    bool isHeatMap = false;
    bool operator==(const NodeFace&) const = default;
};

/// A producer, a group, or a client that reads without one.
struct TileFace {
    Selection subject;
    QString title;
    Status subtitle;
    QString figure;
    QColor color;
    /// One of the user's own clients, rather than the demo's.
    bool outside = false;
    /// What a group's figure counts.
    QString unit;
    std::vector<cluster::LagSample> lag;
    bool operator==(const TileFace&) const = default;
};

/// Traffic between a tile and one of a broker's rows, which is -1 if it is folded away.
struct Stream {
    size_t tile = 0;
    size_t broker = 0;
    int row = -1;
    QColor color;
    double bytesPerSecond = 0;
};

class ClusterScene {
    Q_DECLARE_TR_FUNCTIONS(ClusterScene)

public:
    static constexpr size_t maxRows = 8;
    static constexpr size_t maxTiles = 12;

    /// With more partitions than this, chips give way to a heat map.
    static constexpr size_t maxChipped = 150;

    /// It shows the topics whose names contain `filter`.
    ClusterScene(const Viewer& viewer, const LagAlerts& alerts, std::string filter);
    ClusterShape shape() const;

    /// Whether there is so much that a filter helps.
    bool isCrowded = false;
    QString quorumCaption;
    QString producersCaption;
    QString consumersCaption;
    std::vector<NodeFace> controllers;
    std::vector<NodeFace> brokers;
    std::vector<TileFace> producers;
    std::vector<TileFace> consumers;
    std::vector<Stream> inbound;
    std::vector<Stream> outbound;

private:
    void addNodes();
    void addChips();
    Status statusOf(const cluster::NodeView& node, Status usual) const;
    void addApps();
    void addGroup(const cluster::GroupView& group);
    void addClient(const cluster::ClientView& client, bool inGroup);
    void addStream(std::vector<Stream>& streams, size_t tile, const cluster::FlowView& flow, double rate);
    static QString captionFor(const QString& title, size_t count);

    const Viewer& viewer_;
    const LagAlerts& alerts_;
    const cluster::ClusterView& view_;
    std::string filter_;
    bool hasTopics_ = false;
};

} // namespace vitrine::ui
