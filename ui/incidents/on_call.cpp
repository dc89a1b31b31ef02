#include "ui/incidents/on_call.h"

#include "core/control/incident/conduct.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"

#include <QRandomGenerator>

namespace vitrine::ui {

namespace {

using StagedPtr = std::shared_ptr<const sim::StagedIncident>;

/// No file has been tried with every seed, so one with which the puzzle does not work is passed over.
Result<StagedPtr> stageSolvable(const incident::Incident& puzzle, uint64_t firstSeed, int tries,
                                const std::stop_token& stop) {
    Result<StagedPtr> staged;
    for (uint64_t seed = firstSeed; tries-- > 0 && !stop.stop_requested(); ++seed) {
        try {
            staged = std::make_shared<const sim::StagedIncident>(incident::Case::of(puzzle, seed), stop);
            if ((*staged)->reference().standing.toll.mendedAfterMs) {
                break;
            }
            staged = fail("The cure does not mend it.");
        } catch (const std::runtime_error& error) {
            staged = fail(error.what());
        }
    }
    return staged;
}

} // namespace

OnCall::OnCall(Session& session, Guide& guide) : session_(session), guide_(guide) {
    session.performer.intercept = [this,
                                   guides = session.performer.intercept](const cluster::Action& action) {
        return refuses(action) || (guides && guides(action));
    };
    connect(&session.playback, &Playback::changed, this, &OnCall::hearJudge);
    connect(&guide, &Guide::changed, this, &OnCall::followGuide);
    connect(&session.worlds, &Worlds::simulationReplaced, this, [this] {
        if (phase_ == Phase::Solving || phase_ == Phase::Judged) {
            close();
        }
    });
}

Coursework& OnCall::coursework() const {
    return guide_.coursework();
}

void OnCall::open(const incident::Incident& puzzle, std::optional<uint64_t> seed) {
    // It may be the one that is open, so it is copied first.
    const auto prepare = [this, puzzle, tries = seed ? 1 : 4,
                          first = seed.value_or(QRandomGenerator::global()->bounded(1, 1'000'000))](
                             const std::stop_token& stop) {
        QMetaObject::invokeMethod(
            mailbox_.get(),
            [this, staged = stageSolvable(puzzle, first, tries, stop)] {
                if (staged) {
                    return begin(*staged);
                }
                session_.performer.announce(
                    tr("That cannot be played. %1").arg(Format::error(staged.error())), Tone::Bad);
                enter(Phase::Closed);
            },
            Qt::QueuedConnection);
    };
    close();
    guide_.close();
    mailbox_ = std::make_unique<QObject>();
    preparing_ = std::jthread(prepare);
    enter(Phase::Preparing);
}

void OnCall::close() {
    preparing_ = {};
    mailbox_.reset();
    enter(Phase::Closed);
}

void OnCall::begin(StagedPtr staged) {
    staged_ = std::move(staged);
    docket_ = std::make_shared<Docket>();
    hearing_ = {};
    hints_ = 0;
    hasReadRemedy_ = false;
    named_.clear();
    session_.worlds.simulate(staged_->scene([docket = docket_](const sim::Hearing& hearing) {
        const std::scoped_lock lock(docket->mutex);
        docket->latest = hearing;
    }));
    playFrom(staged_->pagedAt(), 1);
    enter(Phase::Solving);
    Q_EMIT pageWanted(staged_->page().page.empty() ? "cluster" : staged_->page().page);
}

void OnCall::playFrom(Timestamp time, double speed) {
    const incident::Incident& puzzle = staged_->played().incident;
    session_.playback.simulation()->playFirstBranch(
        time, staged_->pagedAt() + toMilliseconds(puzzle.limit + puzzle.holds + 2s), speed);
}

void OnCall::hearJudge() {
    if (phase_ != Phase::Solving) {
        return;
    }
    std::unique_lock lock(docket_->mutex);
    const bool isNews = docket_->latest.end != hearing_.end;
    hearing_ = isNews ? docket_->latest : hearing_;
    lock.unlock();
    if (isNews) {
        standing().isClosed&& hasNamedCause() ? conclude() : Q_EMIT changed();
    }
}

void OnCall::showHint() {
    const size_t general = staged_->played().incident.hints.size();
    hasReadRemedy_ = hasNamedCause();
    hints_ = hasReadRemedy_ ? hints_ : std::min(hints_ + 1, general);
    Q_EMIT changed();
}

bool OnCall::name(size_t suspect) {
    if (phase_ == Phase::Solving && !hasNamedCause()) {
        named_.push_back(suspect);
        standing().isClosed&& hasNamedCause() ? conclude() : Q_EMIT changed();
    }
    return suspect == staged_->played().culprit;
}

void OnCall::giveUp() {
    if (phase_ == Phase::Solving && hearing_.end != sim::Player::Moment()) {
        conclude();
    }
}

void OnCall::conclude() {
    const incident::Case& played = staged_->played();
    coursework().change([&](scenario::Results& results) {
        results.incidents[played.incident.name].push_back(
            {played.seed, played.suspect().id,
             named_.empty() ? "" : played.incident.suspects[named_.front()].id,
             static_cast<int64_t>(hints_) + (hasReadRemedy_ ? 1 : 0), standing().toll});
    });
    if (Simulation* simulation = session_.playback.simulation()) {
        simulation->setPlaying(false);
    }
    enter(Phase::Judged);
}

void OnCall::replay(bool own) {
    enter(Phase::Replaying);
    guide_.openText(staged_->replayOf(own ? hearing_ : staged_->reference()));
}

void OnCall::followGuide() {
    if (phase_ == Phase::Replaying && guide_.phase() == Guide::Phase::Closed) {
        enter(Phase::Judged);
    } else if (guide_.phase() > Guide::Phase::Preparing && phase_ != Phase::Closed &&
               (phase_ != Phase::Replaying || !guide_.lesson().empty())) {
        close();
    }
}

bool OnCall::refuses(const cluster::Action& action) {
    if (!session_.viewer.hidesCauses()) {
        return false;
    }
    const Transport& transport = session_.playback.transport();
    const std::string kept =
        incident::keptSettingChangedBy(action, staged_->played().incident, staged_->workload());
    QString why;
    if (incident::isBlunt(action)) {
        why = tr("Nobody on call has that button. Find what is wrong, and mend just that.");
    } else if (!kept.empty()) {
        why = tr("In this incident, %1 is not yours to change. Leave it as it was.").arg(Format::text(kept));
    } else if (transport.now < std::max(transport.horizon, staged_->pagedAt())) {
        why =
            tr("You can look at the past, but not change it. You are back in the present now, so try again.");
        playFrom(std::max(transport.horizon, staged_->pagedAt()), transport.speed);
    }
    if (!why.isEmpty()) {
        session_.performer.announce(why, Tone::Warning);
    }
    return !why.isEmpty();
}

void OnCall::enter(Phase phase) {
    const bool wasSolving = std::exchange(phase_, phase) == Phase::Solving;
    if (wasSolving != (phase == Phase::Solving)) {
        session_.viewer.hideCauses(wasSolving ? std::nullopt : std::optional(staged_->pagedAt()));
    }
    Q_EMIT changed();
}

} // namespace vitrine::ui
