#pragma once

#include "ui/model/viewer.h"

namespace vitrine::ui {

/// Performs Actions on the cluster that is shown, and announces what the user should hear of.
class Performer : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<cluster::Outcome>&)>;

    explicit Performer(Viewer& viewer) : viewer_(viewer) {}

    Viewer& viewer() const { return viewer_; }
    /// Returns the window to the present. If there is no `context`, or it is gone by the time of the outcome,
    /// a failure is announced instead of calling `done`.
    void perform(cluster::Action action, QObject* context = nullptr, Done done = {});
    /// Sees each Action first. If it returns true, it has taken that over, which then counts as done.
    std::function<bool(const cluster::Action&)> intercept;

    /// From any thread.
    void announce(const QString& text, Tone tone) { Q_EMIT announced(text, tone); }

Q_SIGNALS:
    void announced(const QString& text, vitrine::ui::Tone tone);

private:
    Viewer& viewer_;
};

} // namespace vitrine::ui
