#pragma once

#include "core/base/bytes.h"

#include <cstdint>
#include <optional>

namespace vitrine::protocol {

/// The values are those of a batch's attributes.
enum class Compression : uint8_t { None, Gzip, Snappy, Lz4, Zstd };

/// The most that the records of one batch may expand to.
inline constexpr size_t maxDecompressedBytes = size_t{256} * 1024 * 1024;

/// `none`, `gzip`, `snappy`, `lz4` or `zstd`.
std::string_view compressionName(Compression codec);
/// Also takes a topic's spelling, `uncompressed`.
std::optional<Compression> parseCompression(std::string_view name);

/// In the framing that every Kafka client reads. `level` is as in `compression.gzip.level` and its like.
Bytes compress(Compression codec, ByteView plain, std::optional<int32_t> level = {});
/// Takes snappy with the xerial header or raw. Throws `DecodeError`, also rather than pass `limit`.
Bytes decompress(Compression codec, ByteView packed, size_t limit = maxDecompressedBytes);
/// Throws `DecodeError` for a framing that `decompress` takes but Java's consumer cannot read.
void checkPortable(Compression codec, ByteView packed);

} // namespace vitrine::protocol
