#include "app/desktop/export_command.h"

#include "core/base/time_text.h"
#include "ui/export/export_job.h"
#include "ui/model/format.h"
#include "ui/model/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

#include <cstdio>

namespace vitrine::desktop {

namespace {

using ui::ExportError;
using ui::ExportJob;

/// A wrong flag throws `ExportError`.
class ExportFlags {
    Q_DECLARE_TR_FUNCTIONS(ExportFlags)

public:
    /// Applies the language, and ends the program for `--help`.
    explicit ExportFlags(const QStringList& arguments) {
        // Twice, since the flags' own texts are in the language that one of them names.
        QCommandLineParser first;
        describe(first);
        first.parse(arguments);
        ui::applyLanguage(first.value("lang"));
        describe(parser_);
        if (!parser_.parse(arguments)) {
            throw ExportError(parser_.errorText());
        }
        if (parser_.isSet("help")) {
            parser_.showHelp();
        }
        choice("lang", {"en", "pt_BR"});
    }

    static QString advice() { return tr("See vitrine export --help."); }
    bool wantsProgress() const { return parser_.isSet("progress"); }
    ui::Theme theme() const {
        return choice("theme", {"light", "dark"}) == "dark" ? ui::Theme::Dark : ui::Theme::Light;
    }

    ExportJob job() const {
        if (parser_.positionalArguments().size() > 1 || parser_.positionalArguments().contains("")) {
            throw ExportError(
                tr("Unexpected argument. Give one lesson or scenario file, and the output with -o."));
        }
        QStringList pages;
        for (const std::string_view name : scenario::pageNames()) {
            pages << QString::fromUtf8(name);
        }
        ExportJob job{.kind = kind(),
                      .output = parser_.value("output"),
                      .source = parser_.positionalArguments().value(0),
                      .course = parser_.value("course"),
                      .directory = parser_.value("dir"),
                      .showsCure = parser_.isSet("cure"),
                      .page = choice("page", pages).toStdString(),
                      .topic = parser_.value("topic").toStdString(),
                      .group = parser_.value("group").toStdString(),
                      .step = step(),
                      .at = time("at"),
                      .from = time("from"),
                      .to = time("to"),
                      .speed = speed()};
        job.size = size().value_or(job.size);
        refuseMisfits(job);
        return job;
    }

private:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Saves a page as a picture, a run as an animation, or a lesson "
                                            "as a handout. It needs no display."));
        parser.addOptions(
            {{{"h", "help"}, tr("Shows this help.")},
             {{"o", "output"},
              tr("The file to write: .png or .svg for a picture, .gif for an animation, .html for a "
                 "handout."),
              "FILE"},
             {"page", tr("The page, such as topic or groups. Default: the lesson’s, else cluster."), "NAME"},
             {"topic", tr("The topic to show, or a partition such as orders-0."), "NAME"},
             {"group", tr("The group to show."), "NAME"},
             {"step", tr("A picture of that step of the lesson, with its spotlight."), "N"},
             {"at", tr("A picture at that time on the run’s clock, such as 12.5s. Default: the end."),
              "TIME"},
             {"from", tr("Where an animation begins. Default: the run’s start."), "TIME"},
             {"to", tr("Where an animation ends. Default: the run’s end."), "TIME"},
             {"speed", tr("From 0.01 to 100. Default: 1, or as fast as fits in 30 seconds."), "FACTOR"},
             {"cure", tr("Shows the lesson’s second run, the one with the cure.")},
             {"size",
              tr("The size of each picture. A PNG has twice as many pixels each way. Default: 1100x560."),
              "WxH"},
             {"theme", tr("The colours. Default: light."), "light|dark"},
             {"lang", tr("The language. Default: the system’s."), "en|pt_BR"},
             {"course", tr("A course folder, for its lessons and its glossary."), "DIR"},
             {"dir", tr("The running cluster’s data directory. Default: as for the window."), "DIR"},
             {"progress", tr("Prints a line such as 3/14 after each frame or step.")}});
        parser.addPositionalArgument(
            "LESSON",
            tr("A lesson’s name or a scenario file. Without one, a picture of the running cluster."),
            "[LESSON]");
    }

    /// Empty if the flag is not given.
    QString choice(const QString& flag, const QStringList& choices) const {
        if (parser_.isSet(flag) && !choices.contains(parser_.value(flag))) {
            throw ExportError(tr("--%1 takes one of these: %2.").arg(flag, choices.join(", ")));
        }
        return parser_.value(flag);
    }

    // After `ExportJob::`, lupdate would take the function's texts for that class's.
    using Kind = ExportJob::Kind;
    Kind kind() const {
        const auto index = QStringList{"png", "svg", "gif", "html"}.indexOf(
            QFileInfo(parser_.value("output")).suffix().toLower());
        if (index < 0) {
            throw ExportError(tr("-o takes a file that ends in .png, .svg, .gif or .html."));
        }
        return static_cast<Kind>(index);
    }

    std::optional<size_t> step() const {
        const size_t number = parser_.value("step").toUInt();
        if (parser_.isSet("step") && number == 0) {
            throw ExportError(tr("--step takes a step’s number, counted from 1."));
        }
        return number > 0 ? std::optional(number) : std::nullopt;
    }

    /// `1m12.5s`, or `01:12.5` as the window's clock writes it.
    std::optional<Milliseconds> time(const QString& flag) const {
        static const QRegularExpression clock("^(\\d+):(\\d\\d(?:\\.\\d+)?)$");
        const auto parsed = parseDuration(parser_.value(flag).replace(clock, "\\1m\\2s").toStdString());
        if (parser_.isSet(flag) && (!parsed || *parsed < 0ms)) {
            throw ExportError(tr("--%1 takes a time such as 12.5s, 2min or 01:30.").arg(flag));
        }
        return parser_.isSet(flag) ? parsed : std::nullopt;
    }

    std::optional<double> speed() const {
        const double factor = parser_.value("speed").toDouble();
        if (factor >= ui::Film::speeds.front() && factor <= ui::Film::speeds.back()) {
            return factor;
        }
        return parser_.isSet("speed") ? throw ExportError(tr("--speed takes a number from 0.01 to 100."))
                                      : std::nullopt;
    }

    std::optional<QSize> size() const {
        const QStringList sides = parser_.value("size").split('x');
        const QSize wanted(sides.value(0).toInt(), sides.value(1).toInt());
        if (sides.size() == 2 && wanted.expandedTo({640, 360}).boundedTo({3840, 2160}) == wanted) {
            return wanted;
        }
        return parser_.isSet("size") ? throw ExportError(tr("--size takes a size from 640x360 to 3840x2160."))
                                     : std::nullopt;
    }

    void refuse(const QStringList& flags, const QString& why) const {
        for (const QString& flag : flags) {
            if (parser_.isSet(flag)) {
                throw ExportError(why.arg(flag));
            }
        }
    }

    void refuseMisfits(const ExportJob& job) const {
        using enum ExportJob::Kind;
        if (job.kind != Animation) {
            refuse({"from", "to", "speed"}, tr("--%1 goes only with an animation, a .gif."));
        }
        if (job.kind == Animation || job.kind == Handout) {
            refuse({"step", "at"}, tr("--%1 goes only with a picture, a .png or an .svg."));
            if (job.source.isEmpty()) {
                throw ExportError(tr("An animation or a handout needs a lesson or a scenario file."));
            }
        }
        if (job.kind == Handout) {
            refuse({"page", "topic", "group", "cure"},
                   tr("--%1 does not go with a handout, which shows the whole lesson."));
        }
        if (job.step) {
            refuse({"at"}, tr("Give either --step or --%1."));
        }
        job.source.isEmpty()
            ? refuse({"step", "at", "cure", "course"}, tr("--%1 needs a lesson or a scenario file."))
            : refuse({"dir"}, tr("--%1 names a running cluster, so it does not go with a lesson."));
    }

    QCommandLineParser parser_;
};

