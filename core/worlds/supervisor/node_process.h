#pragma once

#include "core/kafka/node/command.h"
#include "core/observe/view/fold.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/store/data_directory.h"
#include "core/worlds/supervisor/messages.h"

namespace vitrine::live {

/// One node as its supervisor sees it, through all its lives. Destroying it kills the process.
class NodeProcess {
public:
    class Observer {
    public:
        virtual ~Observer() = default;
        virtual void onEvent(Event event) = 0;
        virtual void onUpdate(cluster::Update update) = 0;
        virtual void onMessage(WireMessage message) = 0;
    };

    /// The process holds `directory` open, so that it stays locked for as long as it could write.
    NodeProcess(LiveEnv& env, Observer& observer, node::NodeSpec spec, const DataDirectory& directory);
    ~NodeProcess();

    const node::NodeSpec& spec() const { return spec_; }
    cluster::ProcessState state() const { return process_.state; }
    cluster::StopReason stopReason() const { return process_.stopReason; }
    int64_t pid() const { return process_.pid; }
    /// Why its last life ended, unless that was asked for.
    const std::string& failure() const { return life_.failure; }

    bool isVoter() const { return spec_.voters.contains(spec_.id); }
    bool isRunning() const { return state() == cluster::ProcessState::Running; }
    bool isStopping() const { return deadline_.isActive(); }
    /// It has taken its ports and recovered its logs.
    bool hasStarted() const { return isRunning() && life_.started; }
    /// A broker serves clients; a controller knows who leads.
    bool isReady() const;
    /// Why it runs and is not ready.
    const char* shortfall() const;
    bool isActiveController() const { return isRunning() && life_.quorum.active; }

    /// These only set things going. The observer hears what comes of them.
    void start(Cause cause, faults::NodeFaults faults);
    void kill(Cause cause);
    /// Kills it after `patience`.
    void stop(bool handOver, Duration patience);
    void setFrozen(bool frozen);
    /// These two hold in this life and the next.
    void setCapturing(bool on);
    void setRules(Gate::Rules rules);
    /// For its next lives.
    void setTiming(Timing timing) { spec_.timing = timing; }
    /// Fails with `BrokerNotAvailable` if the process has ended, or ends first.
    void perform(messages::Command command, Callback<Result<>> done);

    /// To be called on SIGCHLD.
    void checkFrozen();
    void measureMemory();
    /// Tells its new path, if the directory was renamed.
    void checkDirectory();

private:
    struct Life {
        Descriptor errors;
        bool started = false;
        bool serving = false;
        QuorumReport quorum;
        bool killed = false;
        /// The state that SIGSTOP or SIGCONT was last sent for, until it is reached.
        std::optional<cluster::ProcessState> wanted;
        std::string failure;
    };

    void receive(ByteView frame);
    void reap();
    void crash(Cause cause);
    void tell(events::Body event, Cause cause);
    void enter(cluster::ProcessState state, cluster::StopReason reason = cluster::StopReason::None);
    void publish() { observer_.onUpdate(cluster::updates::ProcessChanged{spec_.id, process_}); }

    LiveEnv& env_;
    Observer& observer_;
    node::NodeSpec spec_;
    const DataDirectory& directory_;
    cluster::ProcessReport process_;
    Life life_;
    std::unique_ptr<Link> link_;
    std::map<int64_t, Callback<Result<>>> orders_;
    int64_t lastOrder_ = 0;
    bool capturing_ = false;
    Gate::Rules rules_;
    Timer deadline_{env_};
};

} // namespace vitrine::live
