#include "ui/lessons/pointing.h"

#include "core/base/callback.h"
#include "core/control/scenario/action_format.h"

namespace vitrine::ui {

Selection selectionFor(const scenario::Pointer& pointer, const cluster::ClusterView& view) {
    using enum scenario::Pointer::Kind;
    switch (pointer.kind) {
    case Node:
        return static_cast<NodeId>(pointer.id);
    case Topic:
        return TopicName{pointer.name};
    case Records:
        if (view.topic(pointer.name) != nullptr) {
            return TopicName{pointer.name};
        }
        [[fallthrough]];
    case Partition:
    case Record:
    case Marker:
    case Replica:
    case Segment:
        return scenario::parsePartition(pointer.name).value_or(TopicPartition());
    case Group:
        return GroupName{pointer.name};
    case Member:
        return GroupName{pointer.group};
    case App:
    case Client:
        return ClientName{pointer.name};
    case Event:
        return EventId{pointer.id};
    case Nothing:
    case Message:
    case Subject:
    case Control:
        break;
    }
    return {};
}

Selection subjectOf(const scenario::Pointer& pointer, const Viewer& viewer) {
    if (pointer.kind != scenario::Pointer::Kind::Event) {
        return selectionFor(pointer, viewer.view());
    }
    const std::vector<EventPtr> chain = viewer.events().chainOf(pointer.id);
    if (chain.empty()) {
        return {};
    }
    const std::vector<Selection> subjects = subjectsOf(chain.front()->event);
    return *std::ranges::min_element(subjects, {}, [](const Selection& each) { return is<NodeId>(each); });
}

const cluster::GroupView* groupOf(const Selection& subject, const cluster::ClusterView& view) {
    if (const auto* group = std::get_if<GroupName>(&subject)) {
        return view.group(group->name);
    }
    const auto* client = std::get_if<ClientName>(&subject);
    if (client == nullptr) {
        return nullptr;
    }
    if (const workload::AppReport* app = view.workload.app(client->name)) {
        return view.group(app->spec.group());
    }
    const auto found = std::ranges::find_if(view.groups, [client](const cluster::GroupView& group) {
        return std::ranges::count(group.members, client->name, &MemberReport::clientId) > 0;
    });
    return found != view.groups.end() ? &*found : nullptr;
}

QString controlOf(const scenario::Cue& cue) {
    if (!cue.action || !cue.control.empty()) {
        return QString::fromStdString(cue.pointer.kind == scenario::Pointer::Kind::Control && !cue.action
                                          ? cue.pointer.name
                                          : cue.control);
    }
    // Where a control's name is not its verb.
    static const std::map<std::string, std::string> names{{"send", "sendRecord"},
                                                          {"producer", "add"},
                                                          {"consumer", "add"},
                                                          {"processor", "add"},
                                                          {"share-consumer", "add"},
                                                          {"crash-app", "crash"},
                                                          {"start-app", "start"},
                                                          {"stop-app", "stop"},
                                                          {"hang-app", "hang"},
                                                          {"resume-app", "resume"},
                                                          {"slow-app", "slow"},
                                                          {"remove-app", "removeApp"},
                                                          {"create-topic", "add"},
                                                          {"grow-topic", "growTopic"},
                                                          {"empty-topic", "emptyTopic"},
                                                          {"delete-topic", "deleteTopic"},
                                                          {"power-cut", "powerCut"},
                                                          {"fill-disk", "fillDisk"},
                                                          {"lose-reply", "loseReply"},
                                                          {"cut", "cutLink"},
                                                          {"set-compatibility", "level"},
                                                          {"configure-topic", "configure"},
                                                          {"configure-broker", "configure"},
                                                          {"configure-group", "configureGroup"},
                                                          {"register-schema", "register"}};
    const std::string verb = scenario::verbAndTargetOf(*cue.action).first;
    return QString::fromStdString(names.contains(verb) ? names.at(verb) : verb);
}

} // namespace vitrine::ui
