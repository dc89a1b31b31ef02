#include "ui/lessons/guide.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/markup.h"
#include "ui/lessons/pointing.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include <QFileInfo>
#include <algorithm>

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
    : session_(session), coursework_(session.performer), finished_(std::move(finished)) {
    session.performer.intercept = [this](const cluster::Action& action) { return intercept(action); };
    connect(&session.playback, &Playback::changed, this, [this] {
        const Transport& transport = session_.playback.transport();
        if (phase_ == Phase::Playing && !isLive() && session_.worlds.world() == World::Simulated &&
            !transport.playing && !transport.progress && transport.branch == 0 &&
            transport.now == timeOf(target_)) {
            arrive();
        }
    });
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
                        session_.performer.announce(
                            tr("That cannot be played. %1").arg(Format::error(made.error())), Tone::Bad);
                        takes_.empty() ? enter(Phase::Closed) : headFor(target_, true);
                    }
                },
                Qt::QueuedConnection);
        });
    enter(Phase::Preparing);
}

void Guide::openLesson(const std::string& name) {
    const auto results = std::make_shared<scenario::Results>(coursework_.results());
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
    restoreView();
    shown_ = take;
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
    restoreView();
    enter(Phase::Closed);
}

QString Guide::title() const {
    return take().scenario.title.empty() ? fileName_ : plainWordsOf(take().scenario.title);
}

const scenario::Cue* Guide::cue() const {
    return reached_ > 0 && reached_ <= cues().size() ? &cues()[reached_ - 1] : nullptr;
}

