#include "ui/shell/main_window.h"

#include "ui/dialogs/dialog.h"
#include "ui/drill/drill_dialog.h"
#include "ui/drill/drill_run.h"
#include "ui/export/export_menu.h"
#include "ui/help/help.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
#include "ui/palette/palette.h"
#include "ui/shell/magnifier.h"
#include "ui/shell/navigation.h"
#include "ui/shell/workspace.h"

#include "ui/model/language.h"
#include "ui/shell/cluster_menu.h"
#include "ui/shell/welcome_dialog.h"
#include <QActionGroup>
#include <QCloseEvent>
#include <QMenu>
#include <QScreen>
#include <QShortcut>

namespace vitrine::ui {

MainWindow::MainWindow(live::OpenOptions options, const QString& clusterFile, const QString& attachTo)
    : home_(options, clusterFile, preferences_.finishedLessons), plan_(std::make_unique<DrillPlan>()) {
    applyTheme(preferences_.theme);
    setWindowTitle(tr("Vitrine"));
    setMinimumSize(Workspace::leastSize);
    resize((restoreGeometry(preferences_.geometry) ? size() : QSize(1440, 900))
               .boundedTo(screen()->availableSize()));
    // The window itself holds the focus until Tab is pressed, so that no button starts with a ring.
    setFocus();
    home_.session.viewer.showInternal(preferences_.showsInternal);
    for (const auto& [group, records] : preferences_.lagLimits) {
        home_.session.alerts.setLimit(group, records);
    }
    home_.guide.coursework().setFolder(preferences_.courseFolder);
    row(0, this);
    rearrange([this] { makeWorkspace(home_); });

    addKeys();
    connect(&home_.launcher, &Launcher::opened, this, [this] {
        constexpr qsizetype remembered = 8;
        QStringList& files = preferences_.clusterFiles;
        files.prepend(home_.launcher.file());
        files.removeAll("");
        files.removeDuplicates();
        files = files.mid(0, remembered);
        setWindowTitle(Format::dotted({home_.session.worlds.attached() != nullptr
                                           ? Format::text(home_.session.worlds.address())
                                           : home_.launcher.file().section('/', -2),
                                       tr("Vitrine")}));
    });
    if (std::error_code ignored; attachTo.isEmpty() && clusterFile.isEmpty() && !options.directory.empty() &&
                                 std::filesystem::exists(live::drillFile(options.directory), ignored)) {
        enter(new DrillRun(std::move(options.directory), this));
        return;
    }
    hasLaunched_ = true;
    attachTo.isEmpty() ? home_.launcher.start() : home_.launcher.attach(attachTo);
}

MainWindow::~MainWindow() {
    if (away_) {
        rearrange([this] { closeDrill(); });
    }
    home_.onCall.close();
    home_.guide.close();
    preferences_.geometry = saveGeometry();
    preferences_.showsInternal = home_.session.viewer.showsInternal();
    preferences_.lagLimits = home_.session.alerts.limits();
    preferences_.finishedLessons = home_.guide.finished();
    preferences_.courseFolder = home_.guide.coursework().folder();
    home_.workspace->saveTo(preferences_);
    preferences_.save();
    // The widgets refer to the session, so they must go before it does.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::addKeys() {
    const auto add = [this](const QKeySequence& key, const std::function<void()>& act) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, act);
    };
    add(Qt::CTRL | Qt::Key_Q, [this] { close(); });
    add(Qt::CTRL | Qt::Key_K, [this] { openPalette(*this); });
    add(Qt::Key_F1, [this] { openHelp(*this); });
    add(Qt::Key_F5, [this] { setPresenting(!preferences_.presenting); });
    // What some clickers send to start a slide show.
    add(Qt::SHIFT | Qt::Key_F5, [this] { setPresenting(true); });
    add(Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? shown().workspace->escape() : QWidget::keyPressEvent(event);
}

QWidget& MainWindow::workspace() const {
    return *shown().workspace;
}

SessionWidget* MainWindow::page() const {
    return shown().workspace->page();
}

QWidget* MainWindow::picture() const {
    return shown().workspace->picture();
}

std::string MainWindow::pageName() const {
    return shown().workspace->pageName();
}

void MainWindow::showPage(const std::string& name) {
    shown().workspace->showPage(name);
}

