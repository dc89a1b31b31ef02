#pragma once

#include "ui/model/viewer.h"

namespace vitrine::ui {

/// Performs Actions on the cluster that is shown, and announces what the user should hear of.
class Performer : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<cluster::Outcome>&)>;

    explicit Performer(Viewer& viewer);

    Viewer& viewer() const { return viewer_; }
    /// Returns the window to the present. If there is no `context`, or it is gone by the time of the outcome,
    /// a failure is announced instead of calling `done`.
    void perform(cluster::Action action, QObject* context = nullptr, Done done = {});
    /// Sees each Action first. If it returns true, it has taken that over, which then counts as done.
    std::function<bool(const cluster::Action&)> intercept;

    /// From any thread.
    void announce(const QString& text, Tone tone) { Q_EMIT announced(text, tone); }
    /// Bad news that is taken back once `isOver`, or without that, once another run or cluster is shown.
    void complain(const QString& text, std::function<bool()> isOver = {});
    /// It is also taken back once the cluster is well again, or an Action on the same subject succeeds.
    void announceFailure(const Error& error, const cluster::Action& action);

Q_SIGNALS:
    /// An empty text takes the last one back.
    void announced(const QString& text, vitrine::ui::Tone tone);

private:
    /// The last announcement, if it is bad news whose cause may end.
    struct Complaint {
        /// What the Action that failed was about.
        std::optional<std::string> concern;
        bool isOfThisRun = false;
        std::function<bool()> isOver;
    };

    void announceFailure(const Error& error, const std::string& concern);
    void withdrawIf(const std::function<bool(const Complaint&)>& isOver);

    Viewer& viewer_;
    std::optional<Complaint> complaint_;
};

} // namespace vitrine::ui
