#include "core/kafka/group/records.h"

#include "core/kafka/protocol/codec.h"

#include <algorithm>

namespace vitrine::group {
namespace {

using namespace protocol;

/// The number that starts a key. The values of a `PartRecord` name their own.
enum class KeyType : int16_t { LegacyOffset, Offset, Classic };

constexpr Version classicVersion = 3;
constexpr Version offsetVersion = 4;
/// The only one that holds an expiry time.
constexpr Version expiringOffsetVersion = 1;

template <typename Message>
Bytes encodeAfter(int16_t prefix, const Message& message, Version version) {
    Bytes out;
    appendInteger(out, prefix);
    return out + encode(message, version);
}

template <typename Value>
std::optional<Bytes> encodeValue(const std::optional<Value>& value, Version version) {
    return value ? std::optional(encodeAfter(version, *value, version)) : std::nullopt;
}

template <typename Value>
std::optional<Value> decodeValue(std::optional<ByteView> bytes) {
    if (!bytes) {
        return std::nullopt;
    }
    ByteReader in(*bytes);
    const auto version = in.integer<Version>();
    return decode<Value>(in.rest(), std::min(version, Value::versions.max));
}

/// Tries each kind of value, from `Index` on.
template <typename Parts, size_t Index = 0>
std::optional<GroupRecord> decodePart(int16_t type, ByteView key, std::optional<ByteView> value) {
    if constexpr (Index == std::variant_size_v<typename Parts::Value>) {
        return std::nullopt;
    } else {
        using Value = std::variant_alternative_t<Index, typename Parts::Value>::value_type;
        if (type != Value::keyType) {
            return decodePart<Parts, Index + 1>(type, key, value);
        }
        const auto ids = Value::perMember ? decode<ConsumerGroupMemberKey>(key, 0)
                                          : ConsumerGroupMemberKey{decode<GroupMetadataKey>(key, 0).group};
        // Built in place: g++ 12 misreads a moved-from variant of optionals as uninitialised.
        std::optional<GroupRecord> decoded(std::in_place, std::in_place_type<Parts>, ids.groupId,
                                           ids.memberId);
        std::get<Parts>(*decoded).value.template emplace<Index>(decodeValue<Value>(value));
        return decoded;
    }
}

coordinator::KeyValue keyValueOf(const OffsetRecord& record) {
    const OffsetCommitKey key{record.group, record.partition.topic, record.partition.partition};
    const bool expires = record.value && record.value->expireTimestamp != noTimestamp;
    return {encodeAfter(raw(KeyType::Offset), key, 0),
            encodeValue(record.value, expires ? expiringOffsetVersion : offsetVersion)};
}

coordinator::KeyValue keyValueOf(const ClassicRecord& record) {
    return {encodeAfter(raw(KeyType::Classic), GroupMetadataKey{record.group}, 0),
            encodeValue(record.value, classicVersion)};
}

template <GroupKind Kind, typename... Values>
coordinator::KeyValue keyValueOf(const PartRecord<Kind, Values...>& record) {
    const auto withKey = [&]<typename Value>(const std::optional<Value>& value) -> coordinator::KeyValue {
        return {Value::perMember
                    ? encodeAfter(Value::keyType, ConsumerGroupMemberKey{record.group, record.member}, 0)
                    : encodeAfter(Value::keyType, GroupMetadataKey{record.group}, 0),
                encodeValue(value, Value::versions.max)};
    };
    return std::visit(withKey, record.value);
}

} // namespace

coordinator::KeyValue encodeRecord(const GroupRecord& record) {
    return std::visit([](const auto& held) { return keyValueOf(held); }, record);
}

std::optional<GroupRecord> decodeRecord(const Record& record) try {
    ByteReader in(record.key.value_or(""));
    const auto type = in.integer<int16_t>();
    switch (KeyType{type}) {
    case KeyType::LegacyOffset:
    case KeyType::Offset: {
        const auto key = decode<OffsetCommitKey>(in.rest(), 0);
        return OffsetRecord{
            key.group, {key.topic, key.partition}, decodeValue<OffsetCommitValue>(record.value)};
    }
    case KeyType::Classic:
        return ClassicRecord{decode<GroupMetadataKey>(in.rest(), 0).group,
                             decodeValue<GroupMetadataValue>(record.value)};
    }
    for (const auto decodeKind :
         {&decodePart<ConsumerRecord>, &decodePart<ShareRecord>, &decodePart<StreamsRecord>}) {
        if (auto decoded = decodeKind(type, in.rest(), record.value)) {
            return decoded;
        }
    }
    return std::nullopt;
} catch (const DecodeError&) {
    return std::nullopt;
}

} // namespace vitrine::group
