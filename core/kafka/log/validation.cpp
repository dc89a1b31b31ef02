#include "core/kafka/log/validation.h"

#include "core/kafka/protocol/marker.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::log {
namespace {

using namespace protocol;

Result<> checkSize(size_t size, const LogConfig& config) {
    if (std::cmp_greater(size, config.maxMessageBytes)) {
        return fail(ErrorCode::MessageTooLarge,
                    fmt::format("The batch has {} bytes, but the topic's max.message.bytes is {}.", size,
                                config.maxMessageBytes));
    }
    if (std::cmp_greater(size, config.segmentBytes)) {
        return fail(ErrorCode::RecordListTooLarge,
                    fmt::format("The batch has {} bytes, but the topic's segment.bytes is {}.", size,
                                config.segmentBytes));
    }
    return {};
}

Result<> checkClientHeader(ByteView bytes) {
    if (const auto framed = checkFraming(bytes); !framed) {
        return framed;
    }
    const BatchView batch(bytes);
    if (batch.baseOffset() != Offset{0}) {
        return fail(ErrorCode::InvalidRecord, "A producer's batch must have base offset 0.");
    }
    if (batch.recordCount() <= 0 || batch.recordCount() - 1 != batch.lastOffsetDelta()) {
        return fail(ErrorCode::InvalidRecord,
                    "The batch's record count does not match its range of offsets.");
    }
    return {};
}

Result<> checkClientAttributes(BatchView batch, const LogConfig& config) {
    if (batch.isControl() || batch.deleteHorizon()) {
        return fail(ErrorCode::InvalidRecord, "Only a broker may write control records or a delete horizon.");
    }
    if (batch.hasProducer() && (batch.baseSequence() < 0 || batch.producerEpoch() < 0)) {
        return fail(ErrorCode::InvalidRecord,
                    "A batch with a producer id needs an epoch and a sequence number.");
    }
    if (batch.isTransactional() && !batch.hasProducer()) {
        return fail(ErrorCode::InvalidRecord, "A transactional batch needs a producer id.");
    }
    if (batch.timestampType() == TimestampType::LogAppendTime &&
        config.timestampType == TimestampType::CreateTime) {
        return fail(ErrorCode::InvalidTimestamp,
                    "A producer may not set the timestamp type to LogAppendTime.");
    }
    return {};
}

Result<> checkRecord(const Record& record, int64_t index, const LogConfig& config, Timestamp now) {
    if (raw(record.offset) != index) {
        return fail(ErrorCode::InvalidRecord,
                    fmt::format("Record {} of the batch has another offset.", index));
    }
    if (config.cleanupCompact && !record.key) {
        return fail(ErrorCode::InvalidRecord,
                    fmt::format("Record {} of the batch has no key, which a compacted topic needs.", index));
    }
    if (config.timestampType != TimestampType::CreateTime || record.timestamp == noTimestamp) {
        return {};
    }
    const bool early = record.timestamp < now - config.timestampBeforeMaxMs;
    if (early || (record.timestamp > now && record.timestamp - now > config.timestampAfterMaxMs)) {
        return fail(ErrorCode::InvalidTimestamp,
                    fmt::format("Timestamp {} is further from the broker's time, {}, than the topic's "
                                "message.timestamp.{}.max.ms allows.",
                                record.timestamp, now, early ? "before" : "after"));
    }
    return {};
}

Result<> prepareClientBatch(SharedBytes& bytes, const LogConfig& config, Timestamp now) try {
    const BatchView batch(bytes.view());
    checkPortable(batch.compression(), batch.bytes().substr(BatchView::headerSize));
    const Compression codec = config.compression.value_or(batch.compression());
    std::optional<BatchBuilder> recompressed;
    if (codec != batch.compression()) {
        recompressed.emplace(
            BatchOptions{.compression = codec,
                         .producer = {batch.producerId(), batch.producerEpoch(), batch.baseSequence()},
                         .transactional = batch.isTransactional(),
                         .level = config.compressionLevel});
    }
    Timestamp maxTimestamp = noTimestamp;
    int64_t index = 0;
    for (RecordReader reader(batch); const Record* record = reader.next();) {
        if (batch.compression() != Compression::None &&
            std::cmp_greater(record->bodySize, config.maxDecompressedMessageBytes)) {
            return fail(
                ErrorCode::InvalidRecord,
                fmt::format(
                    "A record expands to {} bytes, but the topic's max.decompressed.message.bytes is {}.",
                    record->bodySize, config.maxDecompressedMessageBytes));
        }
        if (auto valid = checkRecord(*record, index++, config, now); !valid) {
            return valid;
        }
        maxTimestamp = std::max(maxTimestamp, record->timestamp);
        if (recompressed) {
            recompressed->add(record->timestamp, record->key, record->value, record->headers);
        }
    }
    if (recompressed) {
        bytes = SharedBytes(recompressed->finish());
    }
    BatchEditor(bytes.span())
        .setMaxTimestamp(config.timestampType,
                         config.timestampType == TimestampType::CreateTime ? maxTimestamp : now);
    return checkSize(bytes.size(), config);
} catch (const DecodeError& error) {
    return fail(ErrorCode::InvalidRecord, fmt::format("The records cannot be read: {}.", error.what()));
}

Result<AppendInfo> summarize(ByteView bytes, const LogConfig& config) {
    const auto batches = checkedBatches(bytes);
    if (!batches) {
        return std::unexpected(batches.error());
    }
    AppendInfo info;
    for (const BatchView batch : *batches) {
        if (const auto fits = checkSize(batch.size(), config); !fits) {
            return std::unexpected(fits.error());
        }
        info.count(batch);
    }
    if (bytes.empty() || info.bytes != std::ssize(bytes)) {
        return fail(ErrorCode::CorruptMessage, "The records end in the middle of a batch.");
    }
    return info;
}

} // namespace

