#pragma once

#include "core/worlds/sim/rehearsal.h"
#include "ui/lessons/live_play.h"
#include "ui/model/session.h"

namespace vitrine::ui {

/// In the user's language, with its figures written as that does.
QString wordsOf(const scenario::Text& text);
QString figureText(int64_t value, scenario::Unit unit);

/// Leads through a lesson or a scenario file, from cue to cue.
///
/// A simulated one is first played to its end out of sight. The window then plays the same run again and
/// pauses at each cue, so whatever the learner does meanwhile is a branch, from which `next` returns.
class Guide : public QObject {
    Q_OBJECT

public:
    enum class Phase : uint8_t { Closed, Preparing, Playing, AtCue, Over };

    struct Take {
        scenario::Scenario scenario;
        sim::Rehearsal rehearsal;
    };

    struct Prediction {
        scenario::Cue question;
        std::optional<size_t> choice;
    };

    Guide(Session& session, std::set<std::string> finished);
    ~Guide() override;

    void openLesson(const std::string& name);
    /// With a `liveDirectory`, it plays on the cluster that runs there.
    void openFile(const QString& path, const std::string& liveDirectory = {});
    /// Starts again, with that value in place of the cause's.
    void tryValue(const std::string& value);
    /// Starts again, with the first or the second of `takes`.
    void watch(size_t take);
    void close();

    /// While it plays, this skips to the cue.
    void next();
    void back();
    void predict(size_t choice);

    Phase phase() const { return phase_; }
    bool isLive() const { return live_ != nullptr; }
    /// Whether the learner has changed the run since the last cue.
    bool hasDiverged() const { return diverged_; }
    /// One, or a cause and its cure. None while it is closed.
    const std::vector<Take>& takes() const { return takes_; }
    size_t shown() const { return shown_; }
    const Take& take() const { return takes_.at(shown_); }
    /// Empty for a file.
    const std::string& lesson() const { return lesson_; }
    QString title() const;
    /// The one that it stands at, or last stood at. Null before the first.
    const scenario::Cue* cue() const;
    /// How many cues it has reached.
    size_t position() const { return reached_; }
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

private:
    using Takes = std::vector<Take>;

    /// `make` runs on another thread. If it throws, what was open stays open.
    void prepare(std::function<Takes(const std::stop_token&)> make, std::function<void()> begin);
    void beginLive(const std::string& directory);
    const std::vector<scenario::Cue>& cues() const { return take().rehearsal.report.cues; }
    /// That of a cue, or after the last, the end's.
    Timestamp timeOf(size_t index) const;
    void headFor(size_t index, bool atOnce);
    void arrive();
    void point(const scenario::Cue& at);
    void restoreLimits();
    bool intercept(const cluster::Action& action);
    void enter(Phase phase);

    Session& session_;
    Phase phase_ = Phase::Closed;
    Takes takes_;
    size_t shown_ = 0;
    std::string lesson_;
    QString fileName_;
    size_t reached_ = 0;
    size_t target_ = 0;
    bool diverged_ = false;
    /// By the question's place among the cues.
    std::map<size_t, size_t> choices_;
    std::set<std::string> finished_;
    /// The lag alerts that a scenario has replaced with its own.
    std::map<std::string, int64_t> usersLimits_;
    /// What threads post to, so that nothing comes from one that was given up.
    std::unique_ptr<QObject> mailbox_;
    std::unique_ptr<LivePlay> live_;
    std::jthread preparing_;
};

} // namespace vitrine::ui
