// Takes the window's screenshots. Usage: vitrine-gallery DIRECTORY [all] [applications|drill|lessons|share]
// With "all" it also takes those for a review: each page empty, busy and broken, in both themes and two
// sizes. With one of the other words it takes only those of that part.

#include "tests/ui/driver.h"
#include "ui/drill/drill_dialog.h"
#include "ui/model/language.h"
#include "ui/partitions/replica_lanes.h"
#include "ui/shell/workspace.h"

#include "core/control/scenario/course.h"
#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QScopeGuard>
#include <QTimer>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;

namespace {

class Gallery {
public:
    Gallery(const QString& directory, bool all) : directory_(QDir(directory).absolutePath()), all_(all) {
        driver_.window().setTheme(ui::Theme::Dark);
    }

    void takeAll() {
        takeLive();
        takeApplications();
        takeDrill();
        takeShareGroup();
        takeSimulated();
        if (all_) {
            takeOthers();
        }
        takeLessons();
    }

    /// Real programs, one of which writes with acks=1 to a leader that is cut off.
    void takeApplications() {
        driver_.until([this] { return driver_.text("health").endsWith("Healthy"); });
        driver_.click("showApplications");
        look("applications-empty");
        driver_.act(CreateTopic{"orders", 3});
        QProcess checkout, billing, mailer;
        const auto stop = qScopeGuard([&] {
            for (QProcess* program : {&checkout, &billing, &mailer}) {
                program->kill();
                program->waitForFinished();
            }
        });
        const auto run = [&](QProcess& program, const QString& name, const QStringList& arguments) {
            program.setStandardOutputFile(QProcess::nullDevice());
            program.start("kcat",
                          QStringList{"-E", "-b", driver_.text("address"), "-X", "client.id=" + name} +
                              arguments);
            driver_.until([&] { return driver_.text("clients").contains('\n' + name); }, name);
        };
        run(checkout, "checkout", {"-P", "-t", "orders", "-K:", "-z", "lz4", "-X", "acks=1"});
        run(billing, "billing", {"-G", "billing", "orders"});
        run(mailer, "mailer", {"-G", "mailer", "shop.payments"});
        QTimer orders;
        QObject::connect(&orders, &QTimer::timeout, [&checkout, order = 1000]() mutable {
            ++order;
            checkout.write(QString(R"(customer-%1:{"order": %2, "total": %3.90})"
                                   "\n")
                               .arg(order % 17)
                               .arg(order)
                               .arg(order % 80)
                               .toUtf8());
        });
        orders.start(10ms);
        QTest::qWait(6000);
        const NodeId leader = driver_.view().partition({"orders", 0})->leader;
        driver_.act(Isolate{leader});
        driver_.until([&] { return driver_.view().partition({"orders", 0})->leader != leader; });
        driver_.act(Heal{});
        driver_.until([this] { return driver_.text("health").contains("checkout lost"); });
        QTest::qWait(8000);
        driver_.click("health");
        look("applications", true);
        driver_.click("records_lost/showFindingRecords");
        QTest::qWait(3000);
        look("journey", true);
        if (all_) {
            reviewApplications();
        }
        driver_.window().session().selector.select({});
        driver_.click("showCluster");
    }

    /// A service that commits before it writes.
    void takeDrill() {
        driver_.click("showApplications");
        driver_.trigger("clusters", "Drill");
        driver_.type("program", "/usr/bin/python3 buggy.py");
        // So that no picture shows a path of this machine.
        QDir::setCurrent(QFINDTESTDATA("../../examples/drills/commit-first"));
        driver_.type("inputs", "orders");
        driver_.type("outputs", "payments");
        look("drill-dialog");
        driver_.click("drillDialog/start");
        driver_.until([this] {
            return driver_.text("drillPanel/hold-writes/head") != "waiting" &&
                   driver_.text("drillPanel/story").contains('\n');
        });
        look("drill-running");
        if (all_) {
            driver_.click("showCluster");
            look("drill-cluster");
            driver_.window().session().selector.reveal(ui::GroupName{"billing"});
            look("drill-groups");
        }
        driver_.until([this] { return driver_.find("drillPage/lost") != nullptr; });
        look("drill", true);
        if (all_) {
            reviewDrill();
        }
        driver_.click("leaveDrill");
        driver_.until([this] { return driver_.find("drillPanel") == nullptr; });
        driver_.click("showCluster");
    }