void MainWindow::makeWorkspace(Site& site) {
    site.workspace = new Workspace(site.session, site.launcher, site.guide, site.onCall, preferences_,
                                   height(), site.drill);
    layout()->addWidget(site.workspace);
    const Navigation& navigation = site.workspace->navigation();
    fillViewMenu(navigation.viewMenu());
    fillExportMenu(navigation.exportMenu(), *this);
    connect(&navigation, &Navigation::findWanted, this, [this] { openPalette(*this); });
    connect(&navigation, &Navigation::helpWanted, this, [this] { openHelp(*this); });
    // Later, since the workspace moves.
    connect(
        site.workspace, &Workspace::presentingEnded, this, [this] { setPresenting(false); },
        Qt::QueuedConnection);
    QMenu& menu = navigation.clusterMenu();
    if (site.drill != nullptr) {
        menu.addAction(tr("Leave the drill"), this, &MainWindow::leaveDrill);
    } else {
        connect(new ClusterMenu(menu, site.session, site.launcher, preferences_.clusterFiles),
                &ClusterMenu::drillWanted, this, [this] { askForDrill(cluster::noClient); });
    }
    connect(site.workspace, &Workspace::drillWanted, this, &MainWindow::askForDrill);
    connect(site.workspace, &Workspace::drillWantedAgain, this, &MainWindow::repeatDrill);
    connect(site.workspace, &Workspace::drillLeft, this, &MainWindow::leaveDrill);
}

void MainWindow::rearrange(const std::function<void()>& change) {
    const bool presenting = preferences_.presenting;
    setPresenting(false);
    setFocus();
    change();
    home_.workspace->setVisible(!away_);
    Format::useSimulatedClock(session().worlds.world() == World::Simulated);
    setPresenting(presenting);
}

void MainWindow::setLanguage(const QString& language) {
    rearrange([&] {
        home_.workspace->saveTo(preferences_);
        preferences_.language = language;
        for (Site* site : {&home_, away_.get()}) {
            if (site != nullptr) {
                delete site->workspace;
                applyLanguage(language);
                site->session.worlds.retranslateEvents();
                site->session.selector.select(site->session.selector.selection());
                makeWorkspace(*site);
            }
        }
    });
}

void MainWindow::askForDrill(cluster::ClientKey client) {
    DrillPlan first = *plan_;
    const cluster::Applications& applications = applicationsOf(session().viewer.view());
    if (const cluster::Client* meant = applications.client(client); meant != nullptr && !away_) {
        first.takeTopics(applications, *meant);
    }
    (new DrillDialog(session().performer, this, first, [this](const DrillPlan& plan) {
        *plan_ = plan;
        startDrill(plan);
    }))->open();
}

void MainWindow::startDrill(const DrillPlan& plan) {
    QMetaObject::invokeMethod(this, [this, plan] { enter(new DrillRun(plan, this)); }, Qt::QueuedConnection);
}

// With the seed that was drawn, so that the same strikes meet the cure.
void MainWindow::repeatDrill(const std::string& strike) {
    DrillPlan plan = strike.empty() ? *plan_ : plan_->narrowedTo(strike);
    plan.terms.seed = away_->drill->plan()->terms.seed;
    plan.hasSeed = true;
    startDrill(plan);
}

void MainWindow::enter(DrillRun* drill) {
    home_.session.worlds.showWorld(World::Live);
    rearrange([&] {
        closeDrill();
        away_ = std::make_unique<Site>(live::OpenOptions(), QString(), home_.guide.finished());
        away_->drill = drill;
        makeWorkspace(*away_);
    });
    connect(drill, &DrillRun::clusterReady, &away_->launcher, &Launcher::join);
    connect(&away_->session.worlds.live(), &Feed::ended, drill, &DrillRun::fail);
    connect(&away_->launcher, &Launcher::failed, drill, [this, drill](const live::OpenError& error) {
        // The file was left by an earlier drill.
        if (!drill->plan() && error.kind == live::OpenError::Kind::NotRunning) {
            hasLaunched_ = true;
            home_.launcher.start();
            leaveDrill();
        }
        drill->fail(Format::message(error.message));
    });
}

void MainWindow::leaveDrill() {
    const auto leave = [this] {
        if (!hasLaunched_) {
            close();
            return;
        }
        rearrange([this] { closeDrill(); });
    };
    QMetaObject::invokeMethod(this, leave, Qt::QueuedConnection);
}

void MainWindow::closeDrill() {
    if (!away_) {
        return;
    }
    away_->onCall.close();
    away_->guide.close();
    home_.guide.addFinished(away_->guide.finished());
    // They refer to the session.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete away_->workspace;
    DrillRun* drill = away_->drill;
    away_.reset();
    drill->leave();
}

void MainWindow::welcome() {
    connect(&home_.session.worlds.live(), &Feed::viewArrived, this, [this] {
        if (!home_.session.viewer.view().nodes.empty() && !std::exchange(preferences_.welcomed, true)) {
            (new WelcomeDialog(home_.session, *home_.workspace))->open();
        }
    });
}

