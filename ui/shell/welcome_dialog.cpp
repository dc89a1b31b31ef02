#include "ui/shell/welcome_dialog.h"

#include "ui/shell/workspace.h"
#include <QClipboard>
#include <QGuiApplication>

namespace vitrine::ui {

WelcomeDialog::WelcomeDialog(Session& session, Workspace& workspace)
    : Dialog(&workspace, "welcomeDialog", tr("Welcome to Vitrine"),
             tr("A real cluster is already running behind this window. What would you like to do?"), 720) {
    const QString addresses = QString::fromStdString(session.viewer.view().bootstrap());
    // The shop starts a moment after the cluster, if at all.
    auto* lead = findChild<Label*>("introduction");
    const auto introduce = [lead, &session, plain = lead->text()] {
        lead->setText(session.viewer.view().demoRunning
                          ? tr("A real cluster is already running behind this window, with a shop’s traffic. "
                               "What would you like to do?")
                          : plain);
    };
    connect(&session.viewer, &Viewer::changed, this, introduce);
    introduce();
    QBoxLayout* line = addLine();
    addChoice(line, "learn", tr("Learn Kafka"),
              tr("A course on what happens inside: the log, replication, groups and transactions."),
              tr("Open the lessons"), [&workspace] { workspace.showPage("lessons"); });
    addChoice(line, "use", tr("Use it as a local cluster"),
              tr("Any Kafka client works with it. Point yours at %1.").arg(addresses.section(',', 0, 0)),
              tr("Copy the addresses"), [&session, addresses] {
                  QGuiApplication::clipboard()->setText(addresses);
                  session.performer.announce(tr("Copied %1").arg(QString(addresses).replace(',', ", ")),
                                             Tone::Good);
              });
    addChoice(line, "break", tr("Break things"),
              tr("Kill a broker, cut a link or pull the plug, and see what follows, and why."),
              tr("Pick a fault"), [&session] { session.selector.reveal(NodeId{1}); });
    offerClose();
    setFocus();
}

void WelcomeDialog::addChoice(QBoxLayout* line, const QString& name, const QString& title,
                              const QString& about, const QString& verb, const std::function<void()>& enter) {
    auto* door = new QFrame;
    door->setObjectName("door");
    Label* description = Label::paragraph(about);
    description->setFixedWidth(200);
    QPushButton* control = button(name, verb, Look::Primary);
    control->setAutoDefault(false);
    QVBoxLayout* layout = column(10, door);
    layout->setContentsMargins(15, 16, 15, 16);
    layout->addWidget(new Label(title, sans(15, QFont::DemiBold)));
    layout->addWidget(description, 1);
    layout->addWidget(control);
    line->addWidget(door, 1);
    connect(control, &QPushButton::clicked, this, [this, enter] {
        enter();
        accept();
    });
}

} // namespace vitrine::ui
