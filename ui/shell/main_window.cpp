#include "ui/shell/main_window.h"

#include "ui/cluster/cluster_page.h"
#include "ui/dialogs/dialog.h"
#include "ui/groups/groups_page.h"
#include "ui/inspector/inspector.h"
#include "ui/model/format.h"
#include "ui/partitions/partitions_page.h"
#include "ui/shell/navigation.h"
#include "ui/shell/start_screen.h"
#include "ui/shell/toast.h"
#include "ui/shell/top_bar.h"
#include "ui/timeline/timeline_panel.h"

#include <QCloseEvent>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace vitrine::ui {

MainWindow::MainWindow(live::OpenOptions options)
    : launcher_(session_, std::move(options)), navigation_(new Navigation(session_)),
      screens_(new QStackedWidget), pages_(new QStackedWidget), inspector_(new Inspector(session_)),
      toast_(new Toast(screens_)) {
    setWindowTitle(tr("Vitrine"));
    setMinimumSize(1120, 620);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    // The window itself holds the focus until Tab is pressed, so that no button starts with a ring.
    setFocus();

    addPage("showCluster", tr("Cluster"), new ClusterPage(session_));
    addPage("showPartitions", tr("Partitions"), new PartitionsPage(session_));
    addPage("showGroups", tr("Groups"), new GroupsPage(session_));
    QHBoxLayout* layout = row(0, this);
    layout->addWidget(navigation_);
    layout->addWidget(screens_);
    screens_->addWidget(new StartScreen(session_, launcher_));
    screens_->addWidget(makeWorkspace());
    showPage(0);

    connect(navigation_, &Navigation::chosen, this, &MainWindow::showPage);
    connect(&session_, &Session::revealed, this, [this] { showPage(pageOfSelection()); });
    connect(&session_, &Session::changed, this,
            [this] { inspector_->offerOpen(pageOfSelection() != pages_->currentIndex()); });
    connect(&session_, &Session::announced, toast_, &Toast::announce);
    connect(&session_, &Session::viewArrived, this, [this] { showCluster(true); });
    connect(&session_, &Session::ended, this, [this] { showCluster(false); });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this,
            [this] { session_.select({}); });
    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &MainWindow::close);

    showCluster(false);
    launcher_.start();
}

// The widgets refer to the session, so they must go before it does.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* MainWindow::makeWorkspace() {
    auto* upper = new QWidget;
    QHBoxLayout* sides = row(14, upper);
    sides->addWidget(pages_, 1);
    sides->addWidget(inspector_);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(upper);
    splitter->addWidget(new TimelinePanel(session_));
    splitter->setContentsMargins(16, 12, 16, 14);
    const int timeline = std::clamp(((height() - 720) * 50 / 180) + 150, 100, 300);
    splitter->setSizes({height() - 94 - timeline, timeline});

    auto* workspace = new QWidget;
    QVBoxLayout* layout = column(0, workspace);
    layout->addWidget(new TopBar(session_));
    layout->addWidget(splitter, 1);
    return workspace;
}

void MainWindow::addPage(const QString& name, const QString& title, QWidget* page) {
    navigation_->addPage(name, title);
    pages_->addWidget(page);
}

void MainWindow::showPage(int index) {
    navigation_->setCurrent(index);
    pages_->setCurrentIndex(index);
    inspector_->offerOpen(pageOfSelection() != index);
}

void MainWindow::showCluster(bool shown) {
    navigation_->setVisible(shown);
    screens_->setCurrentIndex(shown ? 1 : 0);
}

int MainWindow::pageOfSelection() const {
    return std::visit(Overloaded{[](const TopicName&) { return 1; }, [](const TopicPartition&) { return 1; },
                                 [](const GroupName&) { return 2; }, [](const auto&) { return 0; }},
                      session_.selection());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const bool narrow = width() < 1400;
    navigation_->setFixedWidth(narrow ? 148 : 164);
    inspector_->setFixedWidth(narrow ? 240 : 256);
    toast_->place();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList clients;
    for (const cluster::ClientView& client : session_.view().clients) {
        if (!client.builtIn && client.connections > 0) {
            clients << Wording::client(client.clientId);
        }
    }
    if (!mayClose_ && !clients.isEmpty() && session_.isAttached() && launcher_.cluster()->ownsCluster()) {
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
        if (keep && session_.isAttached()) {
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
