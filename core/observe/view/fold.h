#pragma once

#include "core/base/bytes.h"
#include "core/observe/view/applications.h"
#include "core/observe/view/view.h"
#include "core/spec/cluster_spec.h"

#include <memory>

namespace vitrine::cluster {
namespace updates {

struct NodeReported {
    NodeId node{};
    NodeReport report;
    VITRINE_FIELDS(NodeReported, node, report)
};

/// A new `pid` is a new life. It must come before that life's first report.
struct ProcessChanged {
    NodeId node{};
    ProcessReport process;
    VITRINE_FIELDS(ProcessChanged, node, process)
};

struct TimingChanged {
    Timing timing = Timing::Fast;
    VITRINE_FIELDS(TimingChanged, timing)
};

/// Brokers were added or removed.
struct Reshaped {
    ClusterSpec spec;
    VITRINE_FIELDS(Reshaped, spec)
};

/// The nodes of a cluster that has no spec.
struct Discovered {
    struct Node {
        std::optional<Endpoint> broker;
        std::optional<Endpoint> controller;
        std::optional<std::string> rack;
        VITRINE_FIELDS(Node, broker, controller, rack)
    };

    std::string clusterId;
    std::map<NodeId, Node> nodes;
    VITRINE_FIELDS(Discovered, clusterId, nodes)
};

/// All nodes are stopped, and have the files of a checkpoint.
struct Restored {
    VITRINE_NO_FIELDS(Restored)
};

struct DemoChanged {
    bool running = false;
    VITRINE_FIELDS(DemoChanged, running)
};

struct FaultsChanged {
    Faults faults;
    VITRINE_FIELDS(FaultsChanged, faults)
};

/// It takes the place of what that broker had still to lose.
struct RepliesToLose {
    NodeId broker{};
    faults::LostReplies replies;
    VITRINE_FIELDS(RepliesToLose, broker, replies)
};

struct ReplyLost {
    NodeId broker{};
    VITRINE_FIELDS(ReplyLost, broker)
};

struct WorkloadChanged {
    workload::Report report;
    VITRINE_FIELDS(WorkloadChanged, report)
};

struct Examined {
    Applications applications;
    VITRINE_FIELDS(Examined, applications)
};

struct CountedDown {
    NodeId node{};
    Countdown countdown;
    VITRINE_FIELDS(CountedDown, node, countdown)
};
/// The fold's only clock, on which rates and lag history depend. Two to ten a second, idle or not.
struct Tick {
    Timestamp time = 0;
    DeliveryTimes delivery;
    VITRINE_FIELDS(Tick, time, delivery)
};

} // namespace updates

using Update =
    std::variant<updates::NodeReported, updates::ProcessChanged, updates::TimingChanged, updates::Reshaped,
                 updates::Restored, updates::DemoChanged, updates::FaultsChanged, updates::WorkloadChanged,
                 updates::CountedDown, updates::Tick, updates::Discovered, updates::RepliesToLose,
                 updates::ReplyLost, updates::Examined>;

struct FoldState;

/// Folds what the nodes report into views. Equal states that take the same updates stay equal,
/// so a watcher that joins needs `save()` once, and then only the updates.
class Fold {
public:
    /// Every node starts as stopped. The spec must have its ports.
    explicit Fold(const ClusterSpec& spec);
    /// Without nodes, until they are `Discovered`.
    Fold();
    /// From what `save` returned. Throws `DecodeError`.
    static Fold restore(ByteView saved);
    Fold(Fold&&) noexcept;
    Fold& operator=(Fold&&) noexcept;
    ~Fold();

    /// Ignores what is said of an unknown node.
    void apply(Update update);
    Bytes save() const;
    /// Builds a new view, at a cost that grows with the number of partitions.
    std::shared_ptr<const ClusterView> view(std::optional<Attachment> attachment = {}) const;

private:
    explicit Fold(std::unique_ptr<FoldState> state);

    std::unique_ptr<FoldState> state_;
};

} // namespace vitrine::cluster
