#include "ui/shell/start_screen.h"

#include "ui/model/format.h"
#include "ui/widgets/controls.h"

#include "ui/dialogs/attach_dialog.h"

namespace vitrine::ui {

StartScreen::StartScreen(Worlds& worlds, Launcher& launcher)
    : launcher_(launcher), title_(new Label({}, sans(20, QFont::Bold))), message_(Label::paragraph()),
      freePorts_(button("useFreePorts", tr("Use free ports"), Look::Primary)),
      otherDirectory_(button("chooseDirectory", tr("Choose another directory…"), Look::Primary)),
      restart_(button("restart", tr("Start it again"), Look::Primary)),
      retry_(button("retry", tr("Try again"))),
      attach_(button("attachOther", tr("Attach to Apache Kafka…"), Look::Primary)) {
    setObjectName("startScreen");
    title_->setObjectName("title");
    message_->setObjectName("message");
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/vitrine.svg").pixmap(72, 72));
    QHBoxLayout* actions = row(8);
    actions->setAlignment(Qt::AlignCenter);
    for (QPushButton* action : {freePorts_, otherDirectory_, restart_, retry_, attach_}) {
        actions->addWidget(action);
    }
    QVBoxLayout* layout = column(12, this);
    layout->addStretch(2);
    for (QLabel* label : std::initializer_list<QLabel*>{logo, title_, message_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setFixedWidth(560);
        layout->addWidget(label, 0, Qt::AlignHCenter);
    }
    layout->addSpacing(8);
    layout->addLayout(actions);
    QPushButton* back = button("firstCluster", tr("Open the first cluster"), Look::Quiet);
    layout->addWidget(back, 0, Qt::AlignHCenter);
    back->hide();
    connect(back, &QPushButton::clicked, &launcher, [&launcher] { launcher.startFile({}); });
    connect(&launcher, &Launcher::starting, back, &QWidget::hide);
    connect(&launcher, &Launcher::failed, back,
            [back, &launcher] { back->setVisible(!launcher.file().isEmpty()); });
    QPushButton* simulate = button("simulate", tr("Use the simulator meanwhile"), Look::Quiet);
    layout->addWidget(simulate, 0, Qt::AlignHCenter);
    connect(simulate, &QPushButton::clicked, this, [&worlds] { worlds.showWorld(World::Simulated); });
    layout->addStretch(3);

    connect(freePorts_, &QPushButton::clicked, &launcher, &Launcher::startOnFreePorts);
    connect(otherDirectory_, &QPushButton::clicked, this, &StartScreen::chooseDirectory);
    connect(restart_, &QPushButton::clicked, &launcher, &Launcher::start);
    connect(retry_, &QPushButton::clicked, &launcher, &Launcher::start);
    connect(&launcher, &Launcher::starting, this, [this] { present(tr("Starting the cluster…"), {}, {}); });
    connect(&launcher, &Launcher::failed, this, &StartScreen::showFailure);
    connect(&launcher, &Launcher::notAttached, this, [this, back](const QString& why) {
        present(tr("That cluster cannot be attached"), why, {attach_});
        back->show();
    });
    connect(attach_, &QPushButton::clicked, this, [this] { (new AttachDialog(launcher_, this))->open(); });
    present(tr("Connecting…"), {}, {});
    connect(&worlds.live(), &Feed::ended, this,
            [this](const QString& why) { present(tr("The cluster has ended"), why, {restart_}); });
}

void StartScreen::present(const QString& title, const QString& message,
                          const std::vector<QPushButton*>& offered) {
    title_->setText(title);
    message_->setText(message);
    message_->setFixedHeight(message_->heightForWidth(message_->width()));
    for (QPushButton* action : {freePorts_, otherDirectory_, restart_, retry_, attach_}) {
        action->setVisible(std::ranges::count(offered, action) > 0);
    }
}

void StartScreen::showFailure(const live::OpenError& error) {
    using Kind = live::OpenError::Kind;
    const QString message = Format::message(error.message);
    if (error.kind == Kind::PortInUse) {
        present(tr("Port %1 is in use").arg(error.port),
                tr("Another program is listening on it, perhaps another Kafka. Stop that program and try "
                   "again, or let Vitrine pick free ports, which this cluster then keeps."),
                {freePorts_, retry_});
    } else if (error.kind == Kind::DirectoryInUse || error.kind == Kind::DirectoryUnusable ||
               error.kind == Kind::OtherBuild) {
        present(tr("This data directory cannot be used"), message, {otherDirectory_, retry_});
    } else {
        present(tr("The cluster could not start"), message, {retry_});
    }
}

void StartScreen::chooseDirectory() {
    Dialog::chooseFile(this, Dialog::Wanted::Directory,
                       tr("Choose an empty directory, or one that holds a cluster"), {},
                       [this](const QString& path) { launcher_.startIn(path); });
}

} // namespace vitrine::ui
