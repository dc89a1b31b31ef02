#include "core/observe/inspect/anatomy.h"

#include "core/kafka/protocol/record_batch.h"
#include "core/observe/inspect/dissector.h"

namespace vitrine::inspect {
namespace {

using cluster::phrase;
using cluster::Phrase;
using protocol::BatchView;
using protocol::Compression;

/// As Java adds, since damaged bytes may hold any two numbers.
int64_t wrappedSum(int64_t left, int64_t right) {
    return static_cast<int64_t>(static_cast<uint64_t>(left) + static_cast<uint64_t>(right));
}

void dissectAttributes(Dissector& in) {
    const auto all = in.integer<uint16_t>(
        "attributes", phrase("Events", "Flags for the whole batch, in the lowest seven bits."));
    in.last().value = fmt::format("0x{:04x}", all);
    const auto codec = static_cast<Compression>(all & 0x07);
    const auto flag = [&](const char* name, unsigned mask, Phrase meaning) {
        in.bits(name, mask, (all & mask) != 0 ? "true" : "false", std::move(meaning));
    };
    in.bits("compression", 0x07, codec <= Compression::Zstd ? protocol::compressionName(codec) : "?",
            phrase("Events", "The codec of the records: 0 is none, 1 gzip, 2 snappy, 3 lz4 and 4 zstd."));
    in.bits("timestampType", 0x08, (all & 0x08) != 0 ? "LogAppendTime" : "CreateTime",
            phrase("Events", "Whose clock counts: 0 for the producer’s, and 1 for the broker’s."));
    flag("isTransactional", 0x10, phrase("Events", "Whether the batch belongs to a transaction."));
    flag("isControlBatch", 0x20,
         phrase("Events", "Whether it holds a note of Kafka’s own, such as a transaction’s marker, which no "
                          "application gets."));
    flag("hasDeleteHorizonMs", 0x40,
         phrase("Events", "Whether baseTimestamp is the time after which compaction may remove the batch’s "
                          "tombstones or marker."));
}

void dissectHeader(Dissector& in, Condition condition) {
    const auto faultyIf = [&](bool isWrong) { in.last().isFaulty = isWrong; };
    faultyIf(
        in.integer<int64_t>(
            "baseOffset",
            phrase("Events",
                   "The batch’s first offset, which the leader wrote here when it appended the batch.")) < 0);
    const auto length = in.integer<int32_t>(
        "batchLength",
        phrase("Events",
               "How many bytes of the batch follow this field, and so where the next batch begins."));
    faultyIf(condition == Condition::Torn || int64_t{length} + 12 < int64_t{BatchView::headerSize} ||
             (condition == Condition::BadHeader && std::cmp_greater(length, in.rest().size())));
    in.integer<int32_t>("partitionLeaderEpoch",
                        phrase("Events", "The leader epoch in which the batch was appended, by which "
                                         "replicas find where their logs differ."));
    faultyIf(
        in.integer<int8_t>(
            "magic", phrase("Events", "The version of this format, which has been 2 since Kafka 0.11.")) !=
        BatchView::currentMagic);
    const auto crc = in.integer<uint32_t>(
        "crc", phrase("Events", "A CRC-32C checksum of all the bytes after it, so the three fields before "
                                "magic can change without a new one."));
    in.last().value = fmt::format("0x{:08x}", crc);
    faultyIf(condition == Condition::BadCrc);
    dissectAttributes(in);
    faultyIf(in.integer<int32_t>("lastOffsetDelta",
                                 phrase("Events", "The batch’s last offset minus baseOffset, which stays the "
                                                  "same when compaction removes records.")) < 0);
    in.integer<int64_t>(
        "baseTimestamp",
        phrase("Events", "The time from which the records’ timestamps count, in milliseconds since 1970."));
    in.integer<int64_t>(
        "maxTimestamp",
        phrase("Events", "The latest timestamp in the batch, which retention and the time index go by."));
    in.integer<int64_t>(
        "producerId",
        phrase("Events", "The idempotent or transactional producer that wrote it, or -1 for any other."));
    in.integer<int16_t>(
        "producerEpoch",
        phrase("Events",
               "The producer epoch, by which the broker refuses an older instance of the same producer."));
    in.integer<int32_t>(
        "baseSequence",
        phrase("Events",
               "The producer’s own number for the first record, by which the broker recognises a retry."));
    faultyIf(in.integer<int32_t>("recordsCount", phrase("Events", "How many records follow.")) < 0);
}

/// A length, and that many bytes.
void dissectSized(Dissector& in, const std::string& name, Phrase meaning) {
    const int64_t length =
        in.varint(name + "Length", phrase("Events", "How many bytes follow, or -1 for null, as a varint: a "
                                                    "number that takes fewer bytes the smaller it is."));
    if (length > 0) {
        in.content(name, static_cast<size_t>(length), std::move(meaning));
    }
}

void dissectControl(Dissector& in) {
    constexpr std::array names{"ABORT", "COMMIT", "LEADER_CHANGE", "SNAPSHOT_HEADER", "SNAPSHOT_FOOTER"};
    const Phrase version = phrase("Events", "The version of the fields that follow.");
    const auto isNext = [&](int64_t length) { return ByteReader(in.rest()).varint() == length; };
    const auto dissectFixed = [&](const std::string& name, Phrase meaning, const auto& read) {
        in.varint(name + "Length", phrase("Events", "How many bytes follow."));
        in.group(name, std::move(meaning), [&](size_t) {
            in.integer<int16_t>("version", version);
            read();
        });
    };
    const Phrase key = phrase("Events", "A control record’s key says what kind of note it is.");
    const Phrase value = phrase("Events", "The details of that note.");
    size_t type = names.size();
    if (!isNext(4)) {
        dissectSized(in, "key", key);
    } else {
        dissectFixed("key", key, [&] {
            type = in.integer<uint16_t>(
                "type",
                phrase("Events",
                       "0 aborts a transaction and 1 commits it, while higher numbers belong to KRaft."));
            in.last().value += type < names.size() ? fmt::format(" {}", names.at(type)) : "";
        });
    }
    if (type > 1 || !isNext(6)) {
        dissectSized(in, "value", value);
    } else {
        dissectFixed("value", value, [&] {
            in.integer<int32_t>("coordinatorEpoch",
                                phrase("Events", "The epoch of the transaction coordinator that wrote the "
                                                 "marker, by which a replaced one is refused."));
        });
    }
}

void dissectRecord(Dissector& in, BatchView batch, size_t self) {
    const int64_t length =
        in.varint("length", phrase("Events", "How many bytes of the record follow, as a varint: seven bits a "
                                             "byte, of twice the number, since the lowest bit is the sign."));
    const size_t start = in.position();
    in.integer<int8_t>("attributes",
                       phrase("Events", "Room for flags of the record, of which Kafka has none yet."));
    const int64_t late = in.varint("timestampDelta", {});
    in.last().meaning =
        batch.timestampType() == protocol::TimestampType::CreateTime
            ? phrase("Events", "Added to baseTimestamp, it gives the record’s timestamp, %1.")
                  .with(wrappedSum(batch.baseTimestamp(), late))
            : phrase("Events",
                     "It is ignored, since with LogAppendTime each record has the batch’s maxTimestamp.");
    const int64_t offset = wrappedSum(raw(batch.baseOffset()), in.varint("offsetDelta", {}));
    in.last().meaning =
        phrase("Events", "Added to baseOffset, it gives the record’s offset, %1.").with(offset);
    in.at(self).value = fmt::format("offset {}", offset);
    if (batch.isControl()) {
        dissectControl(in);
    } else {
        dissectSized(in, "key", phrase("Events", "The record’s key, as the producer gave it."));
        dissectSized(in, "value", phrase("Events", "The record’s value, which is only bytes to the broker."));
    }
    const int64_t headers =
        in.varint("headersCount", phrase("Events", "How many headers follow, each a name and a value."));
    for (int64_t done = 0; done < headers; ++done) {
        if (in.count() >= Anatomy::maxParts) {
            return;
        }
        dissectSized(in, "headerKey", phrase("Events", "A header’s name, in UTF-8."));
        dissectSized(in, "headerValue", phrase("Events", "That header’s value."));
    }
    if (headers < 0 || std::cmp_not_equal(in.position() - start, length)) {
        throw DecodeError("a record's length does not match its fields");
    }
}

/// False if they do not follow the format. Unless the bytes are `whole`, their end is no fault.
bool dissectRecords(Dissector& in, BatchView batch, bool whole) {
    const Phrase tooMany = phrase("Events", "The rest of the batch, which is too large to list.");
    try {
        for (int32_t done = 0; done < batch.recordCount() && in.count() < Anatomy::maxParts; ++done) {
            if (const auto length = static_cast<uint64_t>(ByteReader(in.rest()).varint());
                !whole && length + 10 > in.rest().size()) {
                break;
            }
            in.group("record",
                     phrase("Events", "One record, which stores only what differs from the batch’s header."),
                     [&](size_t self) { dissectRecord(in, batch, self); });
        }
        if (in.count() >= Anatomy::maxParts || !whole) {
            in.remainder("…", tooMany, false);
            return true;
        }
        if (in.rest().empty()) {
            return true;
        }
    } catch (const DecodeError&) {
        if (!whole && in.rest().empty()) {
            return true;
        }
    }
    in.remainder(
        "?", phrase("Events", "These bytes do not make the records that the batch’s header promises."), true);
    return false;
}

bool dissectPacked(Dissector& in, Anatomy& anatomy, bool whole) {
    const BatchView batch(anatomy.bytes);
    const ByteView packed = in.rest();
    in.remainder(
        "records",
        phrase("Events", "These compressed records are not whole here, so they cannot be decompressed."),
        false);
    if (!whole) {
        return true;
    }
    try {
        anatomy.unpacked = protocol::decompress(batch.compression(), packed, Anatomy::maxUnpacked);
    } catch (const DecodeError&) {
        in.last().meaning = phrase(
            "Events", "These records cannot be decompressed here: they are damaged, or larger than 16 MiB.");
        return true;
    }
    in.last().meaning =
        phrase("Events",
               "All the records, compressed together with %1, which make %2 bytes when decompressed.")
            .with(std::string(protocol::compressionName(batch.compression())), std::ssize(anatomy.unpacked));
    Dissector plain(anatomy.parts, anatomy.unpacked, true);
    return dissectRecords(plain, batch, true);
}

} // namespace

std::optional<size_t> Anatomy::partAt(size_t byte, bool isUnpacked) const {
    for (size_t index = parts.size(); index-- > 0;) {
        const Part& part = parts[index];
        if (part.isUnpacked == isUnpacked && !part.isBits && byte >= part.start &&
            byte - part.start < part.length) {
            return index;
        }
    }
    return std::nullopt;
}

Anatomy dissect(Bytes bytes, Condition condition) {
    Anatomy anatomy{.condition = condition, .bytes = std::move(bytes)};
    Dissector in(anatomy.parts, anatomy.bytes, false);
    try {
        dissectHeader(in, condition);
    } catch (const DecodeError&) {
        in.remainder("?", phrase("Events", "The bytes end in the middle of this field."), true);
        return anatomy;
    }
    if (condition == Condition::BadHeader) {
        in.remainder(
            "?", phrase("Events", "After a header that is not valid, nothing tells what these bytes are."),
            true);
        return anatomy;
    }
    const BatchView batch(anatomy.bytes);
    // A torn batch is read to its end, where the fault shows. One that is only too large has no fault there.
    const bool whole = batch.size() <= anatomy.bytes.size();
    const bool fits = batch.compression() == Compression::None || in.rest().empty()
                          ? dissectRecords(in, batch, whole || anatomy.bytes.size() < Anatomy::maxBytes)
                          : dissectPacked(in, anatomy, whole);
    if (!fits && condition == Condition::Sound) {
        anatomy.condition = Condition::BadRecords;
    }
    return anatomy;
}

} // namespace vitrine::inspect
