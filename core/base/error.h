#pragma once

#include "core/base/fields.h"

#include <cstdint>
#include <expected>
#include <string>

// Kafka's error codes, stated once for the enum and for their names.
#define VITRINE_ERROR_CODES(X)                                                                               \
    X(UnknownServerError, -1)                                                                                \
    X(None, 0)                                                                                               \
    X(OffsetOutOfRange, 1)                                                                                   \
    X(CorruptMessage, 2)                                                                                     \
    X(UnknownTopicOrPartition, 3)                                                                            \
    X(InvalidFetchSize, 4)                                                                                   \
    X(LeaderNotAvailable, 5)                                                                                 \
    X(NotLeaderOrFollower, 6)                                                                                \
    X(RequestTimedOut, 7)                                                                                    \
    X(BrokerNotAvailable, 8)                                                                                 \
    X(ReplicaNotAvailable, 9)                                                                                \
    X(MessageTooLarge, 10)                                                                                   \
    X(StaleControllerEpoch, 11)                                                                              \
    X(OffsetMetadataTooLarge, 12)                                                                            \
    X(NetworkException, 13)                                                                                  \
    X(CoordinatorLoadInProgress, 14)                                                                         \
    X(CoordinatorNotAvailable, 15)                                                                           \
    X(NotCoordinator, 16)                                                                                    \
    X(InvalidTopicException, 17)                                                                             \
    X(RecordListTooLarge, 18)                                                                                \
    X(NotEnoughReplicas, 19)                                                                                 \
    X(NotEnoughReplicasAfterAppend, 20)                                                                      \
    X(InvalidRequiredAcks, 21)                                                                               \
    X(IllegalGeneration, 22)                                                                                 \
    X(InconsistentGroupProtocol, 23)                                                                         \
    X(InvalidGroupId, 24)                                                                                    \
    X(UnknownMemberId, 25)                                                                                   \
    X(InvalidSessionTimeout, 26)                                                                             \
    X(RebalanceInProgress, 27)                                                                               \
    X(InvalidCommitOffsetSize, 28)                                                                           \
    X(TopicAuthorizationFailed, 29)                                                                          \
    X(GroupAuthorizationFailed, 30)                                                                          \
    X(ClusterAuthorizationFailed, 31)                                                                        \
    X(InvalidTimestamp, 32)                                                                                  \
    X(UnsupportedSaslMechanism, 33)                                                                          \
    X(IllegalSaslState, 34)                                                                                  \
    X(UnsupportedVersion, 35)                                                                                \
    X(TopicAlreadyExists, 36)                                                                                \
    X(InvalidPartitions, 37)                                                                                 \
    X(InvalidReplicationFactor, 38)                                                                          \
    X(InvalidReplicaAssignment, 39)                                                                          \
    X(InvalidConfig, 40)                                                                                     \
    X(NotController, 41)                                                                                     \
    X(InvalidRequest, 42)                                                                                    \
    X(UnsupportedForMessageFormat, 43)                                                                       \
    X(PolicyViolation, 44)                                                                                   \
    X(OutOfOrderSequenceNumber, 45)                                                                          \
    X(DuplicateSequenceNumber, 46)                                                                           \
    X(InvalidProducerEpoch, 47)                                                                              \
    X(InvalidTxnState, 48)                                                                                   \
    X(InvalidProducerIdMapping, 49)                                                                          \
    X(InvalidTransactionTimeout, 50)                                                                         \
    X(ConcurrentTransactions, 51)                                                                            \
    X(TransactionCoordinatorFenced, 52)                                                                      \
    X(TransactionalIdAuthorizationFailed, 53)                                                                \
    X(SecurityDisabled, 54)                                                                                  \
    X(OperationNotAttempted, 55)                                                                             \
    X(KafkaStorageError, 56)                                                                                 \
    X(LogDirNotFound, 57)                                                                                    \
    X(SaslAuthenticationFailed, 58)                                                                          \
    X(UnknownProducerId, 59)                                                                                 \
    X(ReassignmentInProgress, 60)                                                                            \
    X(DelegationTokenAuthDisabled, 61)                                                                       \
    X(DelegationTokenRequestNotAllowed, 64)                                                                  \
    X(NonEmptyGroup, 68)                                                                                     \
    X(GroupIdNotFound, 69)                                                                                   \
    X(FetchSessionIdNotFound, 70)                                                                            \
    X(InvalidFetchSessionEpoch, 71)                                                                          \
    X(ListenerNotFound, 72)                                                                                  \
    X(TopicDeletionDisabled, 73)                                                                             \
    X(FencedLeaderEpoch, 74)                                                                                 \
    X(UnknownLeaderEpoch, 75)                                                                                \
    X(UnsupportedCompressionType, 76)                                                                        \
    X(StaleBrokerEpoch, 77)                                                                                  \
    X(OffsetNotAvailable, 78)                                                                                \
    X(MemberIdRequired, 79)                                                                                  \
    X(PreferredLeaderNotAvailable, 80)                                                                       \
    X(GroupMaxSizeReached, 81)                                                                               \
    X(FencedInstanceId, 82)                                                                                  \
    X(EligibleLeadersNotAvailable, 83)                                                                       \
    X(ElectionNotNeeded, 84)                                                                                 \
    X(NoReassignmentInProgress, 85)                                                                          \
    X(GroupSubscribedToTopic, 86)                                                                            \
    X(InvalidRecord, 87)                                                                                     \
    X(UnstableOffsetCommit, 88)                                                                              \
    X(ThrottlingQuotaExceeded, 89)                                                                           \
    X(ProducerFenced, 90)                                                                                    \
    X(ResourceNotFound, 91)                                                                                  \
    X(DuplicateResource, 92)                                                                                 \
    X(InconsistentVoterSet, 94)                                                                              \
    X(InvalidUpdateVersion, 95)                                                                              \
    X(FeatureUpdateFailed, 96)                                                                               \
    X(SnapshotNotFound, 98)                                                                                  \
    X(PositionOutOfRange, 99)                                                                                \
    X(UnknownTopicId, 100)                                                                                   \
    X(DuplicateBrokerRegistration, 101)                                                                      \
    X(BrokerIdNotRegistered, 102)                                                                            \
    X(InconsistentTopicId, 103)                                                                              \
    X(InconsistentClusterId, 104)                                                                            \
    X(TransactionalIdNotFound, 105)                                                                          \
    X(FetchSessionTopicIdError, 106)                                                                         \
    X(IneligibleReplica, 107)                                                                                \
    X(NewLeaderElected, 108)                                                                                 \
    X(OffsetMovedToTieredStorage, 109)                                                                       \
    X(FencedMemberEpoch, 110)                                                                                \
    X(UnreleasedInstanceId, 111)                                                                             \
    X(UnsupportedAssignor, 112)                                                                              \
    X(StaleMemberEpoch, 113)                                                                                 \
    X(MismatchedEndpointType, 114)                                                                           \
    X(UnsupportedEndpointType, 115)                                                                          \
    X(UnknownControllerId, 116)                                                                              \
    X(InvalidRegistration, 119)                                                                              \
    X(TransactionAbortable, 120)                                                                             \
    X(InvalidRecordState, 121)                                                                               \
    X(ShareSessionNotFound, 122)                                                                             \
    X(InvalidShareSessionEpoch, 123)                                                                         \
    X(FencedStateEpoch, 124)                                                                                 \
    X(InvalidVoterKey, 125)                                                                                  \
    X(DuplicateVoter, 126)                                                                                   \
    X(VoterNotFound, 127)                                                                                    \
    X(InvalidRegularExpression, 128)                                                                         \
    X(RebootstrapRequired, 129)                                                                              \
    X(StreamsInvalidTopology, 130)                                                                           \
    X(StreamsInvalidTopologyEpoch, 131)                                                                      \
    X(StreamsTopologyFenced, 132)                                                                            \
    X(ShareSessionLimitReached, 133)                                                                         \
    X(GroupDeletionFailed, 134)                                                                              \
    X(StreamsTopologyDescriptionUpdateFailed, 135)                                                           \
    X(ControllerIdNotRegistered, 136)

namespace vitrine {

enum class ErrorCode : int16_t {
#define VITRINE_ENUMERATOR(name, code) name = (code),
    VITRINE_ERROR_CODES(VITRINE_ENUMERATOR)
#undef VITRINE_ENUMERATOR
};

/// Kafka's spelling, such as `NOT_LEADER_OR_FOLLOWER`.
std::string errorName(ErrorCode code);

struct Error {
    ErrorCode code = ErrorCode::UnknownServerError;
    /// For people: the cause and, where there is one, the cure.
    std::string message;
    VITRINE_FIELDS(Error, code, message)

    /// The message, or without one the name of the code.
    std::string text() const { return message.empty() ? errorName(code) : message; }
};

template <typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(ErrorCode code, std::string message = {}) {
    return std::unexpected(Error{code, std::move(message)});
}

inline std::unexpected<Error> fail(std::string message) {
    return fail(ErrorCode::UnknownServerError, std::move(message));
}

} // namespace vitrine
