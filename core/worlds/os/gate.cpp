#include "core/worlds/os/gate.h"

#include "core/worlds/os/loop.h"

#include <fmt/format.h>

namespace vitrine::live {

bool Gate::isDue(std::optional<Instant>& told) {
    constexpr Duration pause = 10min;
    const bool due = !told || Loop::now() >= *told + pause;
    told = due ? Loop::now() : told;
    return due;
}

bool Gate::admits(const PeerUser& user, const Endpoint& listener) {
    if (user.kind != PeerUser::Kind::Local) {
        // An unknown one has hung up, as the owner's own check of a port does, so there is nobody to name.
        return user.kind == PeerUser::Kind::Remote || rules_.users.all;
    }
    const bool allowed = rules_.users.contains(user.uid);
    if (!allowed && isDue(refusalsTold_[{user.uid, listener.port}])) {
        events_.record(events::UserRefused{nameOfUser(user.uid), listener}, {});
    }
    return allowed;
}

void Gate::onExhausted(const Endpoint& peer) {
    if (isDue(exhaustionTold_)) {
        events_.record(
            events::ConnectionDropped{peer},
            causes::Failure{fmt::format("it has too many connections for its limit of {} open files; "
                                        "raise `ulimit -n`, and start the cluster again",
                                        descriptorLimit())});
    }
}

} // namespace vitrine::live
