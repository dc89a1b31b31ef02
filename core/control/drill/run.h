#pragma once

#include "core/control/drill/feeder.h"
#include "core/control/drill/orchestrator.h"

#include <functional>

namespace vitrine::drill {

/// The calm round, a strike, or a combination of them: from its first input until the program has caught up.
struct Round {
    std::string name;
    Timestamp startedAt = 0;
    /// Its first input in the audit.
    size_t firstInput = 0;
    /// Its place among the verdict's strikes.
    std::optional<size_t> strike;
    std::vector<Phrase> steps;
    /// The program committed unfinished records before the strike gave it any cause.
    bool committedEarly = false;
    /// Its share group archived records, which it had rejected or had been given too often.
    bool rejected = false;
    bool exhausted = false;
};

/// One drill under way: what it knows, and the moves that its strikes are made of.
class Run {
public:
    /// Whether input flows during a wait.
    enum class Flow : uint8_t { Off, Steady, Full };
    using Condition = std::function<bool()>;

    /// The topics exist.
    Run(const Terms& terms, Stage& stage, Verdict& verdict);

    const Terms& terms;
    Stage& stage;
    Verdict& verdict;
    Random random;
    Audit audit;
    Feeder feeder;
    Orchestrator program;
    Habits habits;
    Pace pace;
    std::vector<Round> rounds;

    const cluster::ClusterView& view() const { return *view_; }
    /// Takes in what has happened.
    void look();
    /// As the brokers see the program now. It adds to the habits.
    cluster::Applications diagnose();
    /// Throws `Problem` if the cluster refuses.
    void perform(const cluster::Action& action);
    void show();

    void beginRound(std::string name, std::optional<size_t> strike = {});
    /// Adds a step to this round's story.
    void tell(Phrase step);
    /// Once, however often it is said.
    void note(Phrase note);

    /// False if the condition does not hold within the limit.
    bool await(const Condition& condition, Duration limit, Flow flow = Flow::Off);
    void pause(Duration length, Flow flow = Flow::Off);
    /// False if the program makes no progress for that long first.
    bool awaitWhileBusy(const Condition& condition, Duration patience, Flow flow = Flow::Off);
    /// Whether it has neither written nor committed for that long. Writes that bring no input further count
    /// only for a while, or a program that repeats itself would be waited for without end.
    bool isQuietFor(Duration length) const;
    void resetQuiet();

    void feedWave();
    /// How many inputs may wait for their output before a flow pauses.
    size_t window = 0;
    /// This round's inputs that have no output.
    std::vector<const Audit::Input*> awaited() const;
    /// Those of them that the program has committed past.
    std::vector<const Audit::Input*> abandoned() const;
    /// Whether the program will not come back to it: it has committed past it, or if it keeps its position
    /// elsewhere, has gone on to later ones.
    bool isPassed(const Audit::Input& input) const;
    /// Whether that holds for all that are awaited.
    bool hasPassedAll() const;

    /// One at a time, until `heal`.
    void arm(const rpc::RequestFault& fault);
    int64_t fired() const;
    /// Null if the fault holds none.
    const cluster::HeldRequest* held() const;
    /// Ends a hold, and no other fault.
    void release();
    void heal();

    /// Throws `Problem`, with the output command's latest failure as the argument of `why`.
    [[noreturn]] void blameOutputCommand(const Phrase& why) const;
    /// Why the output command failed the last time, if it did.
    std::optional<Error> listingError;
    /// When the latest run that succeeded began.
    std::optional<Duration> listedAt;

private:
    void noteProgress();
    void noteWindows();
    void forgetFault();
    void keepFlowing(Flow flow);
    const rpc::ArmedFault* armed() const;

    std::shared_ptr<const cluster::ClusterView> view_;
    std::map<TopicPartition, DeliveryCounts> deliveries_;
    int64_t lastFault_ = 0;
    bool isArmed_ = false;
    Duration fedAt_{};
    Duration shownAt_{};
    int64_t advance_ = 0;
    int64_t stir_ = 0;
    Duration advancedAt_{};
    Duration stirredAt_{};
};

/// Starts the program, and waits for its first outputs. Throws `Problem` as soon as it is clear that none
/// will come.
void warmUp(Run& run);
/// Lets input flow without a fault, and measures the pace.
void measure(Run& run);
/// Waits until the program has caught up. False if it is stuck.
bool settle(Run& run);
/// Sends SIGTERM to all instances, and kills those that outlast their grace.
void stopProgram(Run& run);
/// Does that, and starts one fresh instance.
void redeploy(Run& run);
/// Gives a program that is not stuck every chance to write what is missing, ends it, and reads all its
/// output.
void close(Run& run, Duration quiet, bool isStuck);

} // namespace vitrine::drill
