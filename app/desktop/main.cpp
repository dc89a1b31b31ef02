#include "app/desktop/export_command.h"
#include "core/worlds/live/provision.h"
#include "ui/model/language.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QScreen>

#include <cstdio>

namespace {

using namespace vitrine;

constexpr int wrongUsage = 2;

struct Arguments {
    live::OpenOptions cluster;
    std::optional<QString> language;
    QString file;
    QString attachTo;
};

/// A file that cannot be read counts as one too, since the guide says best what is wrong with it.
bool isScenario(const QString& file) try {
    return !file.isEmpty() &&
           scenario::Tree::parse(live::readFile(file.toStdString(), scenario::Tree::maxFileBytes))
                   .find("steps") != nullptr;
} catch (const std::runtime_error&) {
    return true;
}

class Flags {
    Q_DECLARE_TR_FUNCTIONS(Flags)

public:
    /// Ends the program for `--help` and `--version`. An error names the cause and the cure.
    static std::expected<Arguments, QString> parse(const QStringList& arguments) {
        QCommandLineParser parser;
        parser.setApplicationDescription(
            tr("A Kafka-compatible cluster, live in a window.\n"
               "Joins the cluster that runs in the data directory, or starts one that ends with the "
               "window.") +
            '\n' + tr("For pictures, animations and handouts, see vitrine export --help."));
        parser.addOptions(
            {{{"h", "help"}, tr("Shows this help.")},
             {"version", tr("Shows the version.")},
             {"dir",
              tr("The cluster's data directory. Default: $VITRINE_DIR, else $XDG_DATA_HOME/vitrine/default."),
              "DIR"},
             {"port", tr("The first broker's port, 9092 in a new cluster. 0 picks free ports."), "PORT"},
             {"timing", tr("fast notices a dead node at once; kafka waits for Kafka's timeouts."),
              "fast|kafka"},
             {"allow-users",
              tr("This machine’s other users who may connect, with commas between. Default: none."),
              "NAMES|all"},
             {"attach",
              tr("Shows an existing Apache Kafka, read-only, and starts no cluster. Takes host:port, or a "
                 "client.properties."),
              "ADDRESS|FILE"},
             {"lang", tr("The language. Default: the one chosen in the View menu, else the system’s."),
              "en|pt_BR"}});
        parser.addPositionalArgument("FILE", tr("A cluster file to open, or a scenario file to play."),
                                     "[FILE]");
        if (!parser.parse(arguments)) {
            return std::unexpected(parser.errorText());
        }
        if (parser.isSet("help")) {
            parser.showHelp();
        }
        if (parser.isSet("version")) {
            parser.showVersion();
        }
        return optionsOf(parser);
    }

    static QString advice() { return tr("See vitrine --help."); }

private:
    static std::expected<Arguments, QString> optionsOf(const QCommandLineParser& parser) {
        const QString file = parser.positionalArguments().value(0);
        if (parser.positionalArguments().size() > 1 || (!file.isEmpty() && !QFileInfo(file).isFile())) {
            return std::unexpected(tr(
                "Unexpected argument. Give one cluster or scenario file, or a data directory with --dir."));
        }
        const auto language = parser.isSet("lang") ? std::optional(parser.value("lang")) : std::nullopt;
        if (language && language != "en" && language != "pt_BR") {
            return std::unexpected(tr("--lang takes en or pt_BR."));
        }
        live::OpenOptions options{.directory = parser.value("dir").toStdString(),
                                  .demo = live::DemoChoice::InNewCluster};
        if (parser.isSet("port")) {
            bool valid = false;
            options.port = parser.value("port").toUShort(&valid);
            if (!valid) {
                return std::unexpected(tr("--port takes a number from 0 to 65535."));
            }
        }
        if (parser.isSet("timing")) {
            const QString timing = parser.value("timing");
            if (timing != "fast" && timing != "kafka") {
                return std::unexpected(tr("--timing takes fast or kafka."));
            }
            options.timing = timing == "fast" ? Timing::Fast : Timing::Kafka;
        }
        if (parser.isSet("allow-users")) {
            options.allowedUsers = cluster::usersIn(parser.value("allow-users").toStdString());
        }
        if (parser.isSet("attach") && (parser.value("attach").isEmpty() || !file.isEmpty())) {
            return std::unexpected(
                tr("--attach takes an address or a client.properties, and goes with no other file."));
        }
        return file.endsWith(".properties") ? Arguments{options, language, {}, file}
                                            : Arguments{options, language, file, parser.value("attach")};
    }
};

/// Before the window's application exists, so that help and wrong usage need no display.
std::expected<Arguments, QString> readFlags(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    ui::applyLanguage(ui::Preferences::load().language);
    return Flags::parse(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("vitrine");
    QCoreApplication::setApplicationVersion(VITRINE_VERSION);
    if (argc > 1 && std::string_view(argv[1]) == "export") {
        return desktop::runExport(argc, argv);
    }
    const auto arguments = readFlags(argc, argv);
    if (!arguments) {
        std::fputs(qPrintable("vitrine: " + arguments.error() + ' ' + Flags::advice() + '\n'), stderr);
        return wrongUsage;
    }

    QApplication application(argc, argv);
    ui::applyLanguage(arguments->language.value_or(ui::Preferences::load().language));
    const bool plays = isScenario(arguments->file);
    ui::MainWindow window(arguments->cluster,
                          plays || arguments->file.isEmpty() ? QString()
                                                             : QFileInfo(arguments->file).absoluteFilePath(),
                          arguments->attachTo);
    if (plays) {
        window.guide().openFile(arguments->file);
    } else if (arguments->file.isEmpty() && arguments->attachTo.isEmpty()) {
        window.welcome();
    }
    // At the screen's own size, the title bar would push the bottom out of sight.
    window.height() < window.screen()->availableSize().height() ? window.show() : window.showMaximized();
    return QApplication::exec();
}
