#include "ui/model/selection.h"

#include "core/base/callback.h"

#include <QByteArray>

namespace vitrine::ui {
namespace {

Selection subjectOf(const events::SettingsChanged& change) {
    if (change.resource == "broker") {
        return change.name.empty() ? noNode : NodeId{QByteArray::fromStdString(change.name).toInt()};
    }
    return change.resource == "topic" ? Selection(TopicName{change.name}) : GroupName{change.name};
}

} // namespace

std::vector<Selection> subjectsOf(const Event& event) {
    std::vector<Selection> subjects{event.node, flatten(event.cause).node};
    std::visit(
        [&]<typename Body>(const Body& body) {
            if constexpr (requires { body.partition; }) {
                subjects.emplace_back(body.partition);
            }
            if constexpr (requires { body.topic; }) {
                subjects.emplace_back(TopicName{body.topic});
            }
            if constexpr (requires { body.broker; }) {
                subjects.emplace_back(body.broker);
            }
            if constexpr (requires { NodeId(body.peer); }) {
                subjects.emplace_back(body.peer);
            }
            if constexpr (std::is_same_v<Body, events::LeaderChanged>) {
                subjects.insert(subjects.end(), {body.from, body.to});
            }
            if constexpr (std::is_same_v<Body, events::ReadReplicaChosen>) {
                subjects.emplace_back(body.replica);
            }
            if constexpr (requires { body.group; }) {
                subjects.emplace_back(GroupName{body.group});
            }
            if constexpr (requires { body.app; }) {
                subjects.emplace_back(ClientName{body.app});
            }
            if constexpr (requires { body.clientId; }) {
                subjects.emplace_back(ClientName{body.clientId});
            }
            if constexpr (std::is_same_v<Body, events::SettingsChanged>) {
                subjects.push_back(subjectOf(body));
            }
            if constexpr (OneOf<Body, events::RecordsSkipped, events::RecordsReprocessed>) {
                subjects.emplace_back(GroupName{body.by});
            } else if constexpr (requires { body.by; }) {
                subjects.emplace_back(ClientName{body.by});
            }
        },
        event.body);
    // An event on a request leaves empty what the request does not name.
    std::erase(subjects, Selection(TopicName{}));
    std::erase(subjects, Selection(GroupName{}));
    return subjects;
}

} // namespace vitrine::ui
