#include "ui/inspector/offers.h"

#include "ui/dialogs/app_dialog.h"
#include "ui/dialogs/fault_dialogs.h"
#include "ui/dialogs/rewind_dialog.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/dialogs/topic_table.h"
#include "ui/model/format.h"

namespace vitrine::ui {

using namespace cluster::actions;

Offers::Offers(Session& session, QWidget* parent, const Selection& subject)
    : session_(session), parent_(parent), view_(session.viewer.view()) {
    std::visit([this](const auto& held) { offer(held); }, subject);
    if (session.viewer.isReadOnly()) {
        static const QStringList onlyLook{"placeKey", "goThere", "allTopics", "showSettings"};
        std::erase_if(commands, [](const Offer& each) { return !onlyLook.contains(each.name); });
    }
}

std::function<void()> Offers::doing(cluster::Action action) const {
    return [&session = session_, action = std::move(action)] { session.performer.perform(action); };
}

std::function<void()> Offers::confirming(const QString& name, const QString& question,
                                         const QString& consequence, const QString& verb,
                                         cluster::Action action) const {
    return [=, parent = parent_, run = doing(std::move(action))] {
        Dialog::confirm(parent, name, question, consequence, verb, run);
    };
}

template <typename Kind, typename Part, typename... Arguments>
std::function<void()> Offers::opening(Part& part, Arguments... arguments) const {
    return [=, &part, parent = parent_] { (new Kind(part, parent, arguments...))->open(); };
}

std::function<Status()> Offers::forecasting(NodeFault fault, NodeId node) const {
    return [=, &session = session_] {
        return Forecasts(session.viewer.view(), session.viewer.scope()).of(fault, node);
    };
}

std::function<Status()> Offers::forecasting(workload::AppVerb verb, workload::AppKind kind) {
    const auto byKind = [kind](const QString& producer, const QString& consumer, const QString& sharer) {
        const QString text = kind == workload::AppKind::Producer        ? producer
                             : kind == workload::AppKind::ShareConsumer ? sharer
                                                                        : consumer;
        return [text] { return Status{text, Tone::Accent}; };
    };
    if (verb == workload::AppVerb::Crash) {
        return byKind(
            tr("If it crashes, what it has not sent yet is gone, and an open "
               "transaction waits for its timeout."),
            tr("If it crashes, its partitions wait until its session times out. Their "
               "next owner starts from the committed offsets."),
            tr("If it crashes, its connections close, so its records go to other members at once."));
    }
    if (verb == workload::AppVerb::Stop) {
        return byKind(tr("If it stops, it first waits for the answers to what it has sent."),
                      tr("If it stops, it leaves its group, which rebalances at once. A static "
                         "member keeps its place."),
                      tr("If it stops, it acknowledges what it has finished, and releases the rest."));
    }
    return byKind(
        tr("If it hangs, it stops writing. While its transaction stays open, "
           "read_committed consumers cannot read past it."),
        tr("If it hangs, it still heartbeats, and keeps its partitions until "
           "max.poll.interval.ms has passed."),
        tr("If it hangs, it keeps its records until their locks run out. The other members go on."));
}

Offer Offers::configuring(const QString& title, const decltype(Configure::subject)& subject,
                          bool mayChange) const {
    return {mayChange ? "configure" : "showSettings",
            mayChange ? tr("Configure…") : tr("Show its settings…"),
            {},
            opening<ConfigureDialog>(session_.performer, title, subject)};
}

void Offers::offer(std::monostate) {
    commands.push_back({"createTopic", tr("Create a topic…"), {}, opening<CreateTopicDialog>(session_)});
    if (!std::ranges::all_of(view_.topics, &cluster::TopicView::internal)) {
        commands.push_back({"sendRecord", tr("Send a record…"), {}, opening<SendRecordDialog>(session_)});
        commands.push_back({"allTopics", tr("All topics…"), {}, opening<TopicTableDialog>(session_)});
    }
}

void Offers::offer(NodeId id) {
    const cluster::NodeView& node = *view_.node(id);
    const QString name = Wording::node(view_, id);
    if (!session_.viewer.capabilities().controlsNodes) {
        if (node.broker) {
            commands.push_back(configuring(name, id, false));
        }
        return;
    }
    const auto control = [&](NodeVerb verb) { return doing(ControlNode{verb, id}); };
    const cluster::ProcessState state = node.process.state;
    caption =
        state == cluster::ProcessState::Running ? tr("Break it") : tr("Bring it back, or break it more");
    if (state == cluster::ProcessState::Stopped) {
        faults.push_back({"start", tr("Start"), Wording::meaningOf(NodeVerb::Start), control(NodeVerb::Start),
                          Look::Good});
    } else if (state == cluster::ProcessState::Frozen) {
        faults.push_back(
            {"thaw", tr("Thaw"), Wording::meaningOf(NodeVerb::Thaw), control(NodeVerb::Thaw), Look::Good});
    }
    if (state != cluster::ProcessState::Stopped) {
        faults.push_back({"kill", tr("Kill"), Wording::meaningOf(NodeVerb::Kill), control(NodeVerb::Kill),
                          Look::Danger, forecasting(NodeFault::Kill, id)});
    }
    if (state == cluster::ProcessState::Running) {
        faults.push_back({"stop", tr("Stop cleanly"), Wording::meaningOf(NodeVerb::Stop),
                          control(NodeVerb::Stop), Look::Normal, forecasting(NodeFault::Stop, id)});
        faults.push_back({"freeze", tr("Freeze"), Wording::meaningOf(NodeVerb::Freeze),
                          control(NodeVerb::Freeze), Look::Normal, forecasting(NodeFault::Freeze, id)});
        offerFaults(node);
    }
    faults.push_back({"powerCut", tr("Cut power…"), Wording::meaningOf(NodeVerb::PowerCut),
                      confirming("powerCutDialog", tr("Cut the power of %1?").arg(name),
                                 Wording::meaningOf(NodeVerb::PowerCut), tr("Cut it"),
                                 ControlNode{NodeVerb::PowerCut, id}),
                      Look::Normal, forecasting(NodeFault::PowerCut, id)});
    faults.push_back(
        {"wipe", tr("Wipe disk…"), Wording::meaningOf(NodeVerb::Wipe),
         confirming("wipeDialog", tr("Wipe the disk of %1?").arg(name), Wording::meaningOf(NodeVerb::Wipe),
                    tr("Wipe it"), ControlNode{NodeVerb::Wipe, id}),
         Look::Normal, forecasting(NodeFault::Wipe, id)});
    if (!node.broker) {
        return;
    }
    commands.push_back(configuring(name, id, true));
    if (const cluster::NodeView* next = view_.node(NodeId{raw(id) + 1});
        raw(id) > 1 && !node.controller && next == nullptr) {
        commands.push_back(
            {"removeBroker",
             tr("Remove the broker…"),
             {},
             confirming("removeBrokerDialog", tr("Remove %1?").arg(name),
                        tr("It stops, and its directory is deleted for good. Move all its replicas to other "
                           "brokers first, including those of internal topics."),
                        tr("Remove"), RemoveBroker{id}),
             Look::Danger});
    }
}

void Offers::offerFaults(const cluster::NodeView& node) {
    const NodeId id = node.id;
    if (view_.nodes.size() > 1) {
        faults.push_back({"isolate", tr("Isolate"),
                          tr("Cuts its links to all other nodes. Clients can still reach it."),
                          doing(Fault(Isolate{id})), Look::Normal, forecasting(NodeFault::Isolation, id)});
        faults.push_back({"cutLink", tr("Cut a link…"),
                          tr("Cuts its link to one other node, in one direction or both."),
                          opening<CutLinkDialog>(session_.performer, id)});
    }
    faults.push_back({"delay", tr("Slow down…"),
                      tr("Delays its replication, its replies or one of its links."),
                      opening<DelayDialog>(session_.performer, id)});
    if (node.broker) {
        faults.push_back({"loseReply", tr("Lose a reply"),
                          tr("It stores the records of the next Produce request, but does not reply."),
                          doing(Fault(LoseReplies{id, {.count = 1}})), Look::Normal,
                          [id, &session = session_] {
                              return Forecasts(session.viewer.view(), session.viewer.scope()).ofLostReply(id);
                          }});
    }
    faults.push_back({"fillDisk", tr("Fill disk"), tr("Its next write to disk fails, and it crashes."),
                      doing(Fault(FillDisk{id})), Look::Normal, forecasting(NodeFault::FullDisk, id)});
}

void Offers::offer(const TopicName& name) {
    const cluster::TopicView& topic = *view_.topic(name.name);
    if (topic.internal) {
        return;
    }
    const QString title = Format::text(topic.name);
    // The view is held, so that its topic need not be copied ten times a second.
    const auto grow = [&topic, &session = session_, parent = parent_, held = session_.viewer.sharedView()] {
        (new GrowTopicDialog(session.performer, parent, topic))->open();
    };
    const auto place = [&topic, parent = parent_, held = session_.viewer.sharedView()] {
        (new KeyDialog(parent, topic))->open();
    };
    commands = {
        {"sendRecord", tr("Send a record…"), {}, opening<SendRecordDialog>(session_, topic.name)},
        {"placeKey", tr("Which partition gets a key?"), {}, place},
        {"growTopic", tr("Add partitions…"), {}, grow},
        configuring(title, topic.name, !session_.viewer.isReadOnly()),
        {"emptyTopic",
         tr("Empty the topic…"),
         {},
         confirming(
             "emptyTopicDialog", tr("Empty %1?").arg(title),
             tr("Its records are deleted for good. The offsets of new records continue from the old ones."),
             tr("Empty it"), EmptyTopic{topic.name}),
         Look::Danger},
        {"deleteTopic",
         tr("Delete the topic…"),
         {},
         confirming(
             "deleteTopicDialog", tr("Delete %1?").arg(title),
             tr("Its records, and the offsets that groups have committed for it, are deleted for good."),
             tr("Delete"), DeleteTopic{topic.name}),
         Look::Danger}};
}

void Offers::offer(const TopicPartition& name) {
    if (!isInternalTopic(name.topic)) {
        commands.push_back(
            {"sendRecord", tr("Send a record…"), {}, opening<SendRecordDialog>(session_, name.topic)});
    }
    commands.push_back({"reassign", tr("Reassign…"),
                        tr("On the Cluster page, you can also drag a replica to another broker."),
                        opening<ReassignDialog>(session_.performer, name)});
}

void Offers::offer(const GroupName& name) {
    commands.push_back({"rewind", tr("Rewind…"), {}, opening<RewindDialog>(session_.performer, name.name)});
    commands.push_back(
        configuring(Format::text(name.name), GroupId{name.name}, !session_.viewer.isReadOnly()));
    const cluster::GroupView& group = *view_.group(name.name);
    // No built-in application speaks the protocol of a Streams group.
    if (!session_.viewer.capabilities().runsApps || group.kind == GroupKind::Streams) {
        return;
    }
    const auto app =
        std::ranges::find(view_.workload.apps, name.name, [](const auto& each) { return each.spec.group(); });
    workload::AppSpec another{
        .kind =
            group.kind == GroupKind::Share ? workload::AppKind::ShareConsumer : workload::AppKind::Consumer,
        .settings = {{"topic", group.partitions.empty() ? "" : group.partitions.front().partition.topic}}};
    if (app != view_.workload.apps.end()) {
        another = {.kind = app->spec.kind, .settings = app->spec.settings};
        another.settings.erase("group.instance.id");
        another.settings.erase("transactional.id");
    }
    another.settings["group.id"] = name.name;
    commands.push_back(
        {"addMember", tr("Add a member…"), {}, opening<AppDialog>(session_.performer, another)});
}

void Offers::offer(const ClientName& name) {
    using workload::AppState;
    using workload::AppVerb;
    const workload::AppReport* app = view_.workload.app(name.name);
    if (app == nullptr) {
        return;
    }
    const auto control = [&](AppVerb verb) { return doing(ControlApp{verb, name.name}); };
    caption = tr("Break it");
    if (app->state == AppState::Stopped || app->state == AppState::Crashed) {
        caption = tr("Bring it back");
        faults.push_back({"start", tr("Start"), {}, control(AppVerb::Start), Look::Good});
    } else {
        const auto fault = [&](const QString& id, const QString& text, AppVerb verb, Look look) {
            return Offer{id, text, {}, control(verb), look, forecasting(verb, app->spec.kind)};
        };
        faults = {fault("crash", tr("Crash"), AppVerb::Crash, Look::Danger),
                  fault("stop", tr("Stop cleanly"), AppVerb::Stop, Look::Normal),
                  fault("hang", tr("Hang"), AppVerb::Hang, Look::Normal),
                  {"slow", tr("Slow down…"), {}, opening<SlowAppDialog>(session_.performer, name.name)}};
    }
    if (app->state == AppState::Hung || app->slowdownMs > 0) {
        faults.push_back({"resume", tr("Resume"), {}, control(AppVerb::Resume), Look::Good});
    }
    commands = {{"editApp", tr("Edit its settings…"), {}, opening<AppDialog>(session_.performer, app->spec)},
                {"removeApp", tr("Remove it"), tr("Its records and its group’s offsets stay."),
                 control(AppVerb::Remove), Look::Danger}};
}

void Offers::offer(const EventId& /*id*/) {
    const Timestamp time = session_.selector.causes().front()->event.time;
    if (time >= session_.playback.reach().first) {
        commands.push_back({"goThere", tr("Go to that moment"), {}, [time, &session = session_] {
                                session.playback.goTo(time);
                            }});
    }
}

} // namespace vitrine::ui
