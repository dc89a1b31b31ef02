#pragma once

#include "core/kafka/protocol/messages/metadata_records.h"

#include <variant>

namespace vitrine::metadata {

using Record =
    std::variant<protocol::RegisterBrokerRecord, protocol::BrokerRegistrationChangeRecord,
                 protocol::UnregisterBrokerRecord, protocol::TopicRecord, protocol::RemoveTopicRecord,
                 protocol::PartitionRecord, protocol::PartitionChangeRecord, protocol::ConfigRecord,
                 protocol::FeatureLevelRecord, protocol::ProducerIdsRecord>;

/// The `metadata.version` whose record formats we write: 4.1-IV1.
inline constexpr int16_t metadataVersion = 27;

/// The value of a record in `__cluster_metadata`, in Kafka's framing.
Bytes encodeRecord(const Record& record);
/// Throws `DecodeError`, also for a record of a type or version that we do not know.
Record decodeRecord(ByteView value);

} // namespace vitrine::metadata
