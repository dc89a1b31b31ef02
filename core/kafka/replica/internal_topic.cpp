#include "core/kafka/replica/internal_topic.h"
#include "core/base/planted.h"

namespace vitrine::replica {

Partition* InternalTopic::leading(int32_t partition) const {
    return replicas_.findLeader({name_, partition}).value_or(nullptr).get();
}

log::Log* InternalTopic::log(int32_t partition) const {
    Partition* leader = leading(partition);
    return leader != nullptr ? &leader->log() : nullptr;
}

ErrorCode InternalTopic::append(int32_t partition, SharedBytes batch) {
    Partition* leader = leading(partition);
    if (leader == nullptr) {
        return ErrorCode::NotLeaderOrFollower;
    }
    const auto appended = leader->append(std::move(batch), log::Origin::Internal, true);
    return appended ? ErrorCode::None : appended.error().code;
}

void InternalTopic::awaitCommit(int32_t partition, Callback<ErrorCode> done) {
    Partition* leader = leading(partition);
    if (leader == nullptr || leader->highWatermark() == leader->log().endOffset() ||
        (isPlanted(Bug::OffsetsBeforeReplication) && name_ == offsetsTopic)) {
        done(leader != nullptr ? ErrorCode::None : ErrorCode::NotLeaderOrFollower);
        return;
    }
    // A coordinator may append when it hears, so it hears from the event loop, and only once.
    const auto once = std::make_shared<Callback<ErrorCode>>(std::move(done));
    const auto tell = [once](ErrorCode error) {
        if (auto callback = std::exchange(*once, nullptr)) {
            callback(error);
        }
    };
    const TimerId timeout = env_.schedule(commitTimeout_, [tell] { tell(ErrorCode::RequestTimedOut); });
    leader->awaitCommit(leader->log().endOffset(), [&env = env_, tell, timeout](ErrorCode error) {
        env.cancel(timeout);
        env.schedule(0ms, [tell, error] { tell(error); });
    });
}

} // namespace vitrine::replica