    /// One member hangs on a record, while a poison record goes round.
    void takeShareGroup() {
        sim::Player::Scene scene{
            .spec = {.timing = Timing::Kafka},
            .prologue = {
                Recover{}, CreateTopic{"invoices", 2},
                Configure{GroupId{"printing"}, {{"share.auto.offset.reset", "earliest"}}},
                AddApp{{"checkout",
                        AppKind::Producer,
                        {{"topic", "invoices"}, {"records.per.second", "2"}, {"poison.percent", "12"}}}}}};
        for (const char* name : {"worker-1", "worker-2", "worker-3", "worker-4"}) {
            scene.prologue.emplace_back(AddApp{{name,
                                                AppKind::ShareConsumer,
                                                {{"topic", "invoices"},
                                                 {"group.id", "printing"},
                                                 {"processing.ms", "1500"},
                                                 {"on.poison", "release"},
                                                 {"share.acquire.mode", "record_limit"},
                                                 {"max.poll.records", "1"}}}});
        }
        driver_.simulate(scene);
        driver_.play(50s);
        driver_.act(ControlApp{workload::AppVerb::Hang, "worker-1"});
        driver_.play(7s);
        driver_.window().session().selector.reveal(ui::GroupName{"printing"});
        look("share-group", true);
        driver_.window().session().selector.select({});
        driver_.click("showCluster");
        review("share");
    }

    void takeLessons() {
        for (const QString language : {"pt_BR", "en"}) {
            driver_.window().setLanguage(language);
            walk("acks-1", [&] {
                if (driver_.window().guide().showsBoth()) {
                    take(language == "en" ? "lesson" : "lesson-" + language);
                }
            });
        }
        bool hasTopic = false;
        walk("keys-and-order", [&] {
            if (driver_.window().guide().cue()->pointer.key && !std::exchange(hasTopic, true)) {
                take("topic");
                const QSize size = driver_.window().size();
                driver_.window().resize(1024, 768);
                driver_.window().setPresenting(true);
                take("presenter");
                driver_.window().setPresenting(false);
                driver_.window().resize(size);
            }
        });
        walk("schema-evolution", [&] {
            if (driver_.window().guide().position() == 6) {
                take("schemas");
            }
        });
        driver_.window().guide().close();
        take("Lessons", "lessons");
        if (!all_) {
            return;
        }
        driver_.window().resize(1280, 720);
        for (int number = 0; const scenario::Chapter& chapter : scenario::course()) {
            for (const scenario::Lesson& lesson : chapter.lessons) {
                driver_.window().setLanguage(++number % 2 == 0 ? "pt_BR" : "en");
                walk(lesson.name, [&] {
                    take(QString("lesson-%1-%2-%3")
                             .arg(number, 2, 10, QChar('0'))
                             .arg(driver_.window().guide().shown())
                             .arg(driver_.window().guide().position()));
                });
            }
        }
        driver_.window().guide().close();
        driver_.window().setLanguage("pt_BR");
        driver_.window().session().worlds.showWorld(ui::World::Live);
        review("portuguese");
    }

private:
    void reviewDrill() {
        driver_.click("lost/showFindingRecords");
        look("drill-journey");
        driver_.window().setLanguage("pt_BR");
        driver_.window().resize(1366, 768);
        look("drill-pt_BR");
        driver_.window().resize(ui::Workspace::leastSize);
        driver_.click("changeDrill");
        driver_.click("drillDialog/more");
        take("drill-dialog-pt_BR");
        driver_.click("drillDialog/more");
        const QDir lab(QDir("../../labs/pipeline").absolutePath());
        qobject_cast<ui::DrillDialog*>(driver_.find("drillDialog"))->openLab(lab.filePath("lab.yaml"));
        driver_.type("folder", lab.path());
        driver_.type("program", "/usr/bin/python3 missing.py");
        take("drill-lab-pt_BR");
        driver_.click("drillDialog/start");
        driver_.until([this] { return driver_.find("saveResult") != nullptr; });
        driver_.window().setLanguage("en");
        driver_.window().resize(1366, 768);
        look("drill-problem");
    }

