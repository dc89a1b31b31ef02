#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Stated once, for the enum and for the names.
#define VITRINE_API_KEYS(X)                                                                                  \
    X(Produce, 0)                                                                                            \
    X(Fetch, 1)                                                                                              \
    X(ListOffsets, 2)                                                                                        \
    X(Metadata, 3)                                                                                           \
    X(OffsetCommit, 8)                                                                                       \
    X(OffsetFetch, 9)                                                                                        \
    X(FindCoordinator, 10)                                                                                   \
    X(JoinGroup, 11)                                                                                         \
    X(Heartbeat, 12)                                                                                         \
    X(LeaveGroup, 13)                                                                                        \
    X(SyncGroup, 14)                                                                                         \
    X(DescribeGroups, 15)                                                                                    \
    X(ListGroups, 16)                                                                                        \
    X(SaslHandshake, 17)                                                                                     \
    X(ApiVersions, 18)                                                                                       \
    X(CreateTopics, 19)                                                                                      \
    X(DeleteTopics, 20)                                                                                      \
    X(DeleteRecords, 21)                                                                                     \
    X(InitProducerId, 22)                                                                                    \
    X(OffsetForLeaderEpoch, 23)                                                                              \
    X(AddPartitionsToTxn, 24)                                                                                \
    X(AddOffsetsToTxn, 25)                                                                                   \
    X(EndTxn, 26)                                                                                            \
    X(WriteTxnMarkers, 27)                                                                                   \
    X(TxnOffsetCommit, 28)                                                                                   \
    X(DescribeAcls, 29)                                                                                      \
    X(CreateAcls, 30)                                                                                        \
    X(DeleteAcls, 31)                                                                                        \
    X(DescribeConfigs, 32)                                                                                   \
    X(AlterConfigs, 33)                                                                                      \
    X(AlterReplicaLogDirs, 34)                                                                               \
    X(DescribeLogDirs, 35)                                                                                   \
    X(SaslAuthenticate, 36)                                                                                  \
    X(CreatePartitions, 37)                                                                                  \
    X(CreateDelegationToken, 38)                                                                             \
    X(RenewDelegationToken, 39)                                                                              \
    X(ExpireDelegationToken, 40)                                                                             \
    X(DescribeDelegationToken, 41)                                                                           \
    X(DeleteGroups, 42)                                                                                      \
    X(ElectLeaders, 43)                                                                                      \
    X(IncrementalAlterConfigs, 44)                                                                           \
    X(AlterPartitionReassignments, 45)                                                                       \
    X(ListPartitionReassignments, 46)                                                                        \
    X(OffsetDelete, 47)                                                                                      \
    X(Vote, 52)                                                                                              \
    X(BeginQuorumEpoch, 53)                                                                                  \
    X(EndQuorumEpoch, 54)                                                                                    \
    X(DescribeQuorum, 55)                                                                                    \
    X(AlterPartition, 56)                                                                                    \
    X(UpdateFeatures, 57)                                                                                    \
    X(Envelope, 58)                                                                                          \
    X(FetchSnapshot, 59)                                                                                     \
    X(DescribeCluster, 60)                                                                                   \
    X(DescribeProducers, 61)                                                                                 \
    X(BrokerRegistration, 62)                                                                                \
    X(BrokerHeartbeat, 63)                                                                                   \
    X(UnregisterBroker, 64)                                                                                  \
    X(DescribeTransactions, 65)                                                                              \
    X(ListTransactions, 66)                                                                                  \
    X(AllocateProducerIds, 67)                                                                               \
    X(ConsumerGroupHeartbeat, 68)                                                                            \
    X(ConsumerGroupDescribe, 69)                                                                             \
    X(ControllerRegistration, 70)                                                                            \
    X(AssignReplicasToDirs, 73)                                                                              \
    X(ListConfigResources, 74)                                                                               \
    X(DescribeTopicPartitions, 75)                                                                           \
    X(ShareGroupHeartbeat, 76)                                                                               \
    X(ShareGroupDescribe, 77)                                                                                \
    X(ShareFetch, 78)                                                                                        \
    X(ShareAcknowledge, 79)                                                                                  \
    X(AddRaftVoter, 80)                                                                                      \
    X(RemoveRaftVoter, 81)                                                                                   \
    X(UpdateRaftVoter, 82)                                                                                   \
    X(InitializeShareGroupState, 83)                                                                         \
    X(ReadShareGroupState, 84)                                                                               \
    X(WriteShareGroupState, 85)                                                                              \
    X(DeleteShareGroupState, 86)                                                                             \
    X(ReadShareGroupStateSummary, 87)                                                                        \
    X(StreamsGroupHeartbeat, 88)                                                                             \
    X(StreamsGroupDescribe, 89)                                                                              \
    X(DescribeShareGroupOffsets, 90)                                                                         \
    X(AlterShareGroupOffsets, 91)                                                                            \
    X(DeleteShareGroupOffsets, 92)                                                                           \
    X(StreamsGroupTopologyDescriptionUpdate, 93)                                                             \
    X(UnregisterController, 94)

namespace vitrine::protocol {

enum class ApiKey : int16_t {
#define VITRINE_ENUMERATOR(name, key) name = (key),
    VITRINE_API_KEYS(VITRINE_ENUMERATOR)
#undef VITRINE_ENUMERATOR
};

/// Kafka's spelling, or the number of one that Vitrine does not know.
std::string apiName(ApiKey key);
/// As commands and files spell it, such as `offset-commit`.
std::string apiWord(ApiKey key);
/// From either spelling, in any case.
std::optional<ApiKey> apiNamed(std::string_view name);

} // namespace vitrine::protocol
