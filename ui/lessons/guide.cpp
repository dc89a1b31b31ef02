#include "ui/lessons/guide.h"

#include "core/control/scenario/markup.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include <QFileInfo>
#include <algorithm>
#include <ranges>

namespace vitrine::ui {

namespace {

using scenario::Scenario;

/// No wait between two cues should take much longer than this to watch.
constexpr double longestWatchMs = 6000;

double speedFor(int64_t milliseconds) {
    for (const double speed : {1, 2, 5, 10, 30}) {
        if (static_cast<double>(milliseconds) / speed <= longestWatchMs) {
            return speed;
        }
    }
    return 100;
}

std::string contentsOf(const QString& path) {
    const auto text = readLessonFile(path);
    return text ? *text : throw std::runtime_error(text.error().message);
}

} // namespace

QString figureText(int64_t value, scenario::Unit unit) {
    return unit == scenario::Unit::Duration ? Format::elapsed(value)
           : unit == scenario::Unit::Bytes  ? Format::bytes(value)
                                            : Format::number(value);
}

QString wordsOf(const scenario::Text& text) {
    return QString::fromStdString(text.in(language(), [](int64_t value, scenario::Unit unit) {
        return figureText(value, unit).toStdString();
    }));
}

QString plainWordsOf(const scenario::Text& text) {
    return QString::fromStdString(scenario::withoutMarks(wordsOf(text).toStdString()));
}

Guide::Guide(Session& session, std::set<std::string> finished)
    : session_(session), aim_(session), coursework_(session.performer), finished_(std::move(finished)) {
    session.performer.intercept = [this](const cluster::Action& action) { return intercept(action); };
    connect(&session.playback, &Playback::changed, this, [this] {
        const Transport& transport = session_.playback.transport();
        if (phase_ == Phase::Playing && !isLive() && session_.worlds.world() == World::Simulated &&
            !transport.playing && !transport.progress && transport.branch == 0 &&
            transport.now == timeOf(target_)) {
            arrive();
        }
    });
    connect(&aim_, &Aim::pageWanted, this, &Guide::pageWanted);
    connect(&aim_, &Aim::pointed, this, &Guide::pointed);
    connect(&coursework_, &Coursework::changed, this, &Guide::reopenIfChanged);
    connect(&session.worlds, &Worlds::simulationReplaced, this, [this] {
        if (phase_ != Phase::Preparing && !isLive()) {
            close();
        }
    });
}

Guide::~Guide() {
    session_.performer.intercept = nullptr;
}

void Guide::prepare(std::function<Takes(const std::stop_token&)> make, std::function<void()> then) {
    if (isLive()) {
        close();
    }
    preparing_ = {};
    mailbox_ = std::make_unique<QObject>();
    preparing_ =
        std::jthread([this, make = std::move(make), then = std::move(then)](const std::stop_token& stop) {
            Result<Takes> made;
            try {
                made = make(stop);
            } catch (const std::runtime_error& error) {
                made = fail(error.what());
            }
            QMetaObject::invokeMethod(
                mailbox_.get(),
                [this, then, made = std::move(made)]() mutable {
                    if (made) {
                        takes_ = std::move(*made);
                        isStaged_ = false;
                        then();
                    } else {
                        takes_.empty() ? enter(Phase::Closed) : headFor(target_, true);
                        session_.performer.complain(
                            tr("That cannot be played. %1").arg(Format::error(made.error())));
                    }
                },
                Qt::QueuedConnection);
        });
    enter(Phase::Preparing);
}

void Guide::openLesson(const std::string& name) {
    const auto results = std::make_shared<scenario::Results>(coursework_.results());
    // Anyone else's lesson could delete the user's topics, so it gets there only as a file, after a warning.
    if (const scenario::Lesson& lesson = *coursework_.lesson(name);
        lesson.scenario.isLive && lesson.isBuiltIn) {
        return openLiveLesson(lesson, results->seed);
    }
    const auto unfinished = [results, name](const Take& take) {
        const scenario::Progress* progress = results->find(name, take.scenario);
        return progress != nullptr && !progress->isFinished ? progress : nullptr;
    };
    prepare(
        [source = coursework_.lesson(name)->scenario.source, unfinished](const std::stop_token& stop) {
            Takes takes = takesOf(source, {}, stop);
            for (Take& take : takes) {
                if (const scenario::Progress* progress = unfinished(take);
                    progress != nullptr && !progress->turns.empty()) {
                    // Another version of Vitrine may play them differently.
                    Take resumed = take.with(progress->turns, stop);
                    take = resumed.holds() ? std::move(resumed) : take;
                }
            }
            return takes;
        },
        [this, name, results, unfinished] {
            lesson_ = name;
            shuffle_ = results->seed ^ stableHash(name);
            const size_t which = unfinished(takes_.front()) == nullptr && unfinished(takes_.back()) != nullptr
                                     ? takes_.size() - 1
                                     : 0;
            const scenario::Progress* progress = unfinished(takes_[which]);
            begin(which, progress != nullptr ? progress->step : 0);
            for (const auto& [step, answer] :
                 progress != nullptr ? progress->answers : scenario::Progress().answers) {
                choices_[step] = answer.choice;
            }
        });
}

void Guide::openLiveLesson(const scenario::Lesson& lesson, uint64_t seed) {
    const auto* cluster = dynamic_cast<const live::LiveCluster*>(session_.worlds.live().cluster);
    if (cluster == nullptr) {
        session_.performer.complain(
            tr("This lesson measures a cluster of Vitrine’s own on this machine. Start one first."));
        return;
    }
    prepare([played = lesson.scenario](const std::stop_token& /*stop*/) { return Takes{{played}}; },
            [this, name = lesson.name, seed, directory = cluster->directory()] {
                lesson_ = name;
                shuffle_ = seed ^ stableHash(name);
                beginLive(directory);
            });
}

void Guide::reopenIfChanged() {
    const scenario::Lesson* saved =
        phase_ >= Phase::Playing && !lesson_.empty() ? coursework_.lesson(lesson_) : nullptr;
    if (saved != nullptr && saved->scenario.source != take().scenario.source) {
        prepare([source = saved->scenario.source](
                    const std::stop_token& stop) { return takesOf(source, {}, stop); },
                [this, step = cue() != nullptr ? cue()->step : 0] {
                    begin(std::min(shown_, takes_.size() - 1), step);
                });
    }
}

void Guide::openFile(const QString& path, const std::string& liveDirectory) {
    prepare(
        [path, live = !liveDirectory.empty()](const std::stop_token& stop) {
            return live ? Takes{{Scenario::parse(contentsOf(path))}} : takesOf(contentsOf(path), {}, stop);
        },
        [this, path, liveDirectory] {
            lesson_.clear();
            shuffle_ = takes_.front().scenario.seed;
            fileName_ = QFileInfo(path).fileName();
            liveDirectory.empty() ? watch(0) : beginLive(liveDirectory);
        });
}

void Guide::openText(std::string source) {
    prepare([source = std::move(source)](const std::stop_token& stop) { return takesOf(source, {}, stop); },
            [this] {
                lesson_.clear();
                fileName_.clear();
                shuffle_ = takes_.front().scenario.seed;
                watch(0);
            });
}

void Guide::tryValue(const std::string& value) {
    prepare([source = take().scenario.source,
             value](const std::stop_token& stop) { return takesOf(source, value, stop); },
            [this] { watch(0); });
}

void Guide::watch(size_t take) {
    // A try that has missed ends its run, so it is taken back first.
    miss_ && !this->take().turns.empty() ? replay({}, [this, take] { begin(take, 0); }) : begin(take, 0);
}

void Guide::begin(size_t take, size_t step) {
    aim_.restore();
    shown_ = take;
    wantsBoth_.reset();
    reached_ = 0;
    choices_.clear();
    miss_.reset();
    isStaged_ = false;
    Q_EMIT pageWanted("cluster");
    const auto first = std::ranges::lower_bound(cues(), step, {}, &scenario::Cue::step);
    headFor(first != cues().end() ? static_cast<size_t>(first - cues().begin()) : 0, !cues().empty());
}

void Guide::beginLive(const std::string& directory) {
    shown_ = reached_ = target_ = 0;
    miss_.reset();
    choices_.clear();
    session_.worlds.showWorld(World::Live);
    Q_EMIT pageWanted("cluster");
    const auto post = [this](std::function<void(scenario::Report&)> change) {
        QMetaObject::invokeMethod(
            mailbox_.get(),
            [this, change = std::move(change)] {
                change(takes_.front().rehearsal.report);
                arrive();
            },
            Qt::QueuedConnection);
    };
    live_ = std::make_unique<LivePlay>(
        take().scenario, directory,
        [post](const scenario::Cue& cue) {
            post([cue](scenario::Report& report) { report.cues.push_back(cue); });
        },
        [post](const scenario::Report& all) { post([all](scenario::Report& report) { report = all; }); });
    enter(Phase::Playing);
}

void Guide::close() {
    preparing_ = {};
    live_.reset();
    mailbox_.reset();
    takes_.clear();
    miss_.reset();
    aim_.restore();
    enter(Phase::Closed);
}

QString Guide::title() const {
    return take().scenario.title.empty() ? fileName_ : plainWordsOf(take().scenario.title);
}

const scenario::Cue* Guide::cue() const {
    return reached_ > 0 && reached_ <= cues().size() ? &cues()[reached_ - 1] : nullptr;
}

Timestamp Guide::timeOf(size_t index) const {
    if (miss_ || index < cues().size()) {
        return miss_ ? miss_->time : cues()[index].time;
    }
    // A cause and its cure end together, so that both pictures show their outcome.
    return take().rehearsal.start + std::ranges::max(takes_ | std::views::transform(&Take::length));
}

std::span<const scenario::Cue> Guide::cuesSoFar() const {
    return std::span(cues()).first(std::min(reached_, cues().size()));
}

void Guide::pointAgain() {
    if (phase_ == Phase::AtCue) {
        aim_.at(cuesSoFar());
    }
}

bool Guide::isOnCourse() const {
    const Transport& transport = session_.playback.transport();
    return !diverged_ && transport.branch == 0 && transport.now <= stagedUntil_.value_or(transport.now);
}

// The other run could give an answer away, and the learner cannot act on it.
bool Guide::canShowBoth() const {
    return takes_.size() == 2 && phase_ >= Phase::Playing && session_.worlds.world() == World::Simulated &&
           (target_ >= cues().size() || (!cues()[target_].action && cues()[target_].choices.empty()));
}

bool Guide::showsBoth() const {
    const auto asks = [](const scenario::Cue& each) { return !each.choices.empty(); };
    return canShowBoth() &&
           wantsBoth_.value_or(shown_ == 1 ||
                               (target_ >= cues().size() && std::ranges::none_of(takes_[1].cues(), asks)));
}

void Guide::showBoth(bool both) {
    wantsBoth_ = both;
    Q_EMIT changed();
}

void Guide::next() {
    if (phase_ == Phase::AtCue && isLive()) {
        target_ = reached_;
        live_->goOn();
        enter(Phase::Playing);
    } else if (phase_ == Phase::AtCue) {
        if (cue()->action && !hasTakenTurn()) {
            remember([step = cue()->step](scenario::Progress& progress) { progress.shown.insert(step); });
        }
        miss_ ? takeBack([this] { headFor(reached_, false); }) : headFor(reached_, false);
    } else if (phase_ == Phase::Playing && !isLive()) {
        headFor(target_, true);
    }
}

void Guide::back() {
    if (phase_ >= Phase::Playing && !isLive() && target_ > 0) {
        const auto goBack = [this] { headFor(target_ - 1, true); };
        miss_ ? takeBack(goBack) : goBack();
    }
}

void Guide::headFor(size_t index, bool atOnce) {
    hints_ = std::exchange(target_, index) == index && reached_ > 0 ? hints_ : 0;
    diverged_ = false;
    const auto until = miss_ ? std::optional(miss_->time) : take().nextPrompt(index);
    if (const bool isSame = std::exchange(stagedUntil_, until) == until;
        !std::exchange(isStaged_, true) || !isSame) {
        // So that the new simulation is known as the guide's own.
        phase_ = Phase::Preparing;
        session_.worlds.simulate(take().sceneUntil(until));
    }
    session_.worlds.showWorld(World::Simulated);
    const Timestamp to = timeOf(index);
    const Timestamp from = atOnce ? to : index > 0 ? timeOf(index - 1) : take().rehearsal.start;
    session_.playback.simulation()->playFirstBranch(from, to, speedFor(to - from));
    enter(Phase::Playing);
}

void Guide::arrive() {
    reached_ = target_ + 1;
    // A live run ends early if its cluster fails it.
    const bool isFinished = cue() == nullptr && (!isLive() || take().rehearsal.report.passed());
    remember([&](scenario::Progress& progress) {
        progress.isFinished |= isFinished;
        progress.step = cue() != nullptr ? cue()->step : 0;
        progress.turns = cue() != nullptr ? earlierTurns() : scenario::Turns();
    });
    if (cue() != nullptr) {
        aim_.at(cuesSoFar());
        enter(Phase::AtCue);
        return;
    }
    if (isFinished && !lesson_.empty()) {
        finished_.insert(lesson_);
    }
    // A recording ends where it was saved. A lesson ends in free play.
    if (!isLive() && !take().scenario.recorded) {
        session_.playback.simulation()->setSpeed(1);
        session_.playback.simulation()->setPlaying(true);
    }
    enter(Phase::Over);
}

void Guide::enter(Phase phase) {
    phase_ = phase;
    if (phase != Phase::AtCue) {
        Q_EMIT pointed({}, {});
    }
    Q_EMIT changed();
}

} // namespace vitrine::ui
