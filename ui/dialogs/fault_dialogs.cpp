#include "ui/dialogs/fault_dialogs.h"

#include "ui/model/forecasts.h"
#include "ui/model/format.h"
#include "ui/widgets/fields.h"

namespace vitrine::ui {

namespace {

/// Each entry's data is the node's id.
void addPeers(Choice& choice, const cluster::ClusterView& view, NodeId node) {
    for (const cluster::NodeView& other : view.nodes) {
        if (other.id != node) {
            choice.addItem(Wording::node(view, other.id), raw(other.id));
        }
    }
}

} // namespace

CutLinkDialog::CutLinkDialog(Performer& performer, QWidget* parent, NodeId node)
    : Dialog(parent, "cutLinkDialog",
             tr("Cut a link of %1").arg(Wording::node(performer.viewer().view(), node)),
             tr("Connections stay open, but nothing sent on them arrives until the link is healed.")) {
    auto* peer = new Choice;
    addPeers(*peer, performer.viewer().view(), node);
    auto* way = new Choice({tr("Both ways"), tr("Only what it sends"), tr("Only what it receives")});
    QBoxLayout* line = addLine();
    addField(line, "peer", tr("To"), peer);
    addField(line, "way", tr("Direction"), way);
    const auto cut = [=] {
        const NodeId other{peer->currentData().toInt()};
        return way->currentIndex() == 2 ? cluster::actions::CutLink{other, node, true}
                                        : cluster::actions::CutLink{node, other, way->currentIndex() == 1};
    };
    const auto forecast = [this, cut, shown = performer.viewer().sharedView(),
                           scope = performer.viewer().scope()] {
        say(Forecasts(*shown, scope).ofCut(cut().from, cut().to));
    };
    connect(peer, &Choice::currentIndexChanged, this, forecast);
    addSubmit(performer, "cut", tr("Cut it"), [cut] { return cluster::actions::Fault(cut()); });
    forecast();
    peer->setFocus();
}

DelayDialog::DelayDialog(Performer& performer, QWidget* parent, NodeId node)
    : Dialog(parent, "delayDialog", tr("Slow %1 down").arg(Wording::node(performer.viewer().view(), node)),
             tr("It lasts until you heal the cluster, or set it to 0.")) {
    constexpr int replication = -2;
    constexpr int clients = -1;
    auto* what = new Choice;
    if (performer.viewer().view().node(node)->broker) {
        what->addItem(tr("Its replication"), replication);
        what->addItem(tr("Its replies to clients"), clients);
    }
    addPeers(*what, performer.viewer().view(), node);
    auto* ms = new NumberField(0, cluster::Faults::longestDelayMs, 500);
    QBoxLayout* line = addLine();
    addField(line, "what", tr("Traffic, or link to a node"), what);
    addField(line, "ms", tr("Milliseconds"), ms);
    const auto peer = [what] {
        return what->currentData().toInt() < 0 ? std::nullopt
                                               : std::optional(NodeId{what->currentData().toInt()});
    };
    const auto forecast = [=, this, shown = performer.viewer().sharedView(),
                           scope = performer.viewer().scope()] {
        Forecasts forecasts(*shown, scope);
        say(what->currentData() == replication ? forecasts.ofSlowReplica(node, ms->number())
                                               : forecasts.ofDelay(node, peer(), ms->number()));
    };
    connect(what, &Choice::currentIndexChanged, this, forecast);
    connect(ms, &NumberField::valueChanged, this, forecast);
    addSubmit(performer, "delay", tr("Slow it down"), [=] {
        using namespace cluster::actions;
        return what->currentData() == replication ? Fault(SlowReplica{node, ms->number()})
                                                  : DelayLink{node, peer(), ms->number()};
    });
    forecast();
    what->setFocus();
}

SlowAppDialog::SlowAppDialog(Performer& performer, QWidget* parent, const std::string& app)
    : Dialog(parent, "slowAppDialog", tr("Slow %1 down").arg(Format::text(app)),
             tr("A consumer loses its partitions if it takes longer than max.poll.interval.ms to process the "
                "records of one poll.")) {
    auto* ms = new NumberField(1, cluster::Faults::longestDelayMs, 500);
    addField(addLine(), "ms", tr("Milliseconds more for each record"), ms);
    addSubmit(performer, "slow", tr("Slow it down"),
              [ms, app] { return cluster::actions::ControlApp{workload::AppVerb::Slow, app, ms->number()}; });
    ms->setFocus();
}

} // namespace vitrine::ui
