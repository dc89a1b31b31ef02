#include "ui/applications/fault_list.h"

#include "core/observe/inspect/messages.h"
#include "ui/model/wording.h"

namespace vitrine::ui {
namespace {

constexpr int faultRowHeight = 24;
constexpr int mostFaultRows = 4;

} // namespace

FaultList::FaultList(Performer& performer)
    : armed_(new Table<cluster::ArmedFault>("armedFaults", tr("Faults on requests"), faultRowHeight)),
      held_(new Table<cluster::HeldRequest>("heldRequests", tr("Held requests"), faultRowHeight)),
      fields_(new FieldTree), armedPanel_(makeArmed(performer)), heldPanel_(makeHeld(performer)) {
    setObjectName("faultList");
    for (TableView* table : std::initializer_list<TableView*>{armed_, held_, fields_}) {
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QVBoxLayout* layout = column(10, this);
    layout->addWidget(heldPanel_);
    layout->addWidget(armedPanel_);
}

QWidget* FaultList::makeArmed(Performer& performer) {
    QPushButton* heal = smallButton("heal", tr("End all faults"), Look::Good);
    heal->setToolTip(tr("Ends the faults on requests, and also those on links and disks."));
    Panel* panel = Panel::around(armed_, armed_->accessibleName());
    panel->heading().addStretch();
    panel->heading().addWidget(heal);
    armed_->addColumn({.share = 5}, [](const cluster::ArmedFault& armed) {
        return Cell{.text = effectOf(armed.fault),
                    .dot = armed.isSpent() ? colors().faint : colors().warning};
    });
    armed_->addColumn({.share = 4}, [](const cluster::ArmedFault& armed) {
        return Cell{scopeOf(armed.fault), Tone::Muted, Cell::Face::Small};
    });
    armed_->addColumn({.width = 150, .alignment = Qt::AlignRight}, [](const cluster::ArmedFault& armed) {
        return Cell{armed.fault.count ? tr("fired %L1 of %L2").arg(armed.fired).arg(*armed.fault.count)
                                      : tr("fired %Ln time(s)", nullptr, howMany(armed.fired)),
                    armed.fired > 0 ? Tone::Plain : Tone::Muted, Cell::Face::Small};
    });
    armed_->keyOf = [](const cluster::ArmedFault& armed) { return RowKey{.number = armed.id}; };
    connect(heal, &QPushButton::clicked, this,
            [&performer] { performer.perform(cluster::actions::Fault(cluster::actions::Heal{})); });
    return panel;
}

QWidget* FaultList::makeHeld(Performer& performer) {
    QPushButton* release = button("release", tr("Release"), Look::Primary);
    release->setToolTip(tr("Lets all held requests go on, and holds no more."));
    auto* panel = new Panel(held_->accessibleName(),
                            tr("The client waits for its answer, until you release the request or the client "
                               "gives up on the connection."));
    panel->heading().addStretch();
    panel->heading().addWidget(release);
    panel->body().addWidget(held_);
    panel->body().addWidget(fields_);
    fields_->setFixedHeight(12 * 21);
    held_->addTimeColumn(
        {.width = 112}, [](const cluster::HeldRequest& held) { return held.request.time; },
        Format::preciseClock);
    held_->addColumn({}, [](const cluster::HeldRequest& held) {
        return Cell{.text = titleOf(held),
                    .face = Cell::Face::Strong,
                    .aside = held.after ? tr("done, but not answered") : tr("not done yet")};
    });
    held_->isMarked = [this](const cluster::HeldRequest& held) { return held == opened_; };
    held_->onChosen = [this](const cluster::HeldRequest& held) { open(held); };
    connect(release, &QPushButton::clicked, this,
            [&performer] { performer.perform(cluster::actions::Release{}); });
    return panel;
}

QString FaultList::effectOf(const rpc::RequestFault& fault) {
    const QString api = Format::text(protocol::apiName(fault.api));
    switch (fault.fate) {
    case events::RequestFate::Fail:
        return tr("Fail %1 with %2").arg(api, Format::text(errorName(fault.error)));
    case events::RequestFate::Slow:
        return tr("Delay %1 by %2").arg(api, Format::elapsed(fault.ms));
    case events::RequestFate::Drop:
        return tr("Drop %1").arg(api);
    case events::RequestFate::Hold:
        break;
    }
    return tr("Hold %1").arg(api);
}

QString FaultList::scopeOf(const rpc::RequestFault& fault) {
    return Format::dotted({fault.clientId ? Wording::client(*fault.clientId) : tr("any client"),
                           fault.pid ? tr("pid %1").arg(*fault.pid) : QString(),
                           fault.topic ? tr("topic %1").arg(Format::text(*fault.topic)) : QString(),
                           fault.group ? tr("group %1").arg(Format::text(*fault.group)) : QString(),
                           fault.broker ? Wording::broker(*fault.broker) : QString(),
                           fault.after ? tr("after the work") : QString()});
}

QString FaultList::titleOf(const cluster::HeldRequest& held) {
    return tr("Broker %1 holds %2 from %3")
        .arg(Format::id(held.request.node),
             Format::text(protocol::apiName(static_cast<protocol::ApiKey>(held.request.apiKey))),
             Wording::client(held.request.clientId));
}

void FaultList::open(const cluster::HeldRequest& held) {
    opened_ = held;
    const Result<inspect::Decoded> decoded = inspect::decode(held.request);
    fields_->setPlaceholder(decoded ? QString() : Format::error(decoded.error()));
    fields_->present(decoded ? decoded->fields : std::vector<inspect::Field>());
    held_->viewport()->update();
}

void FaultList::present(const cluster::Faults& faults, const cluster::Client* client) {
    std::vector<cluster::ArmedFault> armed;
    std::ranges::copy_if(faults.requests, std::back_inserter(armed), [&](const cluster::ArmedFault& each) {
        return client == nullptr || (each.fault.clientId.value_or(client->clientId) == client->clientId &&
                                     each.fault.pid.value_or(client->process.pid) == client->process.pid);
    });
    std::vector<cluster::HeldRequest> held;
    std::ranges::copy_if(faults.held, std::back_inserter(held), [&](const cluster::HeldRequest& each) {
        return client == nullptr || (each.request.clientId == client->clientId &&
                                     std::ranges::count(armed, each.fault, &cluster::ArmedFault::id) > 0);
    });
    if (!held.empty() && std::ranges::count(held, opened_) == 0) {
        open(held.front());
    }
    armedPanel_->setVisible(!armed.empty());
    heldPanel_->setVisible(!held.empty());
    setVisible(!armed.empty() || !held.empty());
    if (armed != armed_->rows()) {
        armed_->setFixedHeight(faultRowHeight * std::min(howMany(armed), mostFaultRows));
        armed_->setRows(std::move(armed));
    }
    if (held != held_->rows()) {
        held_->setFixedHeight(faultRowHeight * std::min(howMany(held), mostFaultRows));
        held_->setRows(std::move(held));
    }
}

} // namespace vitrine::ui
