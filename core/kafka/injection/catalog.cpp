#include "core/kafka/injection/catalog.h"

#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/kafka/protocol/constants.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::injection {
namespace {

using protocol::ApiKey;
using Errors = std::vector<ErrorCode>;

enum class Names : uint8_t { Neither, Topics, Groups, Both };

Errors operator+(Errors first, const Errors& more) {
    for (const ErrorCode error : more) {
        if (std::ranges::count(first, error) == 0) {
            first.push_back(error);
        }
    }
    return first;
}

FaultableApi row(ApiKey key, Names names, const Errors& inner, const Errors& outer = {}) {
    // Kafka answers any request so if its handler throws.
    return {key, names == Names::Topics || names == Names::Both, names >= Names::Groups,
            inner + outer + Errors{ErrorCode::UnknownServerError}, outer};
}

// The codes are those that Kafka's response classes and message specifications list, and those that its
// clients handle. Left out are the two that need more than a code: MEMBER_ID_REQUIRED, and
// UNSUPPORTED_VERSION of ApiVersions.
struct Rows {
    using enum ErrorCode;
    using enum ApiKey;
    using enum Names;
    const Errors topic{UnknownTopicOrPartition, TopicAuthorizationFailed};
    const Errors leader = Errors{NotLeaderOrFollower, KafkaStorageError} + topic;
    const Errors reader = leader + Errors{FencedLeaderEpoch, UnknownLeaderEpoch, ReplicaNotAvailable};
    const Errors append{NotEnoughReplicas,   NotEnoughReplicasAfterAppend, RequestTimedOut,
                        MessageTooLarge,     RecordListTooLarge,           CorruptMessage,
                        InvalidRequiredAcks, InvalidProducerEpoch};
    const Errors coordinator{NotCoordinator, CoordinatorNotAvailable, CoordinatorLoadInProgress};
    const Errors group = coordinator + Errors{GroupAuthorizationFailed};
    const Errors member = group + Errors{UnknownMemberId, FencedInstanceId};
    const Errors generation = member + Errors{RebalanceInProgress, IllegalGeneration};
    const Errors commit =
        topic + Errors{RequestTimedOut, OffsetMetadataTooLarge, InvalidCommitOffsetSize, GroupIdNotFound};
    const Errors knownGroup = group + Errors{InvalidGroupId, GroupIdNotFound};
    const Errors producer = coordinator + Errors{ConcurrentTransactions, ProducerFenced, InvalidProducerEpoch,
                                                 TransactionalIdAuthorizationFailed, TransactionAbortable};
    const Errors transaction = producer + Errors{InvalidTxnState, InvalidProducerIdMapping};
    const Errors cluster{ClusterAuthorizationFailed, UnknownServerError};
    const Errors controller = Errors{NotController, RequestTimedOut} + cluster;
    const Errors change =
        controller + Errors{TopicAuthorizationFailed, InvalidRequest, ThrottlingQuotaExceeded};
    const Errors placement{InvalidPartitions, InvalidReplicaAssignment, InvalidReplicationFactor,
                           PolicyViolation};
    const Errors config =
        topic + cluster + Errors{GroupAuthorizationFailed, InvalidTopicException, InvalidRequest};
    const Errors configChange = config + controller + Errors{InvalidConfig, PolicyViolation};
    const Errors acls = cluster + Errors{SecurityDisabled, InvalidRequest};
    const Errors heartbeat = knownGroup + Errors{UnknownMemberId, FencedMemberEpoch, GroupMaxSizeReached,
                                                 TopicAuthorizationFailed, InvalidRequest};
    const Errors description = knownGroup + Errors{TopicAuthorizationFailed, InvalidRequest};
    const Errors shareSession{ShareSessionNotFound, InvalidShareSessionEpoch, GroupAuthorizationFailed,
                              InvalidRequest, UnknownServerError};
    const Errors shareOffsets = knownGroup + Errors{InvalidRequest, UnknownServerError};
    const Errors shareState = coordinator + cluster + Errors{UnknownTopicOrPartition, InvalidRequest};
    const Errors token = Errors{DelegationTokenAuthDisabled, DelegationTokenRequestNotAllowed};
    const Errors voters = cluster + Errors{NotLeaderOrFollower, RequestTimedOut, InvalidRequest};

