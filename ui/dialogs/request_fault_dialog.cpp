#include "ui/dialogs/request_fault_dialog.h"

#include "core/kafka/injection/catalog.h"
#include "ui/model/format.h"

#include <QStackedWidget>

namespace vitrine::ui {

RequestFaultDialog::RequestFaultDialog(Performer& performer, QWidget* parent, const cluster::Client* client)
    : Dialog(parent, "requestFaultDialog",
             client != nullptr ? tr("Fail the requests of %1").arg(Wording::client(client->clientId))
                               : tr("Fail the requests of any client"),
             tr("See what an application does when a request goes wrong. Requests between the nodes are "
                "never struck."),
             540),
      fate_(new Switch), api_(new Choice), details_(new QStackedWidget),
      error_(named(new Choice, "error", tr("Error"))),
      ms_(named(new NumberField(1, cluster::Faults::longestDelayMs, 2000), "ms", tr("Milliseconds"))),
      topic_(new Choice({tr("Any")})), group_(new Choice({tr("Any")})), broker_(new Choice({tr("Any")})),
      count_(new NumberField(0, INT32_MAX, 1)),
      when_(new Choice({tr("Before the broker does the work"), tr("After it has done the work")})) {
    // In the order of RequestFate.
    fate_->add("toFail", tr("Fail"));
    fate_->add("toSlow", tr("Delay"));
    fate_->add("toDrop", tr("Drop"));
    fate_->add("toHold", tr("Hold"));
    body().addWidget(fate_);
    for (const injection::FaultableApi& api : injection::faultableApis()) {
        api_->addItem(Format::text(protocol::apiName(api.key)), raw(api.key));
    }
    if (client != nullptr) {
        whose_.clientId = client->clientId;
        // Not otherwise, so that the fault also strikes the program once it is restarted.
        if (client->process.kind == cluster::ClientProcess::Kind::Users &&
            std::ranges::any_of(performer.viewer().view().applications->clients,
                                [&](const cluster::Client& other) {
                                    return other.key != client->key && other.clientId == client->clientId &&
                                           other.connections > 0;
                                })) {
            whose_.pid = client->process.pid;
        }
        if (client->writesTo.empty() && !client->readsFrom.empty()) {
            api_->setCurrentIndex(api_->findData(raw(protocol::ApiKey::Fetch)));
        }
    }
    details_->addWidget(error_);
    details_->addWidget(ms_);
    QBoxLayout* line = addLine();
    addField(line, "api", tr("Request"), api_);
    detailLabel_ = addField(line, "detail", tr("Error"), details_);
    addScope(performer.viewer().view());
    count_->setSpecialValueText(tr("All, until it is ended"));
    line = addLine();
    addField(line, "count", tr("How many, or 0 for all"), count_);
    addField(line, "when", tr("When"), when_);
    addSubmit(performer, "setFault", tr("Set the fault"),
              [this] { return cluster::actions::FaultRequests{fault()}; });

    connect(api_, &Choice::currentIndexChanged, this, &RequestFaultDialog::fitToApi);
    connect(fate_, &Switch::chosen, this, &RequestFaultDialog::explainFault);
    for (const Choice* choice : {error_, when_}) {
        connect(choice, &Choice::currentIndexChanged, this, &RequestFaultDialog::explainFault);
    }
    fitToApi();
    api_->setFocus();
}

// Each entry's data is the name as it is, since its text may be cut or cleaned.
void RequestFaultDialog::addScope(const cluster::ClusterView& view) {
    for (const cluster::TopicView& topic : view.topics) {
        if (!topic.internal) {
            topic_->addItem(Format::text(topic.name), QByteArray::fromStdString(topic.name));
        }
    }
    for (const cluster::GroupView& group : view.groups) {
        group_->addItem(Format::text(group.id), QByteArray::fromStdString(group.id));
    }
    for (const cluster::NodeView& node : view.nodes) {
        if (node.broker) {
            broker_->addItem(Wording::broker(node.id), raw(node.id));
        }
    }
    QBoxLayout* line = addLine();
    addField(line, "topic", tr("Topic"), topic_);
    addField(line, "group", tr("Group"), group_);
    addField(line, "broker", tr("Broker"), broker_);
}

rpc::RequestFault RequestFaultDialog::fault() const {
    const auto nameIn = [](const Choice* choice) {
        return choice->isEnabled() && choice->currentIndex() > 0
                   ? std::optional(choice->currentData().toByteArray().toStdString())
                   : std::nullopt;
    };
    rpc::RequestFault fault = whose_;
    fault.fate = static_cast<events::RequestFate>(fate_->current());
    fault.api = static_cast<protocol::ApiKey>(api_->currentData().toInt());
    fault.topic = nameIn(topic_);
    fault.group = nameIn(group_);
    if (broker_->currentIndex() > 0) {
        fault.broker = NodeId{broker_->currentData().toInt()};
    }
    fault.count = count_->number() > 0 ? std::optional(howMany(count_->number())) : std::nullopt;
    fault.after = when_->currentIndex() == 1;
    if (fault.fate == events::RequestFate::Fail) {
        fault.error = static_cast<ErrorCode>(error_->currentData().toInt());
    } else if (fault.fate == events::RequestFate::Slow) {
        fault.ms = ms_->number();
    }
    return fault;
}

void RequestFaultDialog::fitToApi() {
    const injection::FaultableApi& api = *injection::faultableApi(fault().api);
    topic_->setEnabled(api.namesTopics);
    group_->setEnabled(api.namesGroups);
    const QSignalBlocker quiet(error_);
    error_->clear();
    for (const ErrorCode code : api.errors) {
        error_->addItem(Format::text(errorName(code)), raw(code));
    }
    explainFault();
}

void RequestFaultDialog::explainFault() {
    const rpc::RequestFault chosen = fault();
    const bool slows = chosen.fate == events::RequestFate::Slow;
    details_->setCurrentIndex(slows ? 1 : 0);
    details_->setVisible(slows || chosen.fate == events::RequestFate::Fail);
    detailLabel_->setText(details_->isHidden() ? QString() : details_->currentWidget()->accessibleName());
    const QStringList effects{
        tr("The client gets this error. It retries some errors by itself, and hands the others to the "
           "program."),
        tr("The answer comes that much later, and the requests behind it on that connection wait too."),
        tr("The broker closes the connection without an answer, so the client cannot tell whether the work "
           "was done."),
        tr("The request waits like a breakpoint, and this page shows its fields, until you release it.")};
    const Result<> checked = injection::checkFault(chosen);
    say(checked ? Status{effects.at(fate_->current()), Tone::Accent}
                : Status{Format::error(checked.error()), Tone::Bad});
}

} // namespace vitrine::ui
