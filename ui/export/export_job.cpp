#include "ui/export/export_job.h"

#include "core/control/scenario/figures.h"
#include "core/observe/doctor/examiner.h"
#include "core/worlds/live/live_cluster.h"
#include "core/worlds/live/provision.h"
#include "ui/export/handout.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"

#include <QFileInfo>
#include <QTimer>

namespace vitrine::ui {

namespace {

/// Those up to that time, and at least the first, which sets the lesson's scene.
std::span<const scenario::Cue> cuesUntil(const Take& take, Timestamp time) {
    const std::vector<scenario::Cue>& cues = take.cues();
    const auto reached = std::ranges::upper_bound(cues, time, {}, &scenario::Cue::time) - cues.begin();
    return std::span(cues).first(std::min(cues.size(), std::max<size_t>(reached, 1)));
}

} // namespace

void ExportJob::run(const ExportProgress& progress) const {
    Output file(output);
    Studio studio(size - QSize(0, kind == Kind::Animation ? Film::stripHeight : 0));
    if (source.isEmpty()) {
        return showRunningCluster(studio, file);
    }
    if (!course.isEmpty() && !QFileInfo(course).isDir()) {
        throw ExportError(tr("The course folder %1 does not exist.").arg(course));
    }
    Coursework coursework(studio.session().performer);
    coursework.setFolder(course);
    const std::string text = textOfSource(coursework);
    const auto lesson = scenario::Scenario::parse(text);
    if (lesson.isLive) {
        throw ExportError(
            tr("This lesson measures real processes, so the simulator cannot play it. Play it in the "
               "window, and export its pages there."));
    }
    if (showsCure && !lesson.comparison) {
        throw ExportError(tr("This lesson has only one run, so it has no cure to show."));
    }
    const QString title = lesson.title.empty() ? QFileInfo(source).fileName() : plainWordsOf(lesson.title);
    if (kind == Kind::Handout) {
        return file.finish(
            Handout::of(studio, takesOf(text, {}, {}), coursework.course().glossary, title, progress));
    }
    const Take take =
        Take::of(showsCure ? scenario::Scenario::parse(text, lesson.comparison->cure) : lesson, {});
    kind == Kind::Animation ? showStretch(studio, take, file, progress)
                            : showMoment(studio, take, title, file);
}

std::string ExportJob::textOfSource(const Coursework& coursework) const {
    const std::string name = source.toStdString();
    const scenario::Lesson* lesson = coursework.lesson(name);
    if (QFileInfo(source).isFile() || source.contains('/') || source.endsWith(".yaml")) {
        try {
            return scenario::Scenario::parse(live::readFile(name, scenario::Tree::maxFileBytes)).source;
        } catch (const std::runtime_error& error) {
            throw ExportError(source + ": " + Format::message(error.what()));
        }
    }
    if (lesson != nullptr) {
        return lesson->scenario.source;
    }
    for (const std::string& mistake : coursework.course().mistakes) {
        if (mistake.starts_with(name + ".yaml")) {
            throw std::runtime_error(mistake);
        }
    }
    scenario::Words known;
    for (const scenario::Lesson* each : coursework.course().lessons()) {
        known.push_back(each->name);
    }
    throw ExportError(tr("%1 is neither a file nor a lesson. %2")
                          .arg(source, QString::fromStdString(scenario::suggestionFor(name, known))));
}

Timestamp ExportJob::timeIn(const Take& take, Milliseconds clock) {
    const Timestamp zero = sim::World::wallClockAt({});
    if (clock.count() > take.rehearsal.end - zero) {
        throw ExportError(
            tr("The run ends at %1, before the time that was asked for.")
                .arg(QString::number(static_cast<double>(take.rehearsal.end - zero) / 1000, 'f', 3) + 's'));
    }
    // The cluster is set up before the run's first moment.
    return std::max(zero + clock.count(), take.rehearsal.start);
}

void ExportJob::selectSubjects(Session& session) const {
    const cluster::ClusterView& view = session.viewer.view();
    if (!topic.empty()) {
        const auto partition = scenario::parsePartition(topic);
        const bool isTopic = view.topic(topic) != nullptr;
        if (!isTopic && (!partition || view.partition(*partition) == nullptr)) {
            throw ExportError(
                tr("The cluster has no topic or partition %1 at that moment.").arg(Format::text(topic)));
        }
        session.viewer.showInternal(view.topic(isTopic ? topic : partition->topic)->internal);
        session.selector.select(isTopic ? Selection(TopicName{topic}) : *partition);
    }
    if (!group.empty()) {
        if (view.group(group) == nullptr) {
            throw ExportError(tr("The cluster has no group %1 at that moment.").arg(Format::text(group)));
        }
        session.selector.select(GroupName{group});
    }
}

void ExportJob::showMoment(Studio& studio, const Take& take, const QString& title, Output& file) const {
    if (step > take.cues().size()) {
        throw ExportError(tr("This run has only %Ln step(s) with a text.", nullptr, howMany(take.cues())));
    }
    const Timestamp time = step ? take.cues()[*step - 1].time : at ? timeIn(take, *at) : take.rehearsal.end;
    studio.play(take);
    travel(studio.session(), time);
    studio.present(step ? std::span(take.cues()).first(*step) : cuesUntil(take, time),
                   step && topic.empty() && group.empty(), page);
    selectSubjects(studio.session());
    file.finish(studio.picture(format(), title));
}

void ExportJob::showStretch(Studio& studio, const Take& take, Output& file,
                            const ExportProgress& progress) const {
    Film film{from ? timeIn(take, *from) : take.rehearsal.start, to ? timeIn(take, *to) : take.rehearsal.end};
    film.speed = speed.value_or(Film::speedFor(film.from, film.to));
    if (const QString objection = film.objection(); !objection.isEmpty()) {
        throw ExportError(objection);
    }
    studio.play(take);
    // What it is asked to show may not exist yet at its start.
    travel(studio.session(), film.to);
    studio.present(cuesUntil(take, film.from), false, page);
    selectSubjects(studio.session());
    film.shoot(studio.session(), studio.page(), file, progress);
}

void ExportJob::showRunningCluster(Studio& studio, Output& file) const {
    const auto cluster = live::LiveCluster::join(directory.toStdString());
    if (!cluster) {
        throw ExportError(Format::message(cluster.error().message));
    }
    Session& session = studio.session();
    session.worlds.join(**cluster);
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(10s);
    // The first view may lack the latest reports, and findings are made only once somebody watches.
    const Timestamp whole =
        QDateTime::currentMSecsSinceEpoch() + (2 * toMilliseconds(doctor::Examiner::period));
    waitUntil(session.viewer, [&] { return session.viewer.view().time >= whole || !patience.isActive(); });
    if (session.viewer.view().nodes.empty()) {
        throw ExportError(tr("The cluster does not answer."));
    }
    studio.present({}, false, page);
    selectSubjects(session);
    file.finish(studio.picture(format(), Format::text(session.worlds.address())));
}

} // namespace vitrine::ui
