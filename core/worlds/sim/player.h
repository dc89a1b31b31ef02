#pragma once

#include "core/worlds/sim/sim_cluster.h"

namespace vitrine::sim {

/// A simulated run in which time can be turned back. The run is its spec, its seed and its Actions, each
/// placed by the number of steps before it, so going back is playing it again from the start.
class Player {
public:
    /// The world keeps all its events and files in memory.
    static constexpr Duration longestRun = 2h;

    struct Moment {
        uint64_t steps = 0;
        Instant time;

        auto operator<=>(const Moment&) const = default;
    };

    struct TimedAction {
        Moment at;
        cluster::Action action;
    };

    struct Scene {
        cluster::ClusterSpec spec;
        uint64_t seed = 1;
        /// Each is done before the next, and all before the run begins.
        std::vector<cluster::Action> prologue;
        /// The Actions to play on the first branch, from an earlier run of this scene.
        std::vector<TimedAction> actions;
        /// Called four times in each simulated second, also after going back. It may only look.
        std::function<void(Player&)> onTick;
    };

    /// Throws `std::runtime_error` if the prologue fails.
    explicit Player(Scene scene);

    /// `rewind` replaces it.
    SimCluster& cluster() { return *cluster_; }
    Moment now() const;
    Instant start() const { return start_; }
    /// As far as this branch has been played.
    Instant horizon() const { return branches_[branch_].horizon; }
    size_t branch() const { return branch_; }
    size_t branchCount() const { return branches_.size(); }
    /// With the Actions that have led to this moment.
    Scene sceneSoFar() const;

    /// Before the branch's horizon, it starts a new branch. `rewind` drops `done`.
    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done);
    /// Plays on, with this branch's Actions. False if `stop`, which is asked between all steps, ended it
    /// early.
    bool advance(Instant until, const std::function<bool()>& stop);
    /// Back to the start, from where that branch will be played.
    void rewind(size_t branch);

private:
    struct Branch {
        std::vector<TimedAction> actions;
        Instant horizon;
    };

    Scene scene_;
    std::unique_ptr<SimCluster> cluster_;
    /// A deque, since a callback may add a branch while `advance` holds a reference to another.
    std::deque<Branch> branches_{1};
    size_t branch_ = 0;
    size_t nextAction_ = 0;
    Instant start_;
    Instant nextTick_;
};

} // namespace vitrine::sim
