#include "ui/drill/drill_run.h"

#include "core/worlds/live/blocking_cluster.h"
#include "core/worlds/live/provision.h"
#include "core/worlds/live/scratch_directory.h"
#include "ui/model/format.h"

#include <QRandomGenerator>

#include <condition_variable>
#include <mutex>

namespace vitrine::ui {
namespace {

void awaitStop(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
}

std::unique_ptr<live::BlockingCluster> startThrowaway(const std::string& directory, const std::string& path) {
    const live::OpenOptions options{.directory = directory, .port = 0};
    const auto file = path.empty() ? std::nullopt : std::optional(live::loadClusterFile(path));
    auto started = live::LiveCluster::start(file ? live::withClusterFile(options, *file) : options);
    if (!started) {
        throw std::runtime_error(started.error().message);
    }
    auto owner = std::make_unique<live::BlockingCluster>(std::move(*started));
    if (const auto ready = owner->perform(cluster::actions::Recover{}); !ready) {
        throw std::runtime_error(ready.error().message);
    }
    if (file) {
        live::provision(directory, *file);
    }
    return owner;
}

} // namespace

DrillRun::DrillRun(DrillPlan plan, QObject* parent) : QObject(parent) {
    if (!std::exchange(plan.hasSeed, true)) {
        plan.terms.seed = QRandomGenerator::global()->bounded(1, 1'000'000);
    }
    plan_ = plan;
    thread_ = std::jthread([this, plan = std::move(plan)](const std::stop_token& stop) { work(stop, plan); });
}

DrillRun::DrillRun(std::string directory, QObject* parent)
    : QObject(parent), directory_(std::move(directory)) {
    // As often as views come. Unlike inotify, this cannot run out of watches.
    reading_.callOnTimeout(this, &DrillRun::readFile);
    reading_.start(100ms);
    post([this] { Q_EMIT clusterReady(QString::fromStdString(directory_)); });
}

void DrillRun::post(std::function<void()> task) {
    QMetaObject::invokeMethod(this, std::move(task), Qt::QueuedConnection);
}

void DrillRun::work(const std::stop_token& stop, const DrillPlan& plan) {
    try {
        const live::ScratchDirectory scratch;
        const auto owner = startThrowaway(scratch.path(), plan.clusterFile.toStdString());
        post([this, directory = QString::fromStdString(scratch.path())] { Q_EMIT clusterReady(directory); });
        runOn(scratch.path(), plan, stop);
        awaitStop(stop);
    } catch (const std::runtime_error& error) {
        post([this, why = Format::message(error.what())] { fail(why); });
    }
    awaitStop(stop);
    deleteLater();
}

void DrillRun::runOn(const std::string& directory, const DrillPlan& plan, const std::stop_token& stop) {
    const auto show = [this](const drill::Verdict& verdict) { post([this, verdict] { take(verdict); }); };
    live::LiveDrill running(directory, plan.terms, plan.commands());
    const std::stop_callback interrupting(stop, [&running] { running.interrupt("It was stopped."); });
    show(running.run(show));
}

void DrillRun::leave() {
    disconnect();
    reading_.stop();
    thread_.joinable() ? void(thread_.request_stop()) : deleteLater();
}

void DrillRun::readFile() try {
    if (auto verdict = live::readDrill(directory_)) {
        take(std::move(*verdict));
    }
} catch (const std::runtime_error& error) {
    fail(Format::message(error.what()));
}

void DrillRun::take(drill::Verdict verdict) {
    if (isOver()) {
        return;
    }
    verdict_ = std::move(verdict);
    Q_EMIT changed();
    if (isOver()) {
        reading_.stop();
        Q_EMIT ended();
    }
}

void DrillRun::fail(const QString& why) {
    if (!isOver()) {
        reading_.stop();
        failure_ = why;
        Q_EMIT changed();
        Q_EMIT ended();
    }
}

Status DrillRun::status() const {
    using Phase = drill::Verdict::Phase;
    const auto& strikes = verdict_.strikes;
    if (!failure_.isEmpty()) {
        return {tr("Interrupted"), Tone::Warning};
    }
    switch (verdict_.phase) {
    case Phase::Starting:
        return {tr("Starting…"), Tone::Accent};
    case Phase::Calm:
        return {tr("Calm round"), Tone::Accent};
    case Phase::Striking: {
        const auto waiting =
            std::ranges::count(strikes, drill::StrikeResult::State::Waiting, &drill::StrikeResult::state);
        return {tr("Strike %1 of %2")
                    .arg(std::max<int64_t>(std::ssize(strikes) - waiting, 1))
                    .arg(strikes.size()),
                Tone::Accent};
    }
    case Phase::Judging:
        return {tr("Judging…"), Tone::Accent};
    case Phase::Done:
        break;
    }
    return verdict_.passed              ? Status{tr("Passed"), Tone::Good}
           : !verdict_.findings.empty() ? Status{tr("Failed"), Tone::Bad}
                                        : Status{tr("Not judged"), Tone::Warning};
}

} // namespace vitrine::ui
