#pragma once

#include "core/control/actions/machine.h"
#include "core/env/env.h"
#include "core/kafka/node/command.h"

namespace vitrine::cluster {

/// One node as seen from outside, through all the processes that it runs in. It keeps the node's state and
/// tells the events about it. Each world adds the process and the disk, in the pure virtual functions.
class ManagedNode {
public:
    using Order = std::variant<node::Command, faults::Change>;

    ManagedNode(Env& env, Machine& machine, NodeId id) : env_(env), machine_(machine), id_(id) {}
    virtual ~ManagedNode() = default;

    NodeId id() const { return id_; }
    /// 0 while it is stopped.
    int64_t pid() const { return process_.pid; }
    StopReason stopReason() const { return process_.stopReason; }
    /// Why its last process crashed, or had to be killed.
    const std::string& failure() const { return life_.failure; }

    bool isVoter() const;
    bool isRunning() const { return process_.state == ProcessState::Running; }
    bool isFrozen() const { return process_.state == ProcessState::Frozen; }
    bool isStopping() const { return stopDeadline_.isActive(); }
    /// It was asked to stop, die, freeze or thaw, and has not yet.
    bool isChanging() const;
    /// It has taken its ports and recovered its logs.
    bool hasStarted() const { return isRunning() && life_.started; }
    /// A broker serves clients; a controller knows who leads.
    bool isReady() const;
    const char* whyNotReady() const;
    bool isActiveController() const { return isRunning() && life_.quorum.active; }

    /// The last that it has reported.
    std::optional<AgeSurvey> takeAgeSurvey() { return std::exchange(life_.ageSurvey, std::nullopt); }

    /// Only for a node that is stopped.
    void start(Cause cause, faults::NodeFaults faults);
    // These three do nothing to a node that is stopped.
    void kill(Cause cause);
    /// Kills it after `patience`.
    void stop(bool handOver, Duration patience);
    void setFrozen(bool frozen);
    /// Fails with `BrokerNotAvailable` if the process has ended, or ends first.
    void perform(Order order, Callback<Result<>> done);

    // The disk of a node that is stopped.
    virtual Result<> dropUnsynced() = 0;
    /// Empties it, but for the directory `kept`.
    virtual Result<> wipe(const std::string& kept) = 0;
    virtual Result<> deleteDisk() = 0;

protected:
    enum class Signal : uint8_t { Freeze, Thaw, Kill };

    /// Makes a process that takes orders, and returns its id.
    virtual Result<int64_t> spawn() = 0;
    /// Runs the node in that process.
    virtual void boot(node::NodeSpec spec) = 0;
    virtual void send(int64_t number, Order order) = 0;
    virtual void signal(Signal kind) = 0;

    // The world calls these with what the process does: from within the four above, or later.
    void onStarted();
    void onReport(NodeReport report);
    void onAnswer(int64_t number, Result<> result);
    void onFrozen(bool frozen);
    /// `cause` is a crash's.
    void onEnded(StopReason reason, Cause cause = {});

    void publish();

    /// A live node adds its memory and its directory.
    ProcessReport process_;

private:
    struct Life {
        bool started = false;
        bool serving = false;
        QuorumReport quorum;
        std::optional<AgeSurvey> ageSurvey;
        bool killed = false;
        /// What the last signal to freeze or thaw asked for, until the process next does either.
        std::optional<bool> wantedFrozen;
        std::string failure;
    };

    void enter(ProcessState state, StopReason reason = StopReason::None);

    Env& env_;
    Machine& machine_;
    NodeId id_;
    Life life_;
    std::map<int64_t, Callback<Result<>>> unanswered_;
    int64_t lastOrder_ = 0;
    Timer stopDeadline_{env_};
    Lifetime lifetime_;
};

} // namespace vitrine::cluster