    std::vector<FaultableApi> ofApplications() const {
        return {
            row(Produce, Topics,
                append + leader +
                    Errors{UnknownTopicId, InvalidTopicException, InvalidRecord, InvalidTimestamp,
                           UnsupportedForMessageFormat, UnsupportedCompressionType, OutOfOrderSequenceNumber,
                           DuplicateSequenceNumber, UnknownProducerId, InvalidTxnState,
                           InvalidProducerIdMapping, ConcurrentTransactions, TransactionAbortable,
                           TransactionalIdAuthorizationFailed, ClusterAuthorizationFailed}),
            row(Fetch, Topics,
                reader + Errors{OffsetOutOfRange, OffsetNotAvailable, CorruptMessage, UnknownTopicId,
                                InconsistentTopicId, UnsupportedCompressionType},
                {FetchSessionIdNotFound, InvalidFetchSessionEpoch, FetchSessionTopicIdError}),
            row(OffsetCommit, Both, generation + commit + Errors{StaleMemberEpoch}),
            row(OffsetFetch, Both, topic + Errors{UnstableOffsetCommit},
                group + Errors{UnknownMemberId, StaleMemberEpoch, UnknownServerError}),
            row(Metadata, Topics,
                topic + Errors{LeaderNotAvailable, InvalidTopicException, InvalidReplicationFactor,
                               UnknownTopicId}),
            row(ListOffsets, Topics,
                reader + Errors{LeaderNotAvailable, OffsetNotAvailable, UnsupportedForMessageFormat,
                                RequestTimedOut}),
            row(FindCoordinator, Groups,
                {CoordinatorNotAvailable, GroupAuthorizationFailed, TransactionalIdAuthorizationFailed,
                 InvalidRequest}),
            row(JoinGroup, Groups,
                member + Errors{RebalanceInProgress, InconsistentGroupProtocol, InvalidSessionTimeout,
                                InvalidGroupId, GroupMaxSizeReached}),
            row(SyncGroup, Groups, generation + Errors{InconsistentGroupProtocol}),
            row(Heartbeat, Groups, generation),
            row(LeaveGroup, Groups, member),
            row(ConsumerGroupHeartbeat, Groups,
                member + Errors{FencedMemberEpoch, UnreleasedInstanceId, UnsupportedAssignor,
                                GroupMaxSizeReached, GroupIdNotFound, TopicAuthorizationFailed,
                                InvalidRegularExpression, InvalidRequest}),
            row(ShareGroupHeartbeat, Groups, heartbeat),
            // It fails only as a whole, since its partitions may be in its session instead.
            row(ShareFetch, Groups, {}, shareSession + Errors{ShareSessionLimitReached}),
            row(ShareAcknowledge, Both,
                leader +
                    Errors{InvalidRecordState, UnknownTopicId, FencedLeaderEpoch, CoordinatorNotAvailable},
                shareSession),
            row(StreamsGroupHeartbeat, Groups,
                heartbeat + Errors{UnreleasedInstanceId, FencedInstanceId, StreamsInvalidTopology,
                                   StreamsInvalidTopologyEpoch, StreamsTopologyFenced}),
            row(InitProducerId, Neither, producer + cluster + Errors{InvalidTransactionTimeout}),
            row(AddPartitionsToTxn, Topics, transaction + topic + Errors{OperationNotAttempted}),
            row(AddOffsetsToTxn, Groups, transaction + group),
            row(TxnOffsetCommit, Both,
                transaction + member + commit + Errors{IllegalGeneration, UnsupportedForMessageFormat}),
            row(EndTxn, Neither, transaction),
            row(OffsetForLeaderEpoch, Topics, reader),
            row(ApiVersions, Neither, {InvalidRequest}),
        };
    }