int complain(const QString& why, int status) {
    std::fputs(qUtf8Printable("vitrine export: " + ui::printable(why) + '\n'), stderr);
    return status;
}

} // namespace

int runExport(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme would look for its display, and its scale would change the pictures.
    for (const char* name :
         {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS"}) {
        qunsetenv(name);
    }
    QApplication::setDesktopSettingsAware(false);
    // Whatever the pages remember between windows, such as topics' colours, is neither found nor kept.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, QProcess::nullDevice());
    // Qt would warn that there is no desktop session.
    QLoggingCategory::setFilterRules("default.warning=false");
    int onlyTheName = 1;
    QStringList arguments{"vitrine export"};
    for (const char* argument : std::span(argv, static_cast<size_t>(argc)).subspan(2)) {
        arguments << QString::fromLocal8Bit(argument);
    }
    // The help calls the program by this name.
    QByteArray name = "vitrine export";
    std::array<char*, 2> own{name.data(), nullptr};
    const QApplication application(onlyTheName, own.data());

    ExportJob job;
    bool wantsProgress = false;
    try {
        const ExportFlags flags(arguments);
        job = flags.job();
        wantsProgress = flags.wantsProgress();
        ui::applyTheme(flags.theme());
    } catch (const ExportError& error) {
        return complain(QString::fromUtf8(error.what()) + ' ' + ExportFlags::advice(), 2);
    }
    try {
        job.run([wantsProgress](int done, int total) {
            if (wantsProgress) {
                std::printf("%d/%d\n", done, total);
                std::fflush(stdout);
            }
        });
    } catch (const std::runtime_error& error) {
        return complain(ui::Format::message(error.what()), 1);
    }
    return 0;
}

} // namespace vitrine::desktop
