#include "core/kafka/broker/problems.h"

namespace vitrine::broker {

using protocol::ApiKey;

notes::ErrorKind errorKindOf(ErrorCode error, ApiKey api, const RequestFacts& request) {
    using enum ErrorCode;
    using Kind = notes::ErrorKind;
    switch (error) {
    // Those whose exception in Kafka's Java client is a `RetriableException`.
    case CorruptMessage:
    case UnknownTopicOrPartition:
    case LeaderNotAvailable:
    case NotLeaderOrFollower:
    case RequestTimedOut:
    case ReplicaNotAvailable:
    case NetworkException:
    case CoordinatorLoadInProgress:
    case CoordinatorNotAvailable:
    case NotCoordinator:
    case NotEnoughReplicas:
    case NotEnoughReplicasAfterAppend:
    case NotController:
    case ConcurrentTransactions:
    case KafkaStorageError:
    case FetchSessionIdNotFound:
    case InvalidFetchSessionEpoch:
    case ListenerNotFound:
    case FencedLeaderEpoch:
    case UnknownLeaderEpoch:
    case OffsetNotAvailable:
    case PreferredLeaderNotAvailable:
    case EligibleLeadersNotAvailable:
    case ElectionNotNeeded:
    case UnstableOffsetCommit:
    case ThrottlingQuotaExceeded:
    case UnknownTopicId:
    case InconsistentTopicId:
    case FetchSessionTopicIdError:
    case ShareSessionNotFound:
    case InvalidShareSessionEpoch:
    case ShareSessionLimitReached:
        return Kind::Retriable;
    // The steps of joining a group, and of joining it again after a rebalance or a failover.
    case MemberIdRequired:
    case RebalanceInProgress:
    case IllegalGeneration:
    case UnknownMemberId:
    case FencedMemberEpoch:
    case StaleMemberEpoch:
    // A consumer goes by auto.offset.reset. A producer's later batches meet these once an earlier one failed.
    case OffsetOutOfRange:
    case OutOfOrderSequenceNumber:
    case DuplicateSequenceNumber:
    case UnknownProducerId:
    case OperationNotAttempted:
    // A share consumer acknowledges a record whose lock has run out, or was lost with its leader.
    case InvalidRecordState:
    case FencedStateEpoch:
    // The client goes back to its bootstrap servers (KIP-1102).
    case RebootstrapRequired:
    // Answers to those who only make sure.
    case TopicAlreadyExists:
    case NoReassignmentInProgress:
    case TransactionalIdNotFound:
    case SecurityDisabled:
    case BrokerNotAvailable:
        return Kind::Routine;
    case GroupIdNotFound:
        // Java's admin client tries one kind of group, and then the other.
        return request.joins ? Kind::Final : Kind::Routine;
    case UnsupportedVersion:
        // A newer client then asks again in a version that we know (KIP-511).
        return api == ApiKey::ApiVersions ? Kind::Routine : Kind::Final;
    default:
        return Kind::Final;
    }
}

void nameLimit(notes::Problem& problem, ApiKey api, const RequestFacts& request,
               const metadata::Config& config, const metadata::Image& image) {
    const auto ofBroker = [&](metadata::BrokerKey key, int64_t size) {
        problem.limit = key.name;
        problem.limitValue = config[key].number();
        problem.size = size;
    };
    const auto ofTopic = [&](metadata::TopicKey key) {
        if (const metadata::Topic* topic = api == ApiKey::Produce ? image.topic(problem.topic) : nullptr) {
            problem.limit = key.name;
            problem.limitValue = config.ofTopic(topic->configs, key).number();
        }
    };
    switch (problem.injected ? ErrorCode::None : problem.error) {
    case ErrorCode::MessageTooLarge:
        return ofTopic("max.message.bytes");
    case ErrorCode::RecordListTooLarge:
        return ofTopic("segment.bytes");
    case ErrorCode::OffsetMetadataTooLarge:
        return ofBroker("offset.metadata.max.bytes", 0);
    case ErrorCode::GroupMaxSizeReached:
        return api == ApiKey::JoinGroup               ? ofBroker("group.max.size", 0)
               : api == ApiKey::ShareGroupHeartbeat   ? ofBroker("group.share.max.size", 0)
               : api == ApiKey::StreamsGroupHeartbeat ? ofBroker("group.streams.max.size", 0)
                                                      : ofBroker("group.consumer.max.size", 0);
    case ErrorCode::InvalidSessionTimeout:
        return request.sessionTimeoutMs < config["group.min.session.timeout.ms"].number()
                   ? ofBroker("group.min.session.timeout.ms", request.sessionTimeoutMs)
                   : ofBroker("group.max.session.timeout.ms", request.sessionTimeoutMs);
    case ErrorCode::InvalidTransactionTimeout:
        return request.transactionTimeoutMs > 0
                   ? ofBroker("transaction.max.timeout.ms", request.transactionTimeoutMs)
                   : void();
    default:
        return;
    }
}

} // namespace vitrine::broker
