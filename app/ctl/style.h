#pragma once

#include "app/ctl/scenario.h"
#include "app/ctl/sim.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/store/checkpoints.h"

namespace vitrine::ctl {

struct Status {
    std::shared_ptr<const cluster::ClusterView> view;
    std::string directory;
    int64_t supervisorPid = 0;
};

inline constexpr std::string_view assignNote =
    "Consumers that use assign() are not moved: restart them to make them read from the new offsets.";

/// How results are written on standard output: for people, or as JSON. Each text ends its last line.
class Style {
public:
    virtual ~Style() = default;

    virtual std::string status(const Status& status) const = 0;
    /// The result of an action, which `sentence` sums up.
    virtual std::string done(const Status& status, std::string_view sentence) const = 0;
    virtual std::string rewound(const cluster::actions::Rewind& rewind,
                                const cluster::Outcome& outcome) const = 0;
    /// Empty for one that is left out unless `all` are wanted.
    virtual std::string event(const Event& event, bool all) const = 0;

    virtual std::string topics(const cluster::ClusterView& view, bool internalToo) const = 0;
    virtual std::string topic(const cluster::ClusterView& view, const cluster::TopicView& topic) const = 0;
    virtual std::string groups(const cluster::ClusterView& view) const = 0;
    virtual std::string group(const cluster::ClusterView& view, const cluster::GroupView& group) const = 0;
    virtual std::string produced(const std::string& topic, size_t count) const = 0;
    virtual std::string checkpoints(const std::vector<live::checkpoints::Summary>& all) const = 0;
    virtual std::string simulated(const Campaign& all) const = 0;
    virtual std::string course(const std::string& language) const = 0;
    virtual std::string performed(const Performance& all, const std::string& language) const = 0;
    virtual std::string stopped(const std::string& directory, bool wasRunning) const = 0;
    virtual std::string deleted(const std::string& directory, bool existed) const = 0;
    /// What goes to standard output, while the message itself goes to standard error.
    virtual std::string failure(std::string_view kind, std::string_view message) const = 0;
};

const Style& textStyle();
const Style& jsonStyle();

/// With its control characters spelled out, so that users' text cannot steer a terminal.
std::string printable(std::string_view text);

// The words that both styles use.
std::string_view nameOf(cluster::ProcessState state);
std::string_view nameOf(QuorumRole role);
std::string_view nameOf(GroupKind kind);
std::string_view stateOf(const cluster::GroupView& group);
std::string_view nameOf(Timing timing);
std::string_view nameOf(workload::AppState state);
/// As `lose-reply --of` takes it.
std::string_view nameOf(const faults::LostReplies& replies);
std::vector<std::string_view> rolesOf(const cluster::NodeView& node);
/// A broker's port for clients, or else the controller's.
uint16_t portOf(const cluster::NodeView& node);
std::vector<NodeId> replicasOf(const cluster::PartitionView& partition);

} // namespace vitrine::ctl
