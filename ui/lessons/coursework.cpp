#include "ui/lessons/coursework.h"

#include "core/control/incident/catalog.h"
#include "ui/lessons/course_files.h"
#include "ui/model/format.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QSettings>

namespace vitrine::ui {

namespace {

/// Beside the window's preferences.
QString progressPath() {
    return QFileInfo(QSettings(QSettings::IniFormat, QSettings::UserScope, "vitrine", "window").fileName())
        .dir()
        .filePath("progress" + QString::fromStdString(std::string(scenario::Results::extension)));
}

QStringList yamlFilesIn(const QString& folder) {
    return QDir(folder).entryList({"*.yaml"}, QDir::Files);
}

} // namespace

scenario::CourseFolder courseFilesIn(const QString& folder) {
    scenario::CourseFolder found{.read = [folder](const std::string& file) {
        return readLessonFile(QDir(folder).filePath(QString::fromStdString(file)));
    }};
    for (const QString& file : yamlFilesIn(folder)) {
        found.files.push_back(file.toStdString());
    }
    return found;
}

QString incidentsFolderOf(const QString& course) {
    return QDir(course).filePath(QString::fromStdString(std::string(incident::Catalog::folderName)));
}

Result<std::string> readLessonFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(file.errorString().toStdString());
    }
    return file.read(scenario::Tree::maxFileBytes + 1).toStdString();
}

Coursework::Coursework(Performer& performer)
    : performer_(performer), firstSeed_(QRandomGenerator::global()->generate()) {
    // An editor saves in several steps.
    settled_.setSingleShot(true);
    settled_.setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settled_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settled_, qOverload<>(&QTimer::start));
    connect(&settled_, &QTimer::timeout, this, [this] { setFolder(folder_); });
}

const scenario::Course& Coursework::course() const {
    if (!folder_.isEmpty() && !own_) {
        own_ = scenario::Course::read(courseFilesIn(folder_));
    }
    return own_ ? *own_ : scenario::Course::builtIn();
}

const scenario::Lesson* Coursework::lesson(const std::string& name) const {
    const scenario::Lesson* found = course().find(name);
    return found != nullptr ? found : scenario::findLesson(name);
}

void Coursework::setFolder(const QString& folder) {
    folder_ = folder;
    own_.reset();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    for (const QString& each : {folder_, incidentsFolderOf(folder_)}) {
        if (!folder_.isEmpty() && QFileInfo::exists(each)) {
            watcher_.addPath(each);
            for (const QString& file : yamlFilesIn(each)) {
                watcher_.addPath(QDir(each).filePath(file));
            }
        }
    }
    Q_EMIT changed();
}

scenario::Results Coursework::results() {
    const QString path = progressPath();
    if (QFile::exists(path)) {
        try {
            const auto text = readLessonFile(path);
            return text ? scenario::Results::parse(*text) : throw std::runtime_error(text.error().message);
        } catch (const std::runtime_error& error) {
            if (!std::exchange(isUnreadable_, true)) {
                performer_.announce(tr("Your progress is not saved, because %1 cannot be read. %2")
                                        .arg(path, Format::message(error.what())),
                                    Tone::Bad);
            }
        }
    }
    return {.seed = firstSeed_};
}

void Coursework::change(const std::function<void(scenario::Results&)>& apply) {
    scenario::Results all = results();
    apply(all);
    const std::string text = all.toText();
    QSaveFile file(progressPath());
    QFileInfo(file.fileName()).dir().mkpath(".");
    if (!isUnreadable_ && !(file.open(QIODevice::WriteOnly) &&
                            file.write(text.data(), std::ssize(text)) >= 0 && file.commit())) {
        performer_.announce(tr("Your progress could not be saved: %1").arg(file.errorString()), Tone::Bad);
    }
}

} // namespace vitrine::ui
