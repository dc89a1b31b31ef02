#include "core/worlds/supervisor/messages.h"

#include "core/base/pack.h"

namespace vitrine::live::messages {

void unpackFrom(ByteReader& in, Perform& perform) {
    using namespace cluster::actions;
    vitrine::unpackFrom(in, perform.id);
    vitrine::unpackFrom(in, perform.action);
    const auto exceeds = [&]<typename Kind>(auto last, auto Kind::* field) {
        const auto* action = cluster::actionAs<Kind>(perform.action);
        return action != nullptr && action->*field > last;
    };
    const auto* added = cluster::actionAs<AddApp>(perform.action);
    const auto* faulted = cluster::actionAs<FaultRequests>(perform.action);
    if ((faulted != nullptr && faulted->fault.fate > events::RequestFate::Hold) ||
        exceeds(NodeVerb::Wipe, &ControlNode::verb) || exceeds(RewindTarget::ShiftBy, &Rewind::target) ||
        exceeds(workload::AppVerb::Remove, &ControlApp::verb) ||
        exceeds(Checkpoint::Verb::Delete, &Checkpoint::verb) ||
        (added != nullptr && added->app.kind > workload::AppKind::ShareConsumer)) {
        throw DecodeError("unknown kind of action");
    }
}

} // namespace vitrine::live::messages