    void take(const QString& name) {
        QTest::qWait(400);
        QPixmap picture = driver_.window().grab();
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            QPainter painter(&picture);
            painter.drawPixmap((driver_.window().width() - dialog->width()) / 2,
                               (driver_.window().height() - dialog->height()) / 2, dialog->grab());
        }
        picture.save(directory_.filePath(name + ".png"));
    }

    void take(const QString& page, const QString& name) {
        driver_.click("show" + page);
        take(name);
    }

    /// For a review, also small and light. Without one, only if it is `forDocs`.
    void look(const QString& name, bool forDocs = false) {
        if (all_ || forDocs) {
            take(name);
        }
        if (all_) {
            driver_.window().setTheme(ui::Theme::Light);
            driver_.window().resize(ui::Workspace::leastSize);
            take(name + "-small");
            driver_.window().setTheme(ui::Theme::Dark);
            driver_.window().resize(1440, 900);
        }
    }

    void reviewApplications() {
        driver_.click("followOther");
        look("journey-stored");
        driver_.click("playJourney");
        for (int times = 0; times < 2; ++times) {
            driver_.click("nextStep");
        }
        QTest::qWait(200);
        look("journey-played");
        driver_.click("backToJourney");
        driver_.clickRow("clients", "billing · fine · kcat");
        driver_.click("failRequests");
        take("request-fault");
        driver_.click("cancel");
        driver_.act(FaultRequests{{.fate = events::RequestFate::Hold,
                                   .api = protocol::ApiKey::OffsetCommit,
                                   .clientId = "billing"}});
        driver_.until([this] { return driver_.find("heldRequests") != nullptr; });
        driver_.clickRow("timeline/events", "holds offset-commit");
        look("held");
        driver_.click("release");
        driver_.trigger("clusters", "Make everything older");
        driver_.click("preview");
        driver_.until([this] { return !driver_.text("expiries").isEmpty(); });
        take("age");
        driver_.click("cancel");
        driver_.window().session().selector.select({});
        take("Health", "health-live");
        driver_.window().setLanguage("pt_BR");
        driver_.click("health");
        look("applications-pt_BR");
        driver_.click("records_lost/showFindingRecords");
        look("journey-pt_BR");
        driver_.clickRow("clients", 0);
        look("overview-pt_BR");
        driver_.window().setLanguage("en");
    }

    void review(const QString& state) {
        for (const bool small : all_ ? std::vector{true, false} : std::vector<bool>()) {
            driver_.window().setTheme(small ? ui::Theme::Light : ui::Theme::Dark);
            driver_.window().resize(small ? QSize(1280, 720) : QSize(1440, 900));
            for (const QString page : {"Cluster", "Partitions", "Groups", "Applications", "Quorum", "Records",
                                       "Wire", "Health", "Schemas"}) {
                take(page, QStringList{state, page.toLower(), small ? "small" : "large"}.join('-'));
            }
        }
    }

