#pragma once

#include "core/base/byte_io.h"
#include "core/base/ids.h"
#include "core/base/time.h"
#include "core/kafka/protocol/compression.h"

#include <optional>
#include <vector>

// Kafka's record batch, version 2. docs/storage.md has the layout.

namespace vitrine::protocol {

enum class TimestampType : uint8_t { CreateTime, LogAppendTime };

/// The type in a control record's key.
enum class ControlType : int16_t { Abort, Commit, LeaderChange, SnapshotHeader, SnapshotFooter };

/// Who wrote a batch, and the sequence number of its first record.
struct ProducerStamp {
    ProducerId id = noProducer;
    int16_t epoch = -1;
    int32_t baseSequence = -1;
};

/// Sequence numbers wrap from 2^31-1 to 0.
constexpr int32_t advanceSequence(int32_t sequence, int32_t count) {
    return static_cast<int32_t>((int64_t{sequence} + count) & 0x7fffffff);
}

/// Reads a batch's header where it lies. It checks nothing by itself.
class BatchView {
public:
    static constexpr size_t headerSize = 61;
    static constexpr int8_t currentMagic = 2;

    /// `bytes` starts with at least a header. Only `hasValidCrc` and `RecordReader` need the whole batch.
    explicit BatchView(ByteView bytes) : bytes_(bytes) {}

    ByteView bytes() const { return bytes_.substr(0, size()); }
    /// Of the whole batch, as its header claims.
    size_t size() const { return size_t{field<uint32_t>(LengthAt)} + LeaderEpochAt; }

    Offset baseOffset() const { return Offset{field<int64_t>(BaseOffsetAt)}; }
    int32_t lastOffsetDelta() const { return field<int32_t>(LastOffsetDeltaAt); }
    Offset lastOffset() const { return baseOffset() + lastOffsetDelta(); }
    Offset nextOffset() const { return lastOffset() + 1; }
    /// After compaction, fewer than the offsets that it spans, or none.
    int32_t recordCount() const { return field<int32_t>(RecordCountAt); }
    LeaderEpoch leaderEpoch() const { return LeaderEpoch{field<int32_t>(LeaderEpochAt)}; }
    int8_t magic() const { return field<int8_t>(MagicAt); }
    uint32_t crc() const { return field<uint32_t>(CrcAt); }

    uint16_t attributes() const { return field<uint16_t>(AttributesAt); }
    Compression compression() const { return static_cast<Compression>(attributes() & CompressionBits); }
    TimestampType timestampType() const {
        return has(LogAppendTimeBit) ? TimestampType::LogAppendTime : TimestampType::CreateTime;
    }
    bool isTransactional() const { return has(TransactionalBit); }
    bool isControl() const { return has(ControlBit); }
    /// When compaction may drop its tombstones.
    std::optional<Timestamp> deleteHorizon() const {
        return has(DeleteHorizonBit) ? std::optional(baseTimestamp()) : std::nullopt;
    }

    Timestamp baseTimestamp() const { return field<int64_t>(BaseTimestampAt); }
    Timestamp maxTimestamp() const { return field<int64_t>(MaxTimestampAt); }

    bool hasProducer() const { return raw(producerId()) >= 0; }
    ProducerId producerId() const { return ProducerId{field<int64_t>(ProducerIdAt)}; }
    int16_t producerEpoch() const { return field<int16_t>(ProducerEpochAt); }
    int32_t baseSequence() const { return field<int32_t>(BaseSequenceAt); }
    int32_t lastSequence() const { return advanceSequence(baseSequence(), lastOffsetDelta()); }

    /// Whether the magic is 2, and the size and offsets are possible.
    bool hasPlausibleHeader() const;
    bool hasValidCrc() const { return crc() == computeCrc(); }

private:
    friend class BatchEditor;
    friend class BatchBuilder;

    enum Position : uint8_t {
        BaseOffsetAt = 0,
        LengthAt = 8,
        LeaderEpochAt = 12,
        MagicAt = 16,
        CrcAt = 17,
        AttributesAt = 21,
        LastOffsetDeltaAt = 23,
        BaseTimestampAt = 27,
        MaxTimestampAt = 35,
        ProducerIdAt = 43,
        ProducerEpochAt = 51,
        BaseSequenceAt = 53,
        RecordCountAt = 57,
    };
    enum Attribute : uint8_t {
        CompressionBits = 0x07,
        LogAppendTimeBit = 0x08,
        TransactionalBit = 0x10,
        ControlBit = 0x20,
        DeleteHorizonBit = 0x40,
    };

