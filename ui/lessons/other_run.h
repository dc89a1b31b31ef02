#pragma once

#include "ui/lessons/guide.h"

#include <QStackedWidget>

namespace vitrine::ui {

class SessionWidget;

/// The take that the guide does not lead through, played by a simulator of its own at the pace of the
/// window's. It is there to be looked at, so it takes no input.
class OtherRun : public QStackedWidget {
    Q_OBJECT

public:
    /// The guide must have two takes.
    OtherRun(Session& leader, Guide& guide);
    ~OtherRun() override;

    /// Whether it is still the guide's other take.
    bool isCurrent() const;
    /// One of `scenario::pageNames`.
    void showPage(const std::string& name);
    const Session& session() const { return session_; }

private:
    /// The guide's cues so far, each pointing at what this run has in its subject's place.
    std::vector<scenario::Cue> matchingCues() const;
    void aimSoon();
    void aim();
    void pointAt(const scenario::Pointer& pointer);
    void mirrorSelection();

    Session& leader_;
    Guide& guide_;
    size_t take_;
    std::string traceHash_;
    Session session_;
    Aim aim_{session_};
    /// Each is made when it is first shown.
    std::map<std::string, SessionWidget*> pages_;
    bool hasAimed_ = false;
};

} // namespace vitrine::ui