    void takeLive() {
        driver_.until([this] { return driver_.text("group-shop.analytics").contains("stable"); });
        QTest::qWait(all_ ? 4000 : 25'000);
        driver_.click("broker-2/kill");
        QTest::qWait(3000);
        driver_.click("broker-3");
        take("cluster");
        driver_.click("recover");
        driver_.click("showRecords");
        driver_.choose("recordsPage/topic", "shop.orders");
        driver_.clickRow("records", 3);
        take("records");
        driver_.window().session().worlds.capture(true);
        review("busy");
    }

    void takeSimulated() {
        sim::Player::Scene scene = ui::Simulation::firstScene();
        cluster::actionAs<AddApp>(scene.prologue.at(2))->app.settings["acks"] = "1";
        driver_.simulate(scene);
        driver_.play(20s);
        driver_.act(AddApp{{"billing-3", AppKind::Consumer, {{"topic", "orders"}, {"group.id", "billing"}}}});
        driver_.play(14s);
        driver_.act(ControlApp{workload::AppVerb::Crash, "billing-1"});
        driver_.play(56s);
        driver_.act(ControlApp{workload::AppVerb::Hang, "billing-2"});
        driver_.play(10s);
        take("Groups", "groups");
        driver_.act(ControlApp{workload::AppVerb::Resume, "billing-2"});
        driver_.click("showWire");
        driver_.clickRow("messages", "Produce · 1 record");
        take("wire");

        driver_.act(ControlNode{NodeVerb::Kill, driver_.view().activeController.value_or(noNode)});
        driver_.play(8s);
        take("Quorum", "quorum");

        const NodeId leader = driver_.view().partition({"orders", 0})->leader;
        driver_.act(Isolate{leader});
        driver_.play(4s);
        review("broken");
        driver_.play(7s);
        take("Cluster", "simulator");
        driver_.act(AddApp{{"refunds",
                            AppKind::Producer,
                            {{"topic", "orders"},
                             {"transactional.id", "r"},
                             {"abort.percent", "50"},
                             {"request.timeout.ms", "1000"}}}});
        driver_.play(3s);
        driver_.click("showPartitions");
        driver_.press("lanes", Qt::Key_Left);
        take("partitions");
        driver_.act(Heal{});
        driver_.play(30s);
        take("Health", "health");
    }

    /// Calls `look` at each cue.
    void walk(const std::string& lesson, const std::function<void()>& look) {
        ui::Guide& guide = driver_.window().guide();
        guide.openLesson(lesson);
        for (;; guide.next()) {
            driver_.until([&] { return guide.phase() > ui::Guide::Phase::Playing; });
            if (guide.phase() == ui::Guide::Phase::AtCue) {
                look();
                guide.next();
            } else if (guide.shown() + 1 < guide.takes().size()) {
                guide.watch(guide.shown() + 1);
            } else {
                return;
            }
        }
    }

    void takeOthers() {
        driver_.clickRow("findings", 0);
        take("Cluster", "causes");
        driver_.click("showPartitions");
        for (int times = 0; times < 2; ++times) {
            driver_.click("zoomIn");
        }
        take("zoomed");
        driver_.click("showCluster");
        driver_.window().resize(1920, 1080);
        driver_.window().setPresenting(true);
        take("presenter-large");
        driver_.window().setPresenting(false);
        driver_.window().resize(1280, 720);
        for (const QString entry : {"Topic…", "Consumer…"}) {
            driver_.trigger("add", entry);
            if (entry == "Topic…") {
                driver_.click("sizing");
            }
            take("add-" + entry.chopped(1).toLower());
            driver_.click("cancel");
        }
        driver_.window().resize(1440, 900);
        driver_.simulate(
            {.spec = {.brokers = 9, .racks = {"a", "b", "c"}},
             .prologue = {Recover{}, CreateTopic{"clicks", 600}, CreateTopic{"views", 400},
                          AddApp{{"site",
                                  AppKind::Producer,
                                  {{"topic", "clicks"}, {"records.per.second", "500"}, {"keys", "200"}}}}}});
        driver_.act(ControlNode{NodeVerb::Kill, NodeId{2}});
        driver_.play(5s);
        take("crowded");
        driver_.simulate({.prologue = {Recover{}}});
        review("empty");
    }

    test::Driver driver_;
    QDir directory_;
    bool all_;
};

} // namespace

int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    ui::applyLanguage("en");
    const QStringList arguments = QApplication::arguments();
    Gallery gallery(arguments.value(1, "."), arguments.contains("all"));
    arguments.contains("applications") ? gallery.takeApplications()
    : arguments.contains("drill")      ? gallery.takeDrill()
    : arguments.contains("share")      ? gallery.takeShareGroup()
    : arguments.contains("lessons")    ? gallery.takeLessons()
                                       : gallery.takeAll();
    return 0;
} catch (const std::exception& failure) {
    qCritical("%s", failure.what());
    return 1;
}
