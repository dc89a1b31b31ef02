#include "core/kafka/protocol/record_batch.h"

#include "core/base/check.h"
#include "core/kafka/protocol/crc32c.h"

#include <algorithm>
#include <limits>

namespace vitrine::protocol {
namespace {

/// Wraps as Java does, since a client may send any two numbers.
int64_t wrappingSum(int64_t left, int64_t right) {
    return static_cast<int64_t>(static_cast<uint64_t>(left) + static_cast<uint64_t>(right));
}

int64_t wrappingDifference(int64_t left, int64_t right) {
    return static_cast<int64_t>(static_cast<uint64_t>(left) - static_cast<uint64_t>(right));
}

std::optional<ByteView> readRecordField(ByteReader& in) {
    const int64_t length = in.varint();
    return length < 0 ? std::nullopt : std::optional(in.take(static_cast<size_t>(length)));
}

int64_t recordFieldLength(std::optional<ByteView> field) {
    return field ? std::ssize(*field) : -1;
}

void appendRecordField(Bytes& out, std::optional<ByteView> field) {
    appendVarint(out, recordFieldLength(field));
    out += field.value_or("");
}

size_t varintSize(int64_t value) {
    const uint64_t zigzag = (static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63);
    return (static_cast<size_t>(std::bit_width(zigzag | 1)) + 6) / 7;
}

size_t recordFieldSize(std::optional<ByteView> field) {
    return varintSize(recordFieldLength(field)) + field.value_or("").size();
}

} // namespace

bool BatchView::hasPlausibleHeader() const {
    constexpr Offset highestBase{std::numeric_limits<int64_t>::max() / 2};
    return magic() == currentMagic && size() >= headerSize && std::in_range<int32_t>(size()) &&
           lastOffsetDelta() >= 0 && recordCount() >= 0 && baseOffset() >= Offset{0} &&
           baseOffset() <= highestBase;
}

uint32_t BatchView::computeCrc() const {
    return crc32c(bytes().substr(AttributesAt));
}

std::optional<BatchView> headerOf(ByteView bytes) {
    return bytes.size() >= BatchView::headerSize && BatchView(bytes).hasPlausibleHeader()
               ? std::optional(BatchView(bytes))
               : std::nullopt;
}

std::vector<BatchView> splitBatches(ByteView bytes) {
    std::vector<BatchView> batches;
    while (bytes.size() >= BatchView::headerSize) {
        const BatchView batch(bytes);
        if (!batch.hasPlausibleHeader()) {
            throw DecodeError("a record batch has a damaged header, or is not of version 2");
        }
        if (batch.size() > bytes.size()) {
            break;
        }
        batches.emplace_back(batch.bytes());
        bytes.remove_prefix(batch.size());
    }
    return batches;
}

void BatchEditor::stamp(Offset baseOffset, LeaderEpoch epoch) {
    set(BatchView::BaseOffsetAt, raw(baseOffset));
    set(BatchView::LeaderEpochAt, raw(epoch));
}

void BatchEditor::setMaxTimestamp(TimestampType type, Timestamp timestamp) {
    if (view().timestampType() == type && view().maxTimestamp() == timestamp) {
        return;
    }
    if (view().timestampType() != type) {
        set(BatchView::AttributesAt,
            static_cast<uint16_t>(view().attributes() ^ BatchView::LogAppendTimeBit));
    }
    set(BatchView::MaxTimestampAt, timestamp);
    set(BatchView::CrcAt, view().computeCrc());
}

void BatchEditor::setProducer(ProducerStamp producer) {
    set(BatchView::ProducerIdAt, raw(producer.id));
    set(BatchView::ProducerEpochAt, producer.epoch);
    set(BatchView::BaseSequenceAt, producer.baseSequence);
    set(BatchView::CrcAt, view().computeCrc());
}

RecordReader::RecordReader(BatchView batch)
    : batch_(batch), in_(batch.bytes().substr(BatchView::headerSize)), left_(batch.recordCount()) {
    if (batch.compression() != Compression::None && !in_.rest().empty()) {
        plain_ = decompress(batch.compression(), in_.rest());
        in_ = ByteReader(plain_);
    }
}

const Record* RecordReader::next() {
    if (left_ <= 0) {
        if (!in_.rest().empty()) {
            throw DecodeError("a batch holds more records than its header says");
        }
        return nullptr;
    }
    --left_;
    ByteReader in(in_.take(static_cast<size_t>(in_.varint())));
    record_.bodySize = in.rest().size();
    in.take(1); // Attributes, of which there are none yet.
    const Timestamp created = wrappingSum(batch_.baseTimestamp(), in.varint());
    record_.timestamp = batch_.timestampType() == TimestampType::CreateTime ? created : batch_.maxTimestamp();
    record_.offset = Offset{wrappingSum(raw(batch_.baseOffset()), in.varint())};
    record_.key = readRecordField(in);
    record_.value = readRecordField(in);
    record_.headers.clear();
    int64_t headers = in.varint();
    if (headers > maxHeaders) {
        throw DecodeError("a record has more than a million headers");
    }
    for (; headers > 0; --headers) {
        const auto key = readRecordField(in);
        if (!key) {
            throw DecodeError("a record header has no key");
        }
        record_.headers.push_back({*key, readRecordField(in)});
    }
    if (headers < 0 || !in.rest().empty()) {
        throw DecodeError("a record's length does not match its fields");
    }
    return &record_;
}

ControlType controlTypeOf(const Record& record) {
    ByteReader key(record.key.value_or(""));
    key.integer<int16_t>(); // The key's version.
    return static_cast<ControlType>(key.integer<int16_t>());
}

BatchBuilder::BatchBuilder(BatchOptions options)
    : options_(options), out_(BatchView::headerSize, '\0'),
      flags_(options.transactional ? uint16_t{BatchView::TransactionalBit} : uint16_t{0}) {}

void BatchBuilder::add(Timestamp timestamp, std::optional<ByteView> key, std::optional<ByteView> value,
                       std::span<const RecordHeader> headers) {
    write(++lastOffsetDelta_, timestamp, key, value, headers);
}

void BatchBuilder::addControl(Timestamp timestamp, ControlType type, ByteView value) {
    flags_ |= BatchView::ControlBit;
    Bytes key;
    appendInteger(key, int16_t{0});
    appendInteger(key, raw(type));
    add(timestamp, key, value);
}

void BatchBuilder::write(int64_t offsetDelta, Timestamp timestamp, std::optional<ByteView> key,
                         std::optional<ByteView> value, std::span<const RecordHeader> headers) {
    if (!baseTimestamp_) {
        baseTimestamp_ = timestamp;
    }
    const int64_t timestampDelta = wrappingDifference(timestamp, *baseTimestamp_);
    maxTimestamp_ = std::max(maxTimestamp_, timestamp);
    ++count_;

    size_t size = 1 + varintSize(timestampDelta) + varintSize(offsetDelta) + recordFieldSize(key) +
                  recordFieldSize(value) + varintSize(std::ssize(headers));
    for (const RecordHeader& header : headers) {
        size += recordFieldSize(header.key) + recordFieldSize(header.value);
    }
    appendVarint(out_, static_cast<int64_t>(size));
    out_.push_back(0);
    appendVarint(out_, timestampDelta);
    appendVarint(out_, offsetDelta);
    appendRecordField(out_, key);
    appendRecordField(out_, value);
    appendVarint(out_, std::ssize(headers));
    for (const RecordHeader& header : headers) {
        appendRecordField(out_, header.key);
        appendRecordField(out_, header.value);
    }
}

Bytes BatchBuilder::finish() {
    VITRINE_CHECK(lastOffsetDelta_ >= 0);
    Bytes batch = std::move(out_);
    const Compression codec = empty() ? Compression::None : options_.compression;
    if (codec != Compression::None) {
        const Bytes packed = compress(codec, ByteView(batch).substr(BatchView::headerSize), options_.level);
        batch.resize(BatchView::headerSize);
        batch += packed;
    }
    BatchEditor editor(batch);
    editor.stamp(options_.baseOffset, options_.leaderEpoch);
    editor.set(BatchView::LengthAt, static_cast<int32_t>(batch.size() - BatchView::LeaderEpochAt));
    editor.set(BatchView::MagicAt, BatchView::currentMagic);
    editor.set(BatchView::AttributesAt, static_cast<uint16_t>(flags_ | raw(codec)));
    editor.set(BatchView::LastOffsetDeltaAt, lastOffsetDelta_);
    editor.set(BatchView::BaseTimestampAt, baseTimestamp_.value_or(noTimestamp));
    editor.set(BatchView::MaxTimestampAt, maxTimestamp_);
    editor.set(BatchView::RecordCountAt, count_);
    editor.setProducer(options_.producer);
    *this = BatchBuilder(options_);
    return batch;
}

Bytes BatchBuilder::rewrite(BatchView original, std::span<const Record> records, Compression compression,
                            std::optional<Timestamp> deleteHorizon) {
    BatchBuilder builder({
        .compression = compression,
        .producer = {original.producerId(), original.producerEpoch(), original.baseSequence()},
        .baseOffset = original.baseOffset(),
        .leaderEpoch = original.leaderEpoch(),
    });
    builder.flags_ = original.attributes() &
                     (BatchView::LogAppendTimeBit | BatchView::TransactionalBit | BatchView::ControlBit);
    if (deleteHorizon) {
        builder.flags_ |= BatchView::DeleteHorizonBit;
        builder.baseTimestamp_ = deleteHorizon;
    }
    builder.lastOffsetDelta_ = original.lastOffsetDelta();
    for (const Record& record : records) {
        builder.write(record.offset - original.baseOffset(), record.timestamp, record.key, record.value,
                      record.headers);
    }
    if (records.empty()) {
        builder.maxTimestamp_ = original.maxTimestamp();
    }
    return builder.finish();
}

} // namespace vitrine::protocol
