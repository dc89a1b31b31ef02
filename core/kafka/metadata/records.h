#pragma once

#include "core/kafka/protocol/messages/metadata_records.h"

#include <variant>

namespace vitrine::metadata {

using Record =
    std::variant<protocol::RegisterBrokerRecord, protocol::BrokerRegistrationChangeRecord,
                 protocol::UnregisterBrokerRecord, protocol::TopicRecord, protocol::RemoveTopicRecord,
                 protocol::PartitionRecord, protocol::PartitionChangeRecord, protocol::ConfigRecord,
                 protocol::FeatureLevelRecord, protocol::ProducerIdsRecord>;

/// The `metadata.version` whose record formats we write: 4.4-IV2.
inline constexpr int16_t metadataVersion = 33;

/// Every cluster has these levels, which are those of a new Kafka cluster with a static quorum.
inline constexpr std::array<std::pair<const char*, int16_t>, 6> featureLevels{
    {{"metadata.version", metadataVersion},
     {"eligible.leader.replicas.version", 1},
     {"group.version", 1},
     {"share.version", 2},
     {"streams.version", 1},
     {"transaction.version", 2}}};

/// The value of a record in `__cluster_metadata`, in Kafka's framing.
Bytes encodeRecord(const Record& record);
/// Throws `DecodeError`, also for a record of a type or version that we do not know.
Record decodeRecord(ByteView value);

} // namespace vitrine::metadata