void MainWindow::addLanguages(QMenu& menu) {
    auto* languages = new QActionGroup(&menu);
    // Each is named in its own language, for someone who cannot read the present one.
    for (const auto& [name, text] : {std::pair<QString, QString>("", tr("The system’s language")),
                                     {"en", "English"},
                                     {"pt_BR", "Português (Brasil)"}}) {
        QAction* entry = languages->addAction(menu.addAction(text));
        entry->setCheckable(true);
        entry->setChecked(name == preferences_.language);
        connect(entry, &QAction::triggered, this, [this, name] { setLanguage(name); }, Qt::QueuedConnection);
    }
}

void MainWindow::fillViewMenu(QMenu& menu) {
    auto* themes = new QActionGroup(&menu);
    for (const QString& text : {tr("The system’s theme"), tr("Light theme"), tr("Dark theme")}) {
        const auto theme = static_cast<Theme>(themes->actions().size());
        themes->addAction(menu.addAction(text, this, [this, theme] { setTheme(theme); }))->setCheckable(true);
    }
    menu.addSeparator();
    addLanguages(menu);
    menu.addSeparator();
    // Later, since the menu is among what moves.
    QAction* present = menu.addAction(tr("Presenter mode") + "\tF5");
    connect(present, &QAction::triggered, this, &MainWindow::setPresenting, Qt::QueuedConnection);
    present->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, themes, present] {
        themes->actions().at(std::to_underlying(preferences_.theme))->setChecked(true);
        present->setChecked(preferences_.presenting);
    });
}

void MainWindow::setTheme(Theme theme) {
    preferences_.theme = theme;
    applyTheme(theme);
    Q_EMIT session().viewer.changed();
}

void MainWindow::setPresenting(bool presenting) {
    preferences_.presenting = presenting;
    if (presenting == (magnifier_ != nullptr)) {
        return;
    }
    shown().workspace->setPresenting(presenting);
    if (presenting) {
        magnifier_ = new Magnifier(&workspace(), Workspace::presentingSize);
        layout()->addWidget(magnifier_);
        magnifier_->setFocus();
    } else {
        layout()->addWidget(magnifier_->release());
        delete std::exchange(magnifier_, nullptr);
        workspace().show();
        setFocus();
    }
    shown().workspace->focusPage();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && preferences_.theme == Theme::System) {
        QMetaObject::invokeMethod(this, [this] { setTheme(preferences_.theme); }, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList clients;
    for (const cluster::ClientView& client : home_.session.worlds.live().view->clients) {
        if (!client.builtIn && client.connections > 0) {
            clients << Wording::client(client.clientId);
        }
    }
    if (!mayClose_ && !clients.isEmpty() && home_.session.worlds.live().cluster != nullptr &&
        home_.launcher.cluster()->ownsCluster()) {
        event->ignore();
        offerToKeepRunning(clients);
    }
}

void MainWindow::offerToKeepRunning(const QStringList& clients) {
    constexpr int namesShown = 3;
    constexpr int longestName = 120;
    if (findChild<Dialog*>("closeDialog") != nullptr) {
        return;
    }
    QStringList names;
    for (const QString& client : clients.first(std::min<qsizetype>(clients.size(), namesShown))) {
        names << fontMetrics().elidedText(client, Qt::ElideRight, longestName);
    }
    if (clients.size() > namesShown) {
        names << "…";
    }
    const QString directory = Format::text(home_.launcher.cluster()->directory().string());
    auto* dialog = new Dialog(this, "closeDialog", tr("Keep the cluster running?"),
                              tr("%Ln client(s) of yours (is|are) still connected: %1.\nIf it keeps "
                                 "running, open Vitrine again to "
                                 "return to it, or stop it with:\nvitrinectl down --dir \"%2\"",
                                 nullptr, howMany(clients))
                                  .arg(names.join(", "), directory));
    const auto leave = [this, dialog](bool keep) {
        if (keep && home_.session.worlds.live().cluster != nullptr) {
            home_.launcher.cluster()->keepRunning();
        }
        mayClose_ = true;
        dialog->accept();
        close();
    };
    connect(dialog->addButton("stopCluster", tr("Stop the cluster"), Look::Danger), &QPushButton::clicked,
            this, [leave] { leave(false); });
    QPushButton* keep = dialog->addMainButton("keepRunning", tr("Keep it running"));
    connect(keep, &QPushButton::clicked, this, [leave] { leave(true); });
    keep->setFocus();
    dialog->open();
}

} // namespace vitrine::ui
