#include "core/control/actions/coordinators.h"

#include <fmt/format.h>

#include <memory>
#include <utility>

namespace vitrine::cluster {

void Coordinators::tell(const node::RewindGroup& command, client::Done<> done) {
    retrier_.run<void>(
        [this, command](client::Done<> answer) {
            admin_.findCoordinator(command.group, sending(command, std::move(answer)));
        },
        std::move(done));
}

// An attempt that failed may still have removed the member, which the next one then does not find.
void Coordinators::tell(const node::ExpireSessions& command, client::Done<> done) {
    const auto mayBeDone = std::make_shared<bool>(false);
    retrier_.run<void>(
        [this, command, mayBeDone](client::Done<> answer) {
            auto judge = [mayBeDone, answer = std::move(answer)](const Result<>& result) mutable {
                const ErrorCode code = result ? ErrorCode::None : result.error().code;
                *mayBeDone |= client::isRetriable(code) && code != ErrorCode::CoordinatorLoadInProgress;
                answer(*mayBeDone && code == ErrorCode::UnknownMemberId ? Result<>() : result);
            };
            admin_.findCoordinator(command.group, sending(command, std::move(judge)));
        },
        std::move(done));
}

void Coordinators::tell(const node::ExpireTransaction& command, client::Done<> done) {
    retrier_.run<void>(
        [this, command](client::Done<> answer) {
            admin_.findTransactionCoordinator(command.transactionalId, sending(command, std::move(answer)));
        },
        std::move(done));
}

Callback<Result<client::Coordinator>> Coordinators::sending(node::Command command, client::Done<> done) {
    auto send = [this, command = std::move(command)](const client::Coordinator& coordinator,
                                                     client::Done<> answer) {
        // The node's answer or the timeout, whichever comes first.
        const auto first = [waiting =
                                std::make_shared<client::Done<>>(std::move(answer))](const Result<>& result) {
            if (auto pending = std::exchange(*waiting, nullptr)) {
                pending(result);
            }
        };
        env_.schedule(answerTimeout, lifetime_.guard([first, id = coordinator.id] {
            first(fail(ErrorCode::CoordinatorNotAvailable,
                       fmt::format("Broker {}, the coordinator, did not answer.", raw(id))));
        }));
        send_(coordinator.id, command, lifetime_.guard([first](const Result<>& result) {
            first(result ? result : client::check(result.error().code, result.error().message));
        }));
    };
    return client::andThen(std::move(done), std::move(send));
}

} // namespace vitrine::cluster
