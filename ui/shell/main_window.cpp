#include "ui/shell/main_window.h"

#include "ui/dialogs/dialog.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"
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
    : launcher_(session_.worlds, session_.performer, std::move(options), clusterFile) {
    applyTheme(preferences_.theme);
    setWindowTitle(tr("Vitrine"));
    setMinimumSize(Workspace::leastSize);
    resize((restoreGeometry(preferences_.geometry) ? size() : QSize(1440, 900))
               .boundedTo(screen()->availableSize()));
    // The window itself holds the focus until Tab is pressed, so that no button starts with a ring.
    setFocus();
    session_.viewer.showInternal(preferences_.showsInternal);
    for (const auto& [group, records] : preferences_.lagLimits) {
        session_.alerts.setLimit(group, records);
    }
    row(0, this);
    makeWorkspace();

    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &MainWindow::close);
    connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, this,
            [this] { setPresenting(!preferences_.presenting); });
    connect(&launcher_, &Launcher::opened, this, [this] {
        constexpr qsizetype remembered = 8;
        QStringList& files = preferences_.clusterFiles;
        files.prepend(launcher_.file());
        files.removeAll("");
        files.removeDuplicates();
        files = files.mid(0, remembered);
        setWindowTitle(
            Format::dotted({session_.worlds.attached() != nullptr ? Format::text(session_.worlds.address())
                                                                  : launcher_.file().section('/', -2),
                            tr("Vitrine")}));
    });
    attachTo.isEmpty() ? launcher_.start() : launcher_.attach(attachTo);
}

MainWindow::~MainWindow() {
    guide_.close();
    preferences_.geometry = saveGeometry();
    preferences_.showsInternal = session_.viewer.showsInternal();
    preferences_.lagLimits = session_.alerts.limits();
    preferences_.finishedLessons = guide_.finished();
    workspace_->saveTo(preferences_);
    preferences_.save();
    // The widgets refer to the session, so they must go before it does.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget& MainWindow::workspace() const {
    return *workspace_;
}

void MainWindow::makeWorkspace() {
    workspace_ = new Workspace(session_, launcher_, guide_, preferences_, height());
    layout()->addWidget(workspace_);
    fillViewMenu(workspace_->navigation().viewMenu());
    new ClusterMenu(workspace_->navigation().clusterMenu(), session_, launcher_, preferences_.clusterFiles);
    setPresenting(preferences_.presenting);
}

void MainWindow::setLanguage(const QString& language) {
    const bool presenting = preferences_.presenting;
    setPresenting(false);
    workspace_->saveTo(preferences_);
    delete workspace_;
    preferences_.language = language;
    preferences_.presenting = presenting;
    applyLanguage(language);
    session_.worlds.retranslateEvents();
    session_.selector.select(session_.selector.selection());
    makeWorkspace();
}

void MainWindow::welcome() {
    connect(&session_.worlds.live(), &Feed::viewArrived, this, [this] {
        if (!session_.viewer.view().nodes.empty() && !std::exchange(preferences_.welcomed, true)) {
            (new WelcomeDialog(session_, *workspace_))->open();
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
    Q_EMIT session_.viewer.changed();
}

void MainWindow::setPresenting(bool presenting) {
    preferences_.presenting = presenting;
    if (presenting && magnifier_ == nullptr) {
        magnifier_ = new Magnifier(workspace_, Workspace::leastSize);
        layout()->addWidget(magnifier_);
        magnifier_->setFocus();
    } else if (!presenting && magnifier_ != nullptr) {
        layout()->addWidget(magnifier_->release());
        delete std::exchange(magnifier_, nullptr);
        workspace_->show();
        setFocus();
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && preferences_.theme == Theme::System) {
        QMetaObject::invokeMethod(this, [this] { setTheme(preferences_.theme); }, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList clients;
    for (const cluster::ClientView& client : session_.worlds.live().view->clients) {
        if (!client.builtIn && client.connections > 0) {
            clients << Wording::client(client.clientId);
        }
    }
    if (!mayClose_ && !clients.isEmpty() && session_.worlds.live().cluster != nullptr &&
        launcher_.cluster()->ownsCluster()) {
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
    const QString directory = Format::text(launcher_.cluster()->directory().string());
    auto* dialog = new Dialog(this, "closeDialog", tr("Keep the cluster running?"),
                              tr("%Ln client(s) of yours (is|are) still connected: %1.\nIf it keeps "
                                 "running, open Vitrine again to "
                                 "return to it, or stop it with:\nvitrinectl down --dir \"%2\"",
                                 nullptr, howMany(clients))
                                  .arg(names.join(", "), directory));
    const auto leave = [this, dialog](bool keep) {
        if (keep && session_.worlds.live().cluster != nullptr) {
            launcher_.cluster()->keepRunning();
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
