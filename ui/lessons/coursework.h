#pragma once

#include "core/control/scenario/results.h"
#include "ui/model/performer.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace vitrine::ui {

/// Past the size that a scenario may have, the rest is left out.
Result<std::string> readLessonFile(const QString& path);

/// The course that the learner takes, built in or from a folder, and what they have done in it.
class Coursework : public QObject {
    Q_OBJECT

public:
    explicit Coursework(Performer& performer);

    /// It is read only when it is first needed, so that the window opens sooner. Valid until `changed`.
    const scenario::Course& course() const;
    /// Of the course, or else a built-in one. Null if there is none.
    const scenario::Lesson* lesson(const std::string& name) const;
    /// Empty for the built-in course.
    const QString& folder() const { return folder_; }
    /// It is read again whenever one of its files is saved.
    void setFolder(const QString& folder);

    /// As they are on disk now, since another window may have added to them.
    scenario::Results results();
    void change(const std::function<void(scenario::Results&)>& apply);

Q_SIGNALS:
    void changed();

private:
    Performer& performer_;
    QString folder_;
    mutable std::optional<scenario::Course> own_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    /// The file is damaged, or of a later version, and must stay as it is.
    bool isUnreadable_ = false;
    uint64_t firstSeed_;
};

} // namespace vitrine::ui
