#include "core/kafka/metadata/records.h"

#include "core/kafka/protocol/codec.h"

#include <fmt/format.h>

namespace vitrine::metadata {
namespace {

constexpr uint64_t frameVersion = 1;

template <size_t Index = 0>
Record decodeBody(uint64_t type, uint64_t version, ByteView body) {
    if constexpr (Index == std::variant_size_v<Record>) {
        throw DecodeError(
            fmt::format("the metadata log has a record of unknown type {}, version {}", type, version));
    } else {
        using Candidate = std::variant_alternative_t<Index, Record>;
        if (type == Candidate::recordType && version <= Candidate::versions.max) {
            return protocol::decode<Candidate>(body, static_cast<protocol::Version>(version));
        }
        return decodeBody<Index + 1>(type, version, body);
    }
}

} // namespace

Bytes encodeRecord(const Record& record) {
    return std::visit(
        []<typename Held>(const Held& held) {
            Bytes value;
            appendUnsignedVarint(value, frameVersion);
            appendUnsignedVarint(value, Held::recordType);
            appendUnsignedVarint(value, Held::versions.max);
            return value + protocol::encode(held, Held::versions.max);
        },
        record);
}

Record decodeRecord(ByteView value) {
    ByteReader in(value);
    if (in.unsignedVarint() != frameVersion) {
        throw DecodeError("the metadata log has a record in an unknown frame");
    }
    const uint64_t type = in.unsignedVarint();
    const uint64_t version = in.unsignedVarint();
    return decodeBody(type, version, in.rest());
}

} // namespace vitrine::metadata
