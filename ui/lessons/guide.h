#pragma once

#include "ui/lessons/aim.h"
#include "ui/lessons/coursework.h"
#include "ui/lessons/live_play.h"
#include "ui/lessons/takes.h"
#include "ui/model/session.h"

namespace vitrine::ui {

/// In the user's language, with its figures written as that does.
QString wordsOf(const scenario::Text& text);
/// The same, without the marks of emphasis and code.
QString plainWordsOf(const scenario::Text& text);
QString figureText(int64_t value, scenario::Unit unit);

/// Leads through a lesson or a scenario file, from cue to cue.
///
/// A simulated one is first played to its end out of sight. The window then plays the same run again and
/// pauses at each cue, so whatever the learner does meanwhile is a branch, from which `next` returns. At a
/// prompt, the run is played anew with the learner's own Action, and the later cues are measured in that run.
class Guide : public QObject {
    Q_OBJECT

public:
    enum class Phase : uint8_t { Closed, Preparing, Playing, AtCue, Over };

    struct Prediction {
        scenario::Cue question;
        std::optional<size_t> choice;
    };

    Guide(Session& session, std::set<std::string> finished);
    ~Guide() override;

    Coursework& coursework() { return coursework_; }

    /// It goes on where the learner left it, unless they have finished it.
    void openLesson(const std::string& name);
    /// With a `liveDirectory`, it plays on the cluster that runs there.
    void openFile(const QString& path, const std::string& liveDirectory = {});
    /// A scenario that is in no file, in the simulator.
    void openText(std::string source);
    /// Starts again, with that value in place of the cause's.
    void tryValue(const std::string& value);
    /// Starts again, with the first or the second of `takes`.
    void watch(size_t take);
    void close();

    /// While it plays, this skips to the cue. At a prompt, it does the learner's turn for them.
    void next();
    void back();
    /// By its place in the file.
    void predict(size_t choice);
    void showHint();
    /// Takes back what the learner has done at this prompt.
    void tryAgain();
    /// Points at the present cue once more, for pages that were made since.
    void pointAgain();

    /// Whether a cause and its cure may be seen side by side now. Never at a question or a turn.
    bool canShowBoth() const;
    /// They are while the cure is watched, and at the end, unless `showBoth` has said otherwise in this take.
    bool showsBoth() const;
    void showBoth(bool both);

    Phase phase() const { return phase_; }
    bool isLive() const { return live_ != nullptr; }
    /// Whether the learner has changed the run since the last cue.
    bool hasDiverged() const { return diverged_; }
    /// Whether the window shows a moment of the take, so that the figures which were measured in it hold.
    bool isOnCourse() const;
    /// One, or a cause and its cure. None while it is closed.
    const std::vector<Take>& takes() const { return takes_; }
    size_t shown() const { return shown_; }
    const Take& take() const { return takes_.at(shown_); }
    /// Empty for a file.
    const std::string& lesson() const { return lesson_; }
    QString title() const;
    /// The one that it stands at, or last stood at. Null before the first.
    const scenario::Cue* cue() const;
    std::span<const scenario::Cue> cuesSoFar() const;
    /// How many cues it has reached.
    size_t position() const { return reached_; }
    /// The places of the present cue's choices in the file, in the order to show them.
    std::vector<size_t> choiceOrder() const;
    /// How many of the present cue's hints are shown.
    size_t hints() const { return hints_; }
    /// The learner's latest try at the present prompt, if the lesson cannot go on from it.
    const std::optional<scenario::Try>& miss() const { return miss_; }
    /// Whether they have done the present prompt already, and gone back to it.
    bool hasTakenTurn() const;
    /// The question that the present cue answers, if there is one.
    std::optional<Prediction> verdict() const;
    const std::set<std::string>& finished() const { return finished_; }
    /// Those that were finished with another guide.
    void addFinished(const std::set<std::string>& lessons) {
        finished_.insert(lessons.begin(), lessons.end());
        Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();
    /// One of `scenario::pageNames`.
    void pageWanted(const std::string& page);
    /// What the lesson speaks of now, and the object name of the control that it asks for. Both may be empty.
    void pointed(const vitrine::scenario::Pointer& pointer, const QString& control);

private:
    using Takes = std::vector<Take>;

    /// `make` runs on another thread. If it throws, what was open stays open.
    void prepare(std::function<Takes(const std::stop_token&)> make, std::function<void()> then);
    void openLiveLesson(const scenario::Lesson& lesson, uint64_t seed);
    void beginLive(const std::string& directory);
    /// At the first cue from that step on.
    void begin(size_t take, size_t step);
    void reopenIfChanged();
    /// Plays the shown take again with these turns, and then calls `then`.
    void replay(scenario::Turns turns, std::function<void()> then);
    /// Those before the present prompt.
    scenario::Turns earlierTurns() const;
    void takeBack(std::function<void()> then);
    void takeTurn(const cluster::Action& action);
    /// Keeps the progress in a lesson, unless it is played with a value of the learner's own.
    void remember(const std::function<void(scenario::Progress&)>& change);
    const std::vector<scenario::Cue>& cues() const { return take().cues(); }
    /// That of a cue, or after the last, the end's.
    Timestamp timeOf(size_t index) const;
    void headFor(size_t index, bool atOnce);
    void arrive();
    bool intercept(const cluster::Action& action);
    void enter(Phase phase);

    Session& session_;
    Aim aim_;
    Coursework coursework_;
    Phase phase_ = Phase::Closed;
    Takes takes_;
    size_t shown_ = 0;
    std::string lesson_;
    QString fileName_;
    size_t reached_ = 0;
    size_t target_ = 0;
    bool diverged_ = false;
    size_t hints_ = 0;
    std::optional<scenario::Try> miss_;
    /// Whether the window's simulation is the shown take's, and up to which prompt it has that take's
    /// Actions.
    bool isStaged_ = false;
    std::optional<Timestamp> stagedUntil_;
    uint64_t shuffle_ = 0;
    std::optional<bool> wantsBoth_;
    /// By the question's step.
    std::map<size_t, size_t> choices_;
    std::set<std::string> finished_;
    /// What threads post to, so that nothing comes from one that was given up.
    std::unique_ptr<QObject> mailbox_;
    std::unique_ptr<LivePlay> live_;
    std::jthread preparing_;
};

} // namespace vitrine::ui