    template <typename T>
    T field(Position position) const {
        return loadBigEndian<T>(bytes_.data() + position);
    }
    bool has(Attribute bit) const { return (attributes() & bit) != 0; }
    uint32_t computeCrc() const;

    ByteView bytes_;
};

/// The header at the start of bytes that nobody has checked, if it is whole and plausible.
std::optional<BatchView> headerOf(ByteView bytes);

/// The whole batches at the start of `bytes`. A partial one at the end, as a fetch may hold, is left out.
/// Throws `DecodeError` at a header that is not plausible. CRCs are not checked.
std::vector<BatchView> splitBatches(ByteView bytes);

/// Changes one whole batch in place, and keeps its CRC right.
class BatchEditor {
public:
    explicit BatchEditor(std::span<char> batch) : batch_(batch) {}

    /// Cheap, since the CRC covers neither.
    void stamp(Offset baseOffset, LeaderEpoch epoch);
    void setMaxTimestamp(TimestampType type, Timestamp timestamp);
    void setProducer(ProducerStamp producer);

private:
    friend class BatchBuilder;

    BatchView view() const { return BatchView({batch_.data(), batch_.size()}); }
    template <typename T>
    void set(BatchView::Position position, T value) {
        storeBigEndian(batch_.data() + position, value);
    }

    std::span<char> batch_;
};

struct RecordHeader {
    ByteView key;
    std::optional<ByteView> value;
};

/// It owns none of its bytes.
struct Record {
    Offset offset{};
    Timestamp timestamp = noTimestamp;
    std::optional<ByteView> key;
    std::optional<ByteView> value;
    std::vector<RecordHeader> headers;
    /// As it was read, without the length before it.
    size_t bodySize = 0;
};

/// Walks the records of one whole batch, compressed or not. Throws `DecodeError`.
///
///     for (RecordReader reader(batch); const Record* record = reader.next();) { ... }
class RecordReader {
public:
    /// Bounds the memory that one record can claim.
    static constexpr int64_t maxHeaders = 1'000'000;

    explicit RecordReader(BatchView batch);
    RecordReader(const RecordReader&) = delete;
    RecordReader& operator=(const RecordReader&) = delete;

    /// Null after the last. The next call overwrites the record; its bytes last as long as reader and batch.
    const Record* next();

private:
    BatchView batch_;
    Bytes plain_;
    ByteReader in_;
    int32_t left_;
    Record record_;
};

/// Of a record in a control batch. Throws `DecodeError`.
ControlType controlTypeOf(const Record& record);

struct BatchOptions {
    Compression compression = Compression::None;
    ProducerStamp producer;
    bool transactional = false;
    /// A leader's log overwrites these two.
    Offset baseOffset{};
    LeaderEpoch leaderEpoch = noEpoch;
    /// Of the compression. Nothing is the codec's default.
    std::optional<int32_t> level;
};

/// Writes one batch.
class BatchBuilder {
public:
    explicit BatchBuilder(BatchOptions options = {});

    void add(Timestamp timestamp, std::optional<ByteView> key, std::optional<ByteView> value,
             std::span<const RecordHeader> headers = {});
    /// Makes this a control batch, which holds nothing else.
    void addControl(Timestamp timestamp, ControlType type, ByteView value);

    bool empty() const { return count_ == 0; }
    int32_t recordCount() const { return count_; }
    /// Of the batch so far, before compression.
    size_t size() const { return out_.size(); }

    /// Needs at least one record. Leaves the builder empty, for another batch with the same options.
    Bytes finish();

    /// `original` with only `records` of its own, or none, and the same range of offsets and sequences.
    static Bytes rewrite(BatchView original, std::span<const Record> records, Compression compression,
                         std::optional<Timestamp> deleteHorizon = {});

private:
    void write(int64_t offsetDelta, Timestamp timestamp, std::optional<ByteView> key,
               std::optional<ByteView> value, std::span<const RecordHeader> headers);

    BatchOptions options_;
    Bytes out_;
    uint16_t flags_ = 0;
    int32_t count_ = 0;
    int32_t lastOffsetDelta_ = -1;
    std::optional<Timestamp> baseTimestamp_;
    Timestamp maxTimestamp_ = noTimestamp;
};

} // namespace vitrine::protocol
