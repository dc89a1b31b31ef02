#pragma once

#include "core/worlds/sim/staged_incident.h"

#include <QObject>

#include <mutex>
#include <thread>

namespace vitrine::ui {

class Coursework;
class Guide;
struct Session;

/// Leads through an incident. It must be made after the guide, and destroyed before it.
///
/// The incident is first played out of sight, with its reference cure. The window then gets the same run up
/// to the page, with its causes hidden, and a judge watches what the learner makes of it.
class OnCall : public QObject {
    Q_OBJECT

public:
    /// While it is `Replaying`, the guide has the window. Closing the guide returns to the verdict.
    enum class Phase : uint8_t { Closed, Preparing, Solving, Judged, Replaying };

    OnCall(Session& session, Guide& guide);

    /// Without a seed, it takes a new one.
    void open(const incident::Incident& puzzle, std::optional<uint64_t> seed = {});
    bool isOpen() const { return phase_ != Phase::Closed && phase_ != Phase::Replaying; }
    void close();

    /// The incident's next hint or, once the cause is named, its remedy.
    void showHint();
    /// By its place in the file. Returns whether it is the cause.
    bool name(size_t suspect);
    void giveUp();
    /// The learner's run, or else that of the reference cure.
    void replay(bool own);

    Phase phase() const { return phase_; }
    Coursework& coursework() const;
    /// From `Solving` on.
    const sim::StagedIncident& staged() const { return *staged_; }
    const incident::Standing& standing() const { return hearing_.standing; }
    /// How many hints were read.
    size_t hints() const { return hints_; }
    bool hasReadRemedy() const { return hasReadRemedy_; }
    /// The suspects that the learner has named, in order.
    const std::vector<size_t>& named() const { return named_; }
    bool hasNamedCause() const { return !named_.empty() && named_.back() == staged_->played().culprit; }

Q_SIGNALS:
    void changed();
    /// One of `scenario::pageNames`.
    void pageWanted(const std::string& page);

private:
    /// What the judge has last said. The simulation's thread writes it, and may outlive this.
    struct Docket {
        std::mutex mutex;
        sim::Hearing latest;
    };

    void begin(std::shared_ptr<const sim::StagedIncident> staged);
    void playFrom(Timestamp time, double speed);
    void hearJudge();
    void conclude();
    /// Says why, if it does.
    bool refuses(const cluster::Action& action);
    void followGuide();
    void enter(Phase phase);

    Session& session_;
    Guide& guide_;
    Phase phase_ = Phase::Closed;
    std::shared_ptr<const sim::StagedIncident> staged_;
    std::shared_ptr<Docket> docket_;
    sim::Hearing hearing_;
    size_t hints_ = 0;
    bool hasReadRemedy_ = false;
    std::vector<size_t> named_;
    /// What the thread posts to, so that nothing comes from one that was given up.
    std::unique_ptr<QObject> mailbox_;
    std::jthread preparing_;
};

} // namespace vitrine::ui
