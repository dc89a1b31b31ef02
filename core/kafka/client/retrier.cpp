#include "core/kafka/client/retrier.h"

namespace vitrine::client {

bool isRetriable(ErrorCode code) {
    switch (code) {
    case ErrorCode::CorruptMessage:
    case ErrorCode::LeaderNotAvailable:
    case ErrorCode::NotLeaderOrFollower:
    case ErrorCode::RequestTimedOut:
    case ErrorCode::BrokerNotAvailable:
    case ErrorCode::ReplicaNotAvailable:
    case ErrorCode::NetworkException:
    case ErrorCode::CoordinatorLoadInProgress:
    case ErrorCode::CoordinatorNotAvailable:
    case ErrorCode::NotCoordinator:
    case ErrorCode::NotEnoughReplicas:
    case ErrorCode::NotEnoughReplicasAfterAppend:
    case ErrorCode::NotController:
    case ErrorCode::KafkaStorageError:
    case ErrorCode::FencedLeaderEpoch:
    case ErrorCode::UnknownLeaderEpoch:
    case ErrorCode::OffsetNotAvailable:
    case ErrorCode::UnstableOffsetCommit:
    case ErrorCode::ConcurrentTransactions:
    case ErrorCode::StaleMemberEpoch:
    case ErrorCode::ThrottlingQuotaExceeded:
        return true;
    default:
        return false;
    }
}

Result<> check(ErrorCode code, const std::optional<std::string>& message) {
    if (code == ErrorCode::None) {
        return {};
    }
    return fail(code,
                message && !message->empty() ? *message : "The broker answered " + errorName(code) + ".");
}

} // namespace vitrine::client
