#pragma once

#include "core/kafka/client/config.h"
#include "core/kafka/protocol/compression.h"

namespace vitrine::client {

enum class Acks : int8_t { All = -1, None = 0, Leader = 1 };

struct ProducerConfig {
    /// A broker remembers this many batches of each idempotent producer.
    static constexpr size_t idempotenceWindow = 5;

    ClientConfig client;
    Acks acks = Acks::All;
    /// Each record is written once and in order, whatever is retried. Only with `Acks::All`.
    bool idempotence = true;
    protocol::Compression compression = protocol::Compression::None;
    Duration linger = 5ms;
    size_t batchBytes = size_t{16} * 1024;
    /// Requests on each connection. With idempotence, no partition has more than `idempotenceWindow`.
    size_t maxInFlight = 5;
    /// How often a batch is sent again, at the most.
    size_t retries = SIZE_MAX;
    /// From `send` until the callback, at the latest.
    Duration deliveryTimeout = 2min;
    size_t bufferBytes = size_t{32} * 1024 * 1024;
    size_t maxRecordBytes = size_t{1024} * 1024;

    bool isIdempotent() const { return idempotence && acks == Acks::All; }
};

struct Header {
    std::string key;
    std::optional<Bytes> value;
    bool operator==(const Header&) const = default;
};

struct ProducerRecord {
    std::string topic;
    /// Without one, the key's murmur2 hash chooses. Records without a key stick to one until a batch is full.
    std::optional<int32_t> partition;
    std::optional<Bytes> key;
    std::optional<Bytes> value;
    std::vector<Header> headers;
    /// Without one, the time of `send`.
    std::optional<Timestamp> timestamp;
};

struct Delivery {
    TopicPartition partition;
    /// `noOffset` with `Acks::None`.
    Offset offset = noOffset;
};

} // namespace vitrine::client