Result<> checkFraming(ByteView bytes) {
    constexpr size_t magicAt = 16;
    if (bytes.size() < BatchView::headerSize || bytes[magicAt] != BatchView::currentMagic ||
        BatchView(bytes).size() != bytes.size()) {
        return fail(ErrorCode::InvalidRecord, "Send one whole record batch of version 2 for each partition.");
    }
    return {};
}

std::map<int32_t, Error> refusedRecordsOf(BatchView batch, const LogConfig& config, Timestamp now) try {
    std::map<int32_t, Error> refused;
    if (checkClientHeader(batch.bytes()) && checkClientAttributes(batch, config)) {
        int32_t index = 0;
        for (RecordReader reader(batch); const Record* record = reader.next(); ++index) {
            if (const auto valid = checkRecord(*record, index, config, now); !valid) {
                refused[index] = valid.error();
            }
        }
    }
    return refused;
} catch (const DecodeError&) {
    return {};
}

Result<std::vector<BatchView>> checkedBatches(ByteView bytes) try {
    auto batches = splitBatches(bytes);
    for (const BatchView batch : batches) {
        if (!batch.hasValidCrc()) {
            return fail(ErrorCode::CorruptMessage, "A record batch does not match its CRC.");
        }
        // The append reads it again, when it is too late to refuse.
        std::ignore = Marker::in(batch);
    }
    return batches;
} catch (const DecodeError& error) {
    return fail(ErrorCode::CorruptMessage, fmt::format("The records cannot be read: {}.", error.what()));
}

Result<AppendInfo> prepareForLeader(SharedBytes& batches, Origin origin, const LogConfig& config,
                                    Timestamp now) {
    if (origin == Origin::Internal) {
        return summarize(batches.view(), config);
    }
    if (const auto valid = checkClientHeader(batches.view()); !valid) {
        return std::unexpected(valid.error());
    }
    auto info = summarize(batches.view(), config);
    if (!info) {
        return info;
    }
    auto valid = checkClientAttributes(BatchView(batches.view()), config);
    if (valid) {
        valid = prepareClientBatch(batches, config, now);
    }
    if (!valid) {
        return std::unexpected(valid.error());
    }
    if (config.timestampType == TimestampType::LogAppendTime) {
        info->logAppendTime = now;
    }
    return info;
}

} // namespace vitrine::log
