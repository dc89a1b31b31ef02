#include "ui/lessons/guide.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/course.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include <QFile>
#include <QFileInfo>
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
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return file.read(scenario::Tree::maxFileBytes + 1).toStdString();
}

std::vector<Guide::Take> rehearseAll(const std::string& source, const std::optional<std::string>& value,
                                     const std::stop_token& stop) {
    std::vector<Guide::Take> takes{{Scenario::parse(source, value)}};
    if (const auto comparison = takes.front().scenario.comparison) {
        takes.push_back({Scenario::parse(source, comparison->cure)});
    }
    for (Guide::Take& take : takes) {
        take.rehearsal = sim::rehearse(take.scenario, take.scenario.seed, stop);
    }
    return takes;
}

/// Its verb, and what that is done to.
std::pair<std::string, std::string> verbAndTargetOf(const cluster::Action& action) {
    const scenario::Tree written = scenario::writeAction(action);
    return {written.key, written.items.empty() ? written.text : written.items.front().text};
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

Guide::Guide(Session& session, std::set<std::string> finished)
    : session_(session), finished_(std::move(finished)) {
    session.performer.intercept = [this](const cluster::Action& action) { return intercept(action); };
    connect(&session.playback, &Playback::changed, this, [this] {
        const Transport& transport = session_.playback.transport();
        if (phase_ == Phase::Playing && !isLive() && session_.worlds.world() == World::Simulated &&
            !transport.playing && !transport.progress && transport.branch == 0 &&
            transport.now == timeOf(target_)) {
            arrive();
        }
    });
    connect(&session.worlds, &Worlds::simulationReplaced, this, [this] {
        if (phase_ != Phase::Preparing && !isLive()) {
            close();
        }
    });
}

Guide::~Guide() {
    session_.performer.intercept = nullptr;
}

void Guide::prepare(std::function<Takes(const std::stop_token&)> make, std::function<void()> begin) {
    if (isLive()) {
        close();
    }
    preparing_ = {};
    mailbox_ = std::make_unique<QObject>();
    preparing_ =
        std::jthread([this, make = std::move(make), begin = std::move(begin)](const std::stop_token& stop) {
            Result<Takes> made;
            try {
                made = make(stop);
            } catch (const std::runtime_error& error) {
                made = fail(error.what());
            }
            QMetaObject::invokeMethod(
                mailbox_.get(),
                [this, begin, made = std::move(made)]() mutable {
                    if (made) {
                        takes_ = std::move(*made);
                        begin();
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
    prepare(
        [name](const std::stop_token& stop) {
            return rehearseAll(scenario::findLesson(name)->scenario.source, {}, stop);
        },
        [this, name] {
            lesson_ = name;
            watch(0);
        });
}

void Guide::openFile(const QString& path, const std::string& liveDirectory) {
    prepare(
        [path, live = !liveDirectory.empty()](const std::stop_token& stop) {
            return live ? Takes{{Scenario::parse(contentsOf(path))}}
                        : rehearseAll(contentsOf(path), {}, stop);
        },
        [this, path, liveDirectory] {
            lesson_.clear();
            fileName_ = QFileInfo(path).fileName();
            liveDirectory.empty() ? watch(0) : beginLive(liveDirectory);
        });
}

void Guide::tryValue(const std::string& value) {
    prepare([source = take().scenario.source,
             value](const std::stop_token& stop) { return rehearseAll(source, value, stop); },
            [this] { watch(0); });
}

void Guide::watch(size_t take) {
    restoreLimits();
    shown_ = take;
    reached_ = 0;
    choices_.clear();
    // So that the new simulation is known as the guide's own.
    phase_ = Phase::Preparing;
    session_.worlds.simulate(takes_.at(take).rehearsal.scene);
    Q_EMIT pageWanted("cluster");
    headFor(0, !cues().empty());
}

void Guide::beginLive(const std::string& directory) {
    shown_ = reached_ = target_ = 0;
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
    restoreLimits();
    enter(Phase::Closed);
}

QString Guide::title() const {
    return take().scenario.title.empty() ? fileName_ : wordsOf(take().scenario.title);
}

const scenario::Cue* Guide::cue() const {
    return reached_ > 0 && reached_ <= cues().size() ? &cues()[reached_ - 1] : nullptr;
}

Timestamp Guide::timeOf(size_t index) const {
    return index < cues().size() ? cues()[index].time : take().rehearsal.end;
}

void Guide::next() {
    if (phase_ == Phase::AtCue && isLive()) {
        target_ = reached_;
        live_->goOn();
        enter(Phase::Playing);
    } else if (phase_ == Phase::AtCue) {
        headFor(reached_, false);
    } else if (phase_ == Phase::Playing && !isLive()) {
        headFor(target_, true);
    }
}

void Guide::back() {
    if (phase_ >= Phase::Playing && !isLive() && target_ > 0) {
        headFor(target_ - 1, true);
    }
}

void Guide::predict(size_t choice) {
    choices_[reached_ - 1] = choice;
    next();
}

void Guide::headFor(size_t index, bool atOnce) {
    target_ = index;
    diverged_ = false;
    session_.worlds.showWorld(World::Simulated);
    const Timestamp to = timeOf(index);
    const Timestamp from = atOnce ? to : index > 0 ? timeOf(index - 1) : take().rehearsal.start;
    session_.playback.simulation()->playFirstBranch(from, to, speedFor(to - from));
    enter(Phase::Playing);
}

void Guide::arrive() {
    reached_ = target_ + 1;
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
    using Kind = scenario::Pointer::Kind;
    for (const auto& [group, lag] : at.alerts) {
        usersLimits_.try_emplace(group, session_.alerts.limitOf(group));
        session_.alerts.setLimit(group, lag);
    }
    // A cue that points at nothing stays with the topic or the group of an earlier one.
    scenario::Pointer pointer = at.pointer;
    std::string page;
    for (const scenario::Cue& each : std::span(cues()).first(reached_) | std::views::reverse) {
        if (const Kind kind = each.pointer.kind;
            pointer.kind == Kind::Nothing &&
            (kind == Kind::Topic || kind == Kind::Partition || kind == Kind::Group)) {
            pointer = each.pointer;
        }
        page = page.empty() ? each.page : page;
    }
    const std::string& name = pointer.name;
    const std::map<Kind, Selection> subjects{
        {Kind::Nothing, {}},
        {Kind::Node, static_cast<NodeId>(pointer.id)},
        {Kind::Topic, TopicName{name}},
        {Kind::Partition, scenario::parsePartition(name).value_or(TopicPartition())},
        {Kind::Group, GroupName{name}},
        {Kind::App, ClientName{name}},
        {Kind::Event, EventId{pointer.id}},
        {Kind::Client, ClientName{name}},
        {Kind::Record, scenario::parsePartition(name).value_or(TopicPartition())}};
    session_.selector.select(subjects.contains(pointer.kind) ? subjects.at(pointer.kind) : Selection());
    if (!page.empty()) {
        Q_EMIT pageWanted(page);
    }
    if (pointer.kind == Kind::Record) {
        session_.selector.follow(std::get<TopicPartition>(session_.selector.selection()), Offset{pointer.id});
    }
}

void Guide::restoreLimits() {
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
            return Prediction{earlier,
                              choices_.contains(index) ? std::optional(choices_.at(index)) : std::nullopt};
        } else if (!earlier.action) {
            break;
        }
    }
    return std::nullopt;
}

// When the learner does what the cue asks for, the scenario's own Action is played instead, so that the run
// stays the one that the lesson's text describes.
bool Guide::intercept(const cluster::Action& action) {
    const auto* rewind = cluster::actionAs<cluster::actions::Rewind>(action);
    const auto* age = cluster::actionAs<cluster::actions::Age>(action);
    if ((phase_ != Phase::AtCue && phase_ != Phase::Playing) ||
        isLive() != (session_.worlds.world() == World::Live) || (rewind != nullptr && rewind->dryRun)) {
        return false;
    }
    if (phase_ == Phase::AtCue && cue()->action && (age == nullptr || !age->dryRun) &&
        verbAndTargetOf(*cue()->action) == verbAndTargetOf(action)) {
        next();
        return true;
    }
    diverged_ = !isLive();
    Q_EMIT changed();
    return false;
}

void Guide::enter(Phase phase) {
    phase_ = phase;
    Q_EMIT changed();
}

} // namespace vitrine::ui
