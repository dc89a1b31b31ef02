#include "ui/applications/overview.h"

#include "ui/applications/client_text.h"
#include "ui/dialogs/request_fault_dialog.h"
#include "ui/model/format.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

Overview::Overview(Session& session)
    : session_(session), fail_(button("failRequests", tr("Fail requests…"))),
      heading_(new PageHeading(fail_)), invitation_(named(new Panel, "invitation", tr("How to connect"))),
      title_(new Label({}, sans(16, QFont::DemiBold))), advice_(named(Label::paragraph(), "advice", {})),
      address_(new CodeLine(session.performer, "bootstrap", tr("Copy the setting"))),
      trial_(Label::paragraph(tr("Or try it now, from a terminal:"))),
      command_(new CodeLine(session.performer, "trial", tr("Copy the command"))) {
    setObjectName("overview");
    fail_->setToolTip(tr("Makes the brokers fail, delay, drop or hold some requests of any client."));
    QPushButton* drill = button("drill", tr("Drill…"), Look::Primary);
    drill->setToolTip(tr("Finds out whether your program loses or repeats records, on a throwaway cluster."));
    heading_->layout()->setSpacing(8);
    heading_->layout()->addWidget(drill);
    connect(drill, &QPushButton::clicked, this, &Overview::drillWanted);
    invitation_->body().setContentsMargins(20, 18, 20, 18);
    invitation_->body().setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, advice_, address_, trial_, command_}) {
        invitation_->body().addWidget(part);
    }
    QVBoxLayout* layout = column(10, this);
    layout->addWidget(heading_);
    layout->addWidget(invitation_);
    connect(fail_, &QPushButton::clicked, this,
            [this] { (new RequestFaultDialog(session_.performer, this, nullptr))->open(); });
}

void Overview::present() {
    const cluster::ClusterView& view = session_.viewer.view();
    const cluster::Capabilities& capabilities = session_.viewer.capabilities();
    const cluster::Applications& applications = applicationsOf(view);
    const auto count = [&](cluster::Severity severity) {
        return howMany(std::ranges::count(applications.findings, severity, &cluster::Finding::severity));
    };
    const int errors = count(cluster::Severity::Error);
    const int warnings = count(cluster::Severity::Warning);
    const int hints = count(cluster::Severity::Hint);
    const QString verdict =
        Format::dotted({errors > 0 ? tr("%Ln error(s)", nullptr, errors) : QString(),
                        warnings > 0 ? tr("%Ln warning(s)", nullptr, warnings) : QString(),
                        hints > 0 ? tr("%Ln hint(s)", nullptr, hints) : QString()});
    const auto connected = std::ranges::count_if(
        applications.clients, [](const cluster::Client& client) { return client.connections > 0; });
    const bool isOff = session_.viewer.hidesCauses();
    heading_->present(
        tr("Overview"),
        isOff ? tr("Automatic diagnosis is off during an incident. Select a client to look at it.")
        : verdict.isEmpty() ? tr("nothing wrong was found")
                            : verdict,
        isOff          ? Tone::Muted
        : errors > 0   ? Tone::Bad
        : warnings > 0 ? Tone::Warning
                       : Tone::Good,
        {capabilities.showsClients ? tr("%Ln client(s) connected", nullptr, howMany(connected)) : QString()});
    fail_->setVisible(capabilities.controlsNodes);

    const bool accepts = capabilities.acceptsClients;
    const bool hasClients = std::ranges::any_of(applications.clients, [&](const cluster::Client& client) {
        return !accepts || client.process.kind != cluster::ClientProcess::Kind::BuiltIn;
    });
    invitation_->setVisible(capabilities.showsClients && !hasClients);
    title_->setText(accepts ? tr("Connect your own application") : tr("No application runs here yet"));
    advice_->setText(
        accepts
            ? tr("Any Kafka client will do, in any language, and it needs no other change. It then appears "
                 "here with its settings, its requests, what became of its records, and what is wrong.")
            : tr("In the simulator, the built-in applications are the clients. Start one with Add, above. "
                 "Your own programs connect to the live cluster."));
    address_->present(accepts ? "bootstrap.servers=" + view.bootstrap() : "");
    trial_->setVisible(accepts);
    command_->present(accepts ? "echo hello | kcat -P -b " + session_.worlds.address() + " -t greetings"
                              : "");
}

} // namespace vitrine::ui
