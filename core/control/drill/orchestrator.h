#pragma once

#include "core/control/drill/habits.h"

#include <map>

namespace vitrine::drill {

/// Ends a drill that cannot judge its program.
struct Problem : std::runtime_error {
    explicit Problem(Phrase why, std::string output = {})
        : std::runtime_error(cluster::toText(why)), why(std::move(why)), output(std::move(output)) {}

    static Problem ofCluster(const Error& error) {
        return Problem(cluster::phrase("Events", "The drill's cluster failed: %1").with(error.text()));
    }

    Phrase why;
    /// What to show instead of the program's output.
    std::string output;
};

/// Keeps the program running, and clears up after an instance that is gone, so that nobody waits for a
/// timeout. The first instance is restarted when it exits, unless it is left alone.
class Orchestrator {
public:
    static constexpr int first = 1;
    static constexpr int second = 2;

    explicit Orchestrator(Stage& stage) : stage_(stage) {}

    /// Notices exits, restarts, and aborts what blocks a successor. Call it with each look at the cluster.
    void tend(const std::shared_ptr<const cluster::ClusterView>& view);

    /// Throws `Problem`.
    void start(int instance);
    /// Until the next `restart`.
    void leaveAlone() { restarts_ = false; }
    void terminate();
    void kill();
    /// Kills what still runs, and starts the first instance.
    void restart();
    /// Ends the sessions of all members. Their open transactions are orphans from now on.
    void expel();

    bool isRunning(int instance) const { return running_.contains(instance); }
    bool isAnyRunning() const { return !running_.empty(); }
    /// By the cluster's clock.
    Timestamp now() const { return clockOffset_ + toMilliseconds(stage_.elapsed()); }

    std::vector<TransactionReport> orphans() const;
    /// A program may resume a transaction after a crash, as Flink does. So call this only when the successor
    /// has shown that it will not.
    void abortOrphans();

    /// Those that the drill did not ask for.
    int64_t exits() const { return exits_; }
    int lastStatus() const { return lastStatus_; }
    /// Of its latest life, or of the one before while that tells more.
    std::string output() const;
    int64_t expulsions() const { return expulsions_; }
    int64_t aborts() const { return aborts_; }
    int64_t transactionTimeoutMs() const { return transactionTimeoutMs_; }

private:
    bool isSuccessorBlocked() const;

    Stage& stage_;
    std::shared_ptr<const cluster::ClusterView> view_;
    std::set<int> running_;
    bool restarts_ = true;
    bool isEnding_ = false;
    std::optional<Duration> restartAt_;
    int64_t clockOffset_ = 0;
    Timestamp expelledAt_ = noTimestamp;
    /// Those that a view may still show, by producer and start.
    std::set<std::pair<ProducerId, Timestamp>> aborted_;
    Duration nextBlockCheck_{};
    bool wasBlocked_ = false;

    int64_t exits_ = 0;
    int lastStatus_ = 0;
    std::string lastOutput_;
    int64_t expulsions_ = 0;
    int64_t aborts_ = 0;
    int64_t transactionTimeoutMs_ = 0;
};

} // namespace vitrine::drill
