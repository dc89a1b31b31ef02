#pragma once

#include "ui/model/wording.h"

namespace vitrine::ui {

enum class NodeFault : uint8_t { Kill, Stop, Freeze, PowerCut, Wipe, FullDisk, Isolation };

/// What a fault would do if it struck now, in a few sentences.
class Forecasts {
    Q_DECLARE_TR_FUNCTIONS(Forecasts)

public:
    Forecasts(const cluster::ClusterView& view, cluster::TopicScope scope) : view_(view), scope_(scope) {}

    Status of(NodeFault fault, NodeId node);
    Status ofCut(NodeId from, NodeId to);
    Status ofDelay(NodeId node, std::optional<NodeId> peer, int64_t ms);
    Status ofSlowReplica(NodeId broker, int64_t ms);
    Status ofLostReply(NodeId broker);

private:
    void say(bool holds, Tone tone, const QString& sentence);
    Status said() const { return {lines_.join('\n'), tone_}; }
    void sayLoss(NodeId node);
    void sayDataLoss(NodeId node, bool wiped);
    int countPartitions(const std::function<bool(const cluster::PartitionView&)>& holds) const;
    /// Those that either leads, with the other in sync.
    int countShared(NodeId one, NodeId other) const;

    const cluster::ClusterView& view_;
    cluster::TopicScope scope_;
    QStringList lines_;
    Tone tone_ = Tone::Accent;
};

} // namespace vitrine::ui
