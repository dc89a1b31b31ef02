#include "core/observe/inspect/internal_records.h"

#include "core/kafka/metadata/records.h"
#include "core/kafka/protocol/codec.h"
#include "core/kafka/protocol/messages/consumer_group_records.h"
#include "core/kafka/protocol/messages/group_records.h"
#include "core/kafka/protocol/messages/raft_records.h"
#include "core/kafka/protocol/messages/share_group_records.h"
#include "core/kafka/protocol/messages/share_state_records.h"
#include "core/kafka/protocol/messages/streams_group_records.h"
#include "core/kafka/protocol/messages/transaction_records.h"
#include "core/observe/inspect/field_lister.h"

#include <array>

namespace vitrine::inspect {

namespace {

using namespace protocol;

/// A key starts with its type, and a value with its version.
template <typename Key, typename Value>
Decoded keyed(std::string name, ByteView key, const std::optional<Bytes>& value) {
    Decoded decoded{.name = std::move(name)};
    listFields(decoded, protocol::decode<Key>(key.substr(sizeof(int16_t)), 0), 0);
    if (value) {
        ByteReader in(*value);
        const Version version = std::min(in.integer<Version>(), Value::versions.max);
        listFields(decoded, protocol::decode<Value>(in.rest(), version), version);
    } else {
        decoded.fields.push_back({"Value", "null"});
    }
    return decoded;
}

std::optional<Decoded> decodeGroupRecord(int16_t type, ByteView key, const std::optional<Bytes>& value) {
    switch (type) {
    case 0:
    case 1:
        return keyed<OffsetCommitKey, OffsetCommitValue>("OffsetCommit", key, value);
    case 2:
        return keyed<GroupMetadataKey, GroupMetadataValue>("GroupMetadata", key, value);
    case ConsumerGroupMetadataValue::keyType:
        return keyed<GroupMetadataKey, ConsumerGroupMetadataValue>("ConsumerGroupMetadata", key, value);
    case ConsumerGroupMemberMetadataValue::keyType:
        return keyed<ConsumerGroupMemberKey, ConsumerGroupMemberMetadataValue>("ConsumerGroupMemberMetadata",
                                                                               key, value);
    case ConsumerGroupTargetAssignmentMetadataValue::keyType:
        return keyed<GroupMetadataKey, ConsumerGroupTargetAssignmentMetadataValue>(
            "ConsumerGroupTargetAssignmentMetadata", key, value);
    case ConsumerGroupTargetAssignmentMemberValue::keyType:
        return keyed<ConsumerGroupMemberKey, ConsumerGroupTargetAssignmentMemberValue>(
            "ConsumerGroupTargetAssignmentMember", key, value);
    case ConsumerGroupCurrentMemberAssignmentValue::keyType:
        return keyed<ConsumerGroupMemberKey, ConsumerGroupCurrentMemberAssignmentValue>(
            "ConsumerGroupCurrentMemberAssignment", key, value);
    case ShareGroupMetadataValue::keyType:
        return keyed<GroupMetadataKey, ShareGroupMetadataValue>("ShareGroupMetadata", key, value);
    case ShareGroupMemberMetadataValue::keyType:
        return keyed<ConsumerGroupMemberKey, ShareGroupMemberMetadataValue>("ShareGroupMemberMetadata", key,
                                                                            value);
    case ShareGroupTargetAssignmentMetadataValue::keyType:
        return keyed<GroupMetadataKey, ShareGroupTargetAssignmentMetadataValue>(
            "ShareGroupTargetAssignmentMetadata", key, value);
    case ShareGroupTargetAssignmentMemberValue::keyType:
        return keyed<ConsumerGroupMemberKey, ShareGroupTargetAssignmentMemberValue>(
            "ShareGroupTargetAssignmentMember", key, value);
    case ShareGroupCurrentMemberAssignmentValue::keyType:
        return keyed<ConsumerGroupMemberKey, ShareGroupCurrentMemberAssignmentValue>(
            "ShareGroupCurrentMemberAssignment", key, value);
    case ShareGroupStatePartitionMetadataValue::keyType:
        return keyed<GroupMetadataKey, ShareGroupStatePartitionMetadataValue>(
            "ShareGroupStatePartitionMetadata", key, value);
    case StreamsGroupMetadataValue::keyType:
        return keyed<GroupMetadataKey, StreamsGroupMetadataValue>("StreamsGroupMetadata", key, value);
    case StreamsGroupMemberMetadataValue::keyType:
        return keyed<ConsumerGroupMemberKey, StreamsGroupMemberMetadataValue>("StreamsGroupMemberMetadata",
                                                                              key, value);
    case StreamsGroupTargetAssignmentMetadataValue::keyType:
        return keyed<GroupMetadataKey, StreamsGroupTargetAssignmentMetadataValue>(
            "StreamsGroupTargetAssignmentMetadata", key, value);
    case StreamsGroupTargetAssignmentMemberValue::keyType:
        return keyed<ConsumerGroupMemberKey, StreamsGroupTargetAssignmentMemberValue>(
            "StreamsGroupTargetAssignmentMember", key, value);
    case StreamsGroupCurrentMemberAssignmentValue::keyType:
        return keyed<ConsumerGroupMemberKey, StreamsGroupCurrentMemberAssignmentValue>(
            "StreamsGroupCurrentMemberAssignment", key, value);
    case StreamsGroupTopologyValue::keyType:
        return keyed<GroupMetadataKey, StreamsGroupTopologyValue>("StreamsGroupTopology", key, value);
    default:
        return std::nullopt;
    }
}

std::optional<Decoded> decodeShareRecord(int16_t type, ByteView key, const std::optional<Bytes>& value) {
    switch (ShareRecordType{type}) {
    case ShareRecordType::Snapshot:
        return keyed<ShareStateKey, ShareSnapshotValue>("ShareSnapshot", key, value);
    case ShareRecordType::Update:
        return keyed<ShareStateKey, ShareUpdateValue>("ShareUpdate", key, value);
    }
    return std::nullopt;
}

Decoded decodeMetadata(ByteView value) {
    static constexpr auto names = std::to_array<const char*>(
        {"RegisterBrokerRecord", "BrokerRegistrationChangeRecord", "UnregisterBrokerRecord", "TopicRecord",
         "RemoveTopicRecord", "PartitionRecord", "PartitionChangeRecord", "ConfigRecord",
         "FeatureLevelRecord", "ProducerIdsRecord"});
    static_assert(names.size() == std::variant_size_v<metadata::Record>);
    const metadata::Record record = metadata::decodeRecord(value);
    Decoded decoded{.name = names.at(record.index())};
    std::visit([&]<typename Held>(const Held& held) { listFields(decoded, held, Held::versions.max); },
               record);
    return decoded;
}

std::optional<Decoded> decodeControl(const StoredRecord& record) {
    const Bytes value = record.value.value_or("");
    ByteReader in(value);
    const auto version = in.integer<Version>();
    if (record.kind != RecordKind::Control) {
        return Decoded{.name = record.kind == RecordKind::CommitMarker ? "COMMIT" : "ABORT",
                       .fields = {{"ProducerId", std::to_string(raw(record.producerId))},
                                  {"CoordinatorEpoch", std::to_string(in.integer<int32_t>())}}};
    }
    if (controlTypeOf({.key = record.key}) != ControlType::LeaderChange) {
        return std::nullopt;
    }
    Decoded decoded{.name = "LeaderChangeMessage"};
    listFields(decoded, protocol::decode<LeaderChangeMessage>(value, version), version);
    return decoded;
}

} // namespace

std::optional<Decoded> decode(std::string_view topic, const StoredRecord& record) try {
    if (!record.isData()) {
        return decodeControl(record);
    }
    if (topic == metadataTopic && record.value) {
        return decodeMetadata(*record.value);
    }
    if (!isInternalTopic(topic) || !record.key) {
        return std::nullopt;
    }
    const auto type = ByteReader(*record.key).integer<int16_t>();
    if (topic == shareStateTopic) {
        return decodeShareRecord(type, *record.key, record.value);
    }
    return topic == offsetsTopic
               ? decodeGroupRecord(type, *record.key, record.value)
               : keyed<TransactionLogKey, TransactionLogValue>("TransactionLog", *record.key, record.value);
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace vitrine::inspect