    std::vector<FaultableApi> ofTools() const {
        return {
            row(CreateTopics, Topics,
                change + placement + Errors{TopicAlreadyExists, InvalidTopicException, InvalidConfig}),
            row(CreatePartitions, Topics, change + placement + topic + Errors{ReassignmentInProgress}),
            row(DeleteTopics, Topics, change + topic + Errors{UnknownTopicId, TopicDeletionDisabled}),
            row(DeleteRecords, Topics,
                leader + Errors{OffsetOutOfRange, RequestTimedOut, PolicyViolation, InvalidTopicException}),
            row(DescribeTopicPartitions, Topics, topic + Errors{InvalidTopicException}),
            row(DescribeConfigs, Both, config),
            row(AlterConfigs, Both, configChange),
            row(IncrementalAlterConfigs, Both, configChange),
            row(ListGroups, Neither, {CoordinatorNotAvailable, CoordinatorLoadInProgress}),
            row(DescribeGroups, Groups, knownGroup),
            row(ConsumerGroupDescribe, Groups, description),
            row(ShareGroupDescribe, Groups, description),
            row(StreamsGroupDescribe, Groups, description),
            row(DescribeShareGroupOffsets, Both, topic, shareOffsets),
            row(AlterShareGroupOffsets, Both, topic, shareOffsets + Errors{NonEmptyGroup}),
            row(DeleteShareGroupOffsets, Both, topic, shareOffsets + Errors{NonEmptyGroup}),
            row(StreamsGroupTopologyDescriptionUpdate, Groups,
                knownGroup + Errors{UnknownMemberId, InvalidRequest, StreamsTopologyDescriptionUpdateFailed}),
            row(DeleteGroups, Groups, knownGroup + Errors{NonEmptyGroup}),
            row(OffsetDelete, Both, topic + Errors{GroupSubscribedToTopic},
                knownGroup + Errors{NonEmptyGroup, UnknownServerError}),
            row(DescribeProducers, Topics, leader + Errors{InvalidTopicException}),
            row(ListTransactions, Neither,
                {CoordinatorNotAvailable, CoordinatorLoadInProgress, InvalidRegularExpression}),
            row(DescribeTransactions, Neither,
                coordinator + Errors{TransactionalIdNotFound, TransactionalIdAuthorizationFailed}),
            row(WriteTxnMarkers, Topics,
                append + cluster +
                    Errors{NotLeaderOrFollower, UnknownTopicOrPartition, TransactionCoordinatorFenced}),
            row(DescribeCluster, Neither, {MismatchedEndpointType, UnsupportedEndpointType}),
            row(DescribeLogDirs, Neither, {KafkaStorageError}, cluster),
            row(DescribeQuorum, Neither, {NotLeaderOrFollower, UnknownTopicOrPartition},
                cluster + Errors{BrokerNotAvailable, RequestTimedOut}),
            row(ElectLeaders, Topics,
                {UnknownTopicOrPartition, PreferredLeaderNotAvailable, EligibleLeadersNotAvailable,
                 ElectionNotNeeded},
                controller),
            row(AlterPartitionReassignments, Topics,
                {UnknownTopicOrPartition, InvalidReplicaAssignment, InvalidReplicationFactor,
                 NoReassignmentInProgress},
                controller),
            row(ListPartitionReassignments, Topics, {}, controller),
            row(UnregisterBroker, Neither, controller + Errors{BrokerIdNotRegistered}),
            row(DescribeAcls, Neither, acls),
            row(CreateAcls, Neither, acls + controller),
            row(DeleteAcls, Neither, acls + controller),
            row(ListConfigResources, Neither, cluster),
            row(AlterReplicaLogDirs, Neither,
                cluster + Errors{KafkaStorageError, ReplicaNotAvailable, LogDirNotFound}),
            row(UpdateFeatures, Neither, controller + Errors{InvalidRequest}),
            row(UnregisterController, Neither,
                controller + Errors{ControllerIdNotRegistered, InvalidRequest}),
            row(AddRaftVoter, Neither, voters + Errors{DuplicateVoter}),
            row(RemoveRaftVoter, Neither, voters + Errors{VoterNotFound}),
            row(CreateDelegationToken, Neither, token),
            row(RenewDelegationToken, Neither, token),
            row(ExpireDelegationToken, Neither, token),
            row(DescribeDelegationToken, Neither, token),
            row(InitializeShareGroupState, Neither, shareState + Errors{FencedStateEpoch}),
            row(ReadShareGroupState, Neither, shareState + Errors{FencedLeaderEpoch}),
            row(WriteShareGroupState, Neither, shareState + Errors{FencedStateEpoch, FencedLeaderEpoch}),
            row(DeleteShareGroupState, Neither, shareState),
            row(ReadShareGroupStateSummary, Neither, shareState),
        };
    }
};

std::vector<FaultableApi> makeCatalog() {
    const Rows rows;
    std::vector<FaultableApi> all = rows.ofApplications();
    std::ranges::move(rows.ofTools(), std::back_inserter(all));
    return all;
}

Result<> checkFilters(const rpc::RequestFault& fault, const FaultableApi& api) {
    for (const auto& [filter, name, fits] :
         {std::tuple("topic", fault.topic, api.namesTopics), {"group", fault.group, api.namesGroups}}) {
        if (name && !fits) {
            return fail(
                fmt::format("A fault on {} requests cannot match a {}. Leave that out, or choose a client.",
                            apiWord(api.key), filter));
        }
        if (name && name->empty()) {
            return fail(fmt::format("The {0}'s name is empty. Leave it out to match every {0}.", filter));
        }
    }
    for (const auto& name : {fault.clientId, fault.topic, fault.group}) {
        if (name && name->size() > INT16_MAX) {
            return fail(fmt::format("No name in a request is longer than {} bytes.", INT16_MAX));
        }
    }
    if (fault.clientId && protocol::isOwnClientId(*fault.clientId)) {
        return fail(fmt::format("'{}' is one of Vitrine's own clients, which faults on requests never match.",
                                *fault.clientId));
    }
    if (fault.pid && *fault.pid < 1) {
        return fail(fmt::format("A process id is 1 or more, not {}.", *fault.pid));
    }
    return {};
}

} // namespace

