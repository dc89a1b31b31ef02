#include "ui/export/export_dialogs.h"

#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/model/language.h"
#include "ui/widgets/fields.h"

#include <QFileDialog>
#include <QPointer>
#include <QProcess>
#include <QProgressBar>
#include <QTemporaryDir>

namespace vitrine::ui {

void chooseExportFile(QWidget& window, const QString& name, const QString& suffix, const QString& filter,
                      const std::function<void(const QString&)>& chosen) {
    auto* chooser = new QFileDialog(&window, QCoreApplication::translate("Export", "Export"),
                                    name + '.' + suffix, QString("%1 (*.%2)").arg(filter, suffix));
    chooser->setObjectName("exportFile");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    QObject::connect(chooser, &QFileDialog::fileSelected, &window, chosen, Qt::QueuedConnection);
    chooser->open();
}

ExportProgressDialog::ExportProgressDialog(QWidget* parent, const QString& title, const QString& introduction)
    : Dialog(parent, "exportProgress", title, introduction),
      bar_(named(new QProgressBar, "progress", title)) {
    bar_->setTextVisible(false);
    body().addWidget(bar_);
    // Cancel comes only with another button.
    addButton("none", {}, Look::Normal)->hide();
    connect(this, &QDialog::finished, this, [this] { cancelled_.request_stop(); });
}

void ExportProgressDialog::whenClosed(std::function<void()> act) {
    onClosed_.emplace(cancellation(), std::move(act));
}

void ExportProgressDialog::advance(int done, int total) {
    bar_->setMaximum(total);
    bar_->setValue(done);
}

AnimationDialog::AnimationDialog(QWidget& window, Session& session, QWidget& page, const QString& name)
    : Dialog(&window, "animationDialog", tr("Export an animation"),
             session.playback.simulation() != nullptr
                 ? tr("A GIF of this page, over any stretch that the run has played. Browsers and slides "
                      "play it.")
                 : tr("A GIF of this page, over any stretch of the last ten minutes that the window has "
                      "watched. "
                      "Records are read from the files as they are now.")),
      reach_(session.playback.reach()), from_(new QDoubleSpinBox), to_(new QDoubleSpinBox),
      speed_(new Choice) {
    const bool isSimulated = session.playback.simulation() != nullptr;
    origin_ = isSimulated ? sim::World::wallClockAt({}) : reach_.second;
    direction_ = isSimulated ? 1 : -1;
    const auto secondsOf = [this](Timestamp time) {
        return static_cast<double>((time - origin_) * direction_) / 1000;
    };
    // Ten seconds from the moment that is shown, or up to the end if that is too near.
    const Timestamp shown = session.viewer.view().time;
    const Timestamp first = reach_.second - shown >= 1000 ? shown : reach_.second - 10'000;
    for (const auto& [field, time] : {std::pair(from_, first), {to_, first + 10'000}}) {
        field->setDecimals(3);
        field->setSuffix(" s");
        field->setRange(secondsOf(isSimulated ? reach_.first : reach_.second),
                        secondsOf(isSimulated ? reach_.second : reach_.first));
        field->setValue(secondsOf(time));
        connect(field, &QDoubleSpinBox::valueChanged, this, &AnimationDialog::preview);
    }
    for (const double speed : Film::speeds) {
        speed_->addItem(QLocale().toString(speed) + "×", speed);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    connect(speed_, &QComboBox::currentIndexChanged, this, &AnimationDialog::preview);
    QBoxLayout* line = addLine();
    addField(line, "from", isSimulated ? tr("From") : tr("From (ago)"), from_);
    addField(line, "to", isSimulated ? tr("Until") : tr("Until (ago)"), to_);
    addField(line, "speed", tr("Speed"), speed_);
    save_ = addMainButton("save", tr("Save…"));
    connect(save_, &QPushButton::clicked, this, [this, &window, &session, name, page = QPointer(&page)] {
        accept();
        chooseExportFile(window, name, "gif", tr("Animations"),
                         [&window, &session, page, film = film()](const QString& path) {
                             page ? shoot(window, session, *page, film, path) : void();
                         });
    });
    connect(&session.viewer, &Viewer::replaced, this, &Dialog::reject);
    preview();
}

Film AnimationDialog::film() const {
    const auto timeOf = [this](const QDoubleSpinBox* field) {
        return std::clamp<Timestamp>(origin_ + (direction_ * qRound64(field->value() * 1000)), reach_.first,
                                     reach_.second);
    };
    return {timeOf(from_), timeOf(to_), speed_->currentData().toDouble()};
}

void AnimationDialog::preview() {
    const Film chosen = film();
    const QString objection = reach_.first < reach_.second
                                  ? chosen.objection()
                                  : tr("Nothing has been played yet. Let the run play first.");
    save_->setEnabled(objection.isEmpty());
    objection.isEmpty() ? say(tr("From %1 to %2 on the cluster’s clock. The animation lasts %3.")
                                  .arg(Format::preciseClock(chosen.from), Format::preciseClock(chosen.to),
                                       Format::elapsed(chosen.length().count())),
                              Tone::Muted)
                        : say(objection, Tone::Warning);
}

void AnimationDialog::shoot(QWidget& window, Session& session, QWidget& page, const Film& film,
                            const QString& path) {
    const QPointer dialog = new ExportProgressDialog(&window, tr("Recording the animation"),
                                                     tr("The window returns to where it was afterwards."));
    try {
        Output file(path);
        dialog->open();
        film.shoot(
            session, page, file, [&](int done, int total) { dialog->advance(done, total); },
            dialog->cancellation());
        session.performer.announce(tr("Saved %1").arg(path), Tone::Good);
    } catch (const ExportError& error) {
        session.performer.announce(QString::fromUtf8(error.what()), Tone::Bad);
    } catch (const ExportCancelled&) {
        // The session may be gone, and the user needs no word of it.
    }
    if (dialog) {
        dialog->accept();
    }
}

HandoutDialog::HandoutDialog(QWidget& window, Performer& performer, Guide& guide)
    : Dialog(
          &window, "handoutDialog", tr("Export a handout"),
          tr("One HTML file with the lesson’s texts, pictures, questions and terms. It needs no network, and "
             "can be printed.")) {
    auto* lessons = new Choice;
    const bool isOpen = !guide.takes().empty();
    if (isOpen) {
        lessons->addItem(Format::text(guide.title().toStdString()));
        offers_.push_back({guide.lesson().empty() ? guide.title() : QString::fromStdString(guide.lesson()),
                           guide.take().scenario.source});
    }
    for (const scenario::Lesson* lesson : guide.coursework().course().lessons()) {
        if (!lesson->scenario.isLive && (!isOpen || lesson->name != guide.lesson())) {
            const QString name = QString::fromStdString(lesson->name);
            lessons->addItem(
                lesson->scenario.title.empty() ? name : plainWordsOf(lesson->scenario.title).simplified());
            offers_.push_back({name, lesson->scenario.source});
        }
    }
    lessons->setMaxVisibleItems(16);
    addField(addLine(), "lesson", tr("Lesson"), lessons);
    QPushButton* save = addMainButton("save", tr("Save…"));
    save->setEnabled(!offers_.empty());
    connect(
        save, &QPushButton::clicked, this,
        [this, &window, lessons, performer = QPointer(&performer), course = guide.coursework().folder()] {
            static const QRegularExpression unfit("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
            Offer lesson = offers_.at(static_cast<size_t>(lessons->currentIndex()));
            lesson.name = lesson.name.remove(".yaml").replace(unfit, "-").left(60);
            accept();
            chooseExportFile(window, lesson.name, "html", tr("Web pages"), [=, &window](const QString& path) {
                performer ? write(window, *performer, lesson, course, path) : void();
            });
        });
}

void HandoutDialog::write(QWidget& window, Performer& performer, const Offer& lesson, const QString& course,
                          const QString& path) {
    const auto scratch = std::make_shared<QTemporaryDir>();
    const QString file = scratch->filePath(lesson.name + ".yaml");
    try {
        Output(file).finish(QByteArray::fromStdString(lesson.source));
    } catch (const ExportError& error) {
        return performer.announce(QString::fromUtf8(error.what()), Tone::Bad);
    }
    auto* dialog = new ExportProgressDialog(&window, tr("Writing the handout"),
                                            tr("The lesson is played out of sight, to take its pictures."));
    auto* process = new QProcess(dialog);
    connect(process, &QProcess::readyReadStandardOutput, dialog, [dialog, process] {
        while (process->canReadLine()) {
            const QString line = process->readLine();
            dialog->advance(line.section('/', 0, 0).toInt(), line.section('/', 1).toInt());
        }
    });
    const auto end = [dialog, process, path, scratch, &performer] {
        const bool isSaved = process->error() == QProcess::UnknownError && process->exitCode() == 0;
        const QString why =
            QString::fromUtf8(process->readAllStandardError()).section("vitrine export: ", 1).trimmed();
        performer.announce(isSaved         ? tr("Saved %1").arg(path)
                           : why.isEmpty() ? process->errorString()
                                           : why,
                           isSaved ? Tone::Good : Tone::Bad);
        dialog->accept();
    };
    connect(process, &QProcess::finished, &performer, end);
    connect(process, &QProcess::errorOccurred, &performer, end);
    // Also when the window closes meanwhile.
    dialog->whenClosed([process] {
        process->disconnect();
        process->kill();
        process->waitForFinished();
    });
    dialog->open();
    QStringList arguments{"export", file, "--progress", "--output=" + path,
                          "--lang=" + QString::fromStdString(language())};
    if (QFileInfo(course).isDir()) {
        arguments << "--course=" + course;
    }
    process->start(QCoreApplication::applicationDirPath() + "/vitrine", arguments);
}

} // namespace vitrine::ui
