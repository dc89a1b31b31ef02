#include "ui/lessons/pointing.h"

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
                                                          {"configure-topic", "configure"},
                                                          {"configure-broker", "configure"},
                                                          {"register-schema", "register"}};
    const std::string verb = scenario::verbAndTargetOf(*cue.action).first;
    return QString::fromStdString(names.contains(verb) ? names.at(verb) : verb);
}

} // namespace vitrine::ui