bool FaultableApi::isOuter(ErrorCode error) const {
    return std::ranges::count(outerErrors, error) > 0;
}

const std::vector<FaultableApi>& faultableApis() {
    static const std::vector<FaultableApi> all = makeCatalog();
    return all;
}

const FaultableApi* faultableApi(protocol::ApiKey key) {
    const auto found = std::ranges::find(faultableApis(), key, &FaultableApi::key);
    return found != faultableApis().end() ? &*found : nullptr;
}

std::optional<ErrorCode> errorNamed(std::string_view name) {
#define VITRINE_CODE(enumerator, number) ErrorCode::enumerator,
    for (const ErrorCode code : {VITRINE_ERROR_CODES(VITRINE_CODE)}) {
#undef VITRINE_CODE
        if (lowerCase(name) == lowerCase(errorName(code)) || parseInteger(name) == raw(code)) {
            return code;
        }
    }
    return std::nullopt;
}

Result<> checkFault(const rpc::RequestFault& fault) {
    using rpc::RequestFault;
    const FaultableApi* api = faultableApi(fault.api);
    if (api == nullptr) {
        std::vector<std::string> words;
        for (const FaultableApi& each : faultableApis()) {
            words.push_back(apiWord(each.key));
        }
        return fail(fmt::format("Brokers do not serve {} requests to clients. They serve {}.",
                                apiWord(fault.api), fmt::join(words, ", ")));
    }
    if (fault.fate == events::RequestFate::Fail && std::ranges::count(api->errors, fault.error) == 0) {
        std::vector<std::string> names;
        for (const ErrorCode error : api->errors) {
            names.push_back(errorName(error));
        }
        std::ranges::sort(names);
        return fail(fmt::format("Kafka does not fail {} requests with {}. It can fail them with {}.",
                                apiWord(fault.api), errorName(fault.error), fmt::join(names, ", ")));
    }
    if (fault.fate == events::RequestFate::Slow &&
        (fault.ms < 1 || fault.ms > RequestFault::longestDelayMs)) {
        return fail(fmt::format("A request can be slowed by 1 to {} ms, not {}.",
                                RequestFault::longestDelayMs, fault.ms));
    }
    if (fault.count && (*fault.count < 1 || *fault.count > RequestFault::maxCount)) {
        return fail(
            fmt::format("A count is from 1 to {}, or all, not {}.", RequestFault::maxCount, *fault.count));
    }
    return checkFilters(fault, *api);
}

} // namespace vitrine::injection