Timestamp Guide::timeOf(size_t index) const {
    return miss_ ? miss_->time : index < cues().size() ? cues()[index].time : take().rehearsal.end;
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

void Guide::predict(size_t choice) {
    choices_[cue()->step] = choice;
    remember([&](scenario::Progress& progress) {
        progress.answers.emplace(cue()->step, scenario::Progress::Answer{choice, choice == cue()->answer});
    });
    next();
}

std::vector<size_t> Guide::choiceOrder() const {
    return scenario::choiceOrder(cue()->choices.size(), shuffle_, cue()->step);
}

void Guide::showHint() {
    hints_ = std::min(hints_ + 1, cue()->hints.size());
    remember([this](scenario::Progress& progress) {
        progress.hints[cue()->step] = std::max(progress.hints[cue()->step], hints_);
    });
    Q_EMIT changed();
}

void Guide::remember(const std::function<void(scenario::Progress&)>& change) {
    const scenario::Scenario& played = take().scenario;
    if (!lesson_.empty() && (!played.comparison || played.value == played.comparison->cause ||
                             played.value == played.comparison->cure)) {
        coursework_.change([&](scenario::Results& results) { change(results.open(lesson_, played)); });
    }
}

bool Guide::hasTakenTurn() const {
    return !miss_ && cue() != nullptr && take().turns.contains(cue()->step);
}

void Guide::replay(scenario::Turns turns, std::function<void()> then) {
    prepare(
        [takes = takes_, shown = shown_, turns = std::move(turns)](const std::stop_token& stop) mutable {
            takes[shown] = takes[shown].with(turns, stop);
            return takes;
        },
        std::move(then));
}

scenario::Turns Guide::earlierTurns() const {
    return {take().turns.begin(), take().turns.lower_bound(cue()->step)};
}

void Guide::takeBack(std::function<void()> then) {
    replay(earlierTurns(), [this, then = std::move(then)] {
        miss_.reset();
        then();
    });
}

void Guide::tryAgain() {
    takeBack([this] { headFor(target_, true); });
}

void Guide::takeTurn(const cluster::Action& action) {
    const size_t step = cue()->step;
    scenario::Turns turns = earlierTurns();
    if (miss_) {
        turns[step] = take().turns.at(step);
    }
    turns[step].push_back(action);
    replay(std::move(turns), [this] {
        miss_ = take().holds() ? std::nullopt : std::optional(take().rehearsal.report.tries.back());
        miss_ ? headFor(target_, true) : headFor(reached_, false);
    });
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
    remember([this](scenario::Progress& progress) {
        progress.isFinished |= cue() == nullptr;
        progress.step = cue() != nullptr ? cue()->step : 0;
        progress.turns = cue() != nullptr ? earlierTurns() : scenario::Turns();
    });
    if (const scenario::Cue* at = cue()) {
        point(*at);
        enter(Phase::AtCue);
        return;
    }
    if (!lesson_.empty()) {
        finished_.insert(lesson_);
    }
    // A recording ends where it was saved. A lesson ends in free play.
    if (!isLive() && !take().scenario.recorded) {
        session_.playback.simulation()->setSpeed(1);
        session_.playback.simulation()->setPlaying(true);
    }
    enter(Phase::Over);
}

void Guide::point(const scenario::Cue& at) {

    for (const auto& [group, lag] : at.alerts) {
        usersLimits_.try_emplace(group, session_.alerts.limitOf(group));
        session_.alerts.setLimit(group, lag);
    }
    // A cue stays with the topic or the group of an earlier one, unless it points at something else.
    Selection subject;
    std::string page;
    for (const scenario::Cue& each : std::span(cues()).first(reached_)) {
        const Selection pointedAt = selectionFor(each.pointer, session_.viewer.view());
        page = each.page.empty() ? page : each.page;
        const bool isPlace = is<TopicName, TopicPartition>(pointedAt);
        // The Topic page lights groups and clients itself, and needs the inspector's room.
        if (isPlace || (is<GroupName>(pointedAt) && page != "topic") ||
            (&each == &at && !is<std::monostate>(pointedAt) &&
             (page != "topic" || at.action || is<NodeId, EventId>(pointedAt)))) {
            subject = pointedAt;
        }
        if (isPlace) {
            session_.selector.select(pointedAt);
            Q_EMIT pointed(each.pointer, {});
        }
    }
    if (is<TopicName, TopicPartition>(subject) && at.pointer.name.starts_with("__") &&
        !session_.viewer.showsInternal()) {
        hasShownInternal_ = true;
        session_.viewer.showInternal(true);
    }
    session_.selector.select(subject);
    if (!page.empty()) {
        Q_EMIT pageWanted(page);
    }
    Q_EMIT pointed(at.pointer, controlOf(at));
    if (at.pointer.kind == scenario::Pointer::Kind::Record) {
        session_.selector.follow(std::get<TopicPartition>(subject), Offset{at.pointer.id});
    }
}

void Guide::restoreView() {
    if (std::exchange(hasShownInternal_, false)) {
        session_.viewer.showInternal(false);
    }
    for (const auto& [group, lag] : std::exchange(usersLimits_, {})) {
        session_.alerts.setLimit(group, lag);
    }
}

std::optional<Guide::Prediction> Guide::verdict() const {
    if (phase_ != Phase::AtCue || cue()->action) {
        return std::nullopt;
    }
    for (size_t index = reached_ - 1; index-- > 0;) {
        if (const scenario::Cue& earlier = cues()[index]; !earlier.choices.empty()) {
            return Prediction{earlier, choices_.contains(earlier.step)
                                           ? std::optional(choices_.at(earlier.step))
                                           : std::nullopt};
        } else if (!earlier.action) {
            break;
        }
    }
    return std::nullopt;
}

bool Guide::intercept(const cluster::Action& action) {
    const auto* rewind = cluster::actionAs<cluster::actions::Rewind>(action);
    const auto* age = cluster::actionAs<cluster::actions::Age>(action);
    if ((phase_ != Phase::AtCue && phase_ != Phase::Playing) ||
        isLive() != (session_.worlds.world() == World::Live) || (rewind != nullptr && rewind->dryRun)) {
        return false;
    }
    if (phase_ == Phase::AtCue && cue()->action && (age == nullptr || !age->dryRun)) {
        if (!isLive()) {
            takeTurn(action);
            return true;
        }
        // A live run cannot be played again, so only the Action that it asks for can be its turn.
        if (scenario::verbAndTargetOf(*cue()->action) == scenario::verbAndTargetOf(action)) {
            live_->takeTurn(cue()->step, action);
            next();
            return true;
        }
    }
    diverged_ = !isLive();
    Q_EMIT changed();
    return false;
}

void Guide::enter(Phase phase) {
    phase_ = phase;
    if (phase != Phase::AtCue) {
        Q_EMIT pointed({}, {});
    }
    Q_EMIT changed();
}

} // namespace vitrine::ui
