#include "core/kafka/protocol/compression.h"

#include "core/base/byte_io.h"
#include "core/base/check.h"

#include <algorithm>
#include <array>
#include <bit>
#include <fmt/format.h>
#include <lz4frame.h>
#include <snappy-c.h>
#include <utility>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_CONST
#include <zlib.h>

namespace vitrine::protocol {
namespace {

constexpr std::array<std::string_view, 5> codecNames = {"none", "gzip", "snappy", "lz4", "zstd"};

/// The magic of snappy-java's stream, then its version and the oldest that can read it.
constexpr ByteView xerialHeader("\x82SNAPPY\0\0\0\0\1\0\0\0\1", 16);
constexpr size_t xerialMagicSize = 8;
constexpr size_t xerialBlockSize = size_t{32} * 1024;
constexpr int defaultLz4Level = 9;
constexpr int gzipWindowBits = MAX_WBITS + 16;

void requireIntact(bool intact, Compression codec) {
    if (!intact) {
        throw DecodeError(fmt::format("the {} data is damaged", compressionName(codec)));
    }
}

void requireWithin(size_t size, size_t limit) {
    if (size > limit) {
        throw DecodeError(
            fmt::format("the records expand to more than {} bytes: send smaller batches", limit));
    }
}

/// What one call to a streaming decoder did.
struct Progress {
    size_t consumed = 0;
    size_t produced = 0;
    bool frameEnded = false;
};

/// Feeds all of `packed`, which may hold several frames, to `decode`.
template <typename Decode>
Bytes expand(Compression codec, ByteView packed, size_t limit, Decode decode) {
    Bytes out(std::min(packed.size() * 4 + 256, limit + 1), '\0');
    size_t size = 0;
    while (true) {
        const Progress progress = decode(packed, std::span(out).subspan(size));
        packed.remove_prefix(progress.consumed);
        size += progress.produced;
        requireWithin(size, limit);
        if (progress.frameEnded && packed.empty()) {
            out.resize(size);
            return out;
        }
        requireIntact(progress.consumed + progress.produced > 0, codec);
        if (size == out.size()) {
            out.resize(std::min(size * 2, limit + 1));
        }
    }
}

void aim(z_stream& stream, ByteView in, std::span<char> out) {
    stream.next_in = reinterpret_cast<const Bytef*>(in.data());
    stream.avail_in = static_cast<uInt>(in.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
}

Bytes compressGzip(ByteView plain, int level) {
    z_stream stream{};
    VITRINE_CHECK(deflateInit2(&stream, std::clamp(level, Z_DEFAULT_COMPRESSION, Z_BEST_COMPRESSION),
                               Z_DEFLATED, gzipWindowBits, 8, Z_DEFAULT_STRATEGY) == Z_OK);
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);
    Bytes out(deflateBound(&stream, plain.size()), '\0');
    aim(stream, plain, out);
    VITRINE_CHECK(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    out.resize(stream.total_out);
    return out;
}

Bytes decompressGzip(ByteView packed, size_t limit) {
    z_stream stream{};
    VITRINE_CHECK(inflateInit2(&stream, gzipWindowBits) == Z_OK);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    return expand(Compression::Gzip, packed, limit, [&](ByteView in, std::span<char> out) {
        aim(stream, in, out);
        const int status = inflate(&stream, Z_NO_FLUSH);
        requireIntact(status == Z_OK || status == Z_STREAM_END, Compression::Gzip);
        const Progress progress{in.size() - stream.avail_in, out.size() - stream.avail_out,
                                status == Z_STREAM_END};
        if (progress.frameEnded) {
            inflateReset(&stream);
        }
        return progress;
    });
}

Bytes compressSnappy(ByteView plain) {
    Bytes out(xerialHeader);
    Bytes packed(snappy_max_compressed_length(std::min(plain.size(), xerialBlockSize)), '\0');
    for (size_t at = 0; at < plain.size(); at += xerialBlockSize) {
        const ByteView block = plain.substr(at, xerialBlockSize);
        size_t size = packed.size();
        VITRINE_CHECK(snappy_compress(block.data(), block.size(), packed.data(), &size) == SNAPPY_OK);
        appendInteger(out, static_cast<uint32_t>(size));
        out.append(packed, 0, size);
    }
    return out;
}

void appendSnappyBlock(Bytes& out, ByteView block, size_t limit) {
    size_t size = 0;
    requireIntact(snappy_uncompressed_length(block.data(), block.size(), &size) == SNAPPY_OK,
                  Compression::Snappy);
    const size_t start = out.size();
    requireWithin(start + size, limit);
    // Snappy's best is 64 bytes from 3, so a few bytes cannot claim a huge buffer.
    requireIntact(size <= block.size() * 22, Compression::Snappy);
    out.resize(start + size);
    requireIntact(snappy_uncompress(block.data(), block.size(), out.data() + start, &size) == SNAPPY_OK,
                  Compression::Snappy);
}

Bytes decompressSnappy(ByteView packed, size_t limit) {
    Bytes out;
    if (!packed.starts_with(xerialHeader.substr(0, xerialMagicSize))) {
        appendSnappyBlock(out, packed, limit);
        return out;
    }
    ByteReader in(packed);
    in.take(xerialHeader.size());
    while (!in.rest().empty()) {
        appendSnappyBlock(out, in.take(in.integer<uint32_t>()), limit);
    }
    return out;
}

Bytes compressLz4(ByteView plain, int level) {
    constexpr int lowestThoroughLevel = 3;
    LZ4F_preferences_t preferences{};
    // In Kafka the default level is the fast compressor, and every other one is the thorough compressor.
    preferences.compressionLevel = level == defaultLz4Level ? 0 : std::max(level, lowestThoroughLevel);
    // Java reads no other kind.
    preferences.frameInfo.blockMode = LZ4F_blockIndependent;
    Bytes out(LZ4F_compressFrameBound(plain.size(), &preferences), '\0');
    const size_t size = LZ4F_compressFrame(out.data(), out.size(), plain.data(), plain.size(), &preferences);
    VITRINE_CHECK(LZ4F_isError(size) == 0);
    out.resize(size);
    return out;
}

Bytes decompressLz4(ByteView packed, size_t limit) {
    LZ4F_dctx* context = nullptr;
    VITRINE_CHECK(LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) == 0);
    const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> owner(
        context, LZ4F_freeDecompressionContext);
    return expand(Compression::Lz4, packed, limit, [&](ByteView in, std::span<char> out) {
        Progress progress{in.size(), out.size()};
        const size_t wanted =
            LZ4F_decompress(context, out.data(), &progress.produced, in.data(), &progress.consumed, nullptr);
        requireIntact(LZ4F_isError(wanted) == 0, Compression::Lz4);
        progress.frameEnded = wanted == 0;
        return progress;
    });
}

Bytes compressZstd(ByteView plain, int level) {
    Bytes out(ZSTD_compressBound(plain.size()), '\0');
    const size_t size = ZSTD_compress(out.data(), out.size(), plain.data(), plain.size(), level);
    VITRINE_CHECK(ZSTD_isError(size) == 0);
    out.resize(size);
    return out;
}

Bytes decompressZstd(ByteView packed, size_t limit) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    VITRINE_CHECK(context != nullptr);
    // In one call, zstd needs no window to copy through. Room that it does not use is never touched.
    for (size_t room = std::min((packed.size() * 8) + 4096, limit);; room = std::min(room * 4, limit)) {
        size_t size = 0;
        Bytes out;
        out.resize_and_overwrite(room, [&](char* target, size_t /*capacity*/) {
            size = ZSTD_decompressDCtx(context.get(), target, room, packed.data(), packed.size());
            return ZSTD_isError(size) == 0 ? size : 0;
        });
        if (ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall) {
            requireIntact(ZSTD_isError(size) == 0 && !packed.empty(), Compression::Zstd);
            return out;
        }
        requireWithin(room + 1, limit);
    }
}

void requirePortable(bool portable, std::string_view remedy) {
    if (!portable) {
        throw DecodeError(fmt::format("Kafka's clients need {}", remedy));
    }
}

void checkPortableLz4(ByteView packed) {
    enum Flag : uint8_t {
        Dictionary = 1,
        Checksum = 4,
        ContentSize = 8,
        BlockChecksums = 16,
        Independent = 32
    };
    ByteReader in(packed);
    requirePortable(in.take(4) == "\x04\x22\x4d\x18", "lz4 data to be one frame");
    const auto flags = in.integer<uint8_t>();
    requirePortable((flags & (Independent | Dictionary)) == Independent,
                    "lz4 blocks to be independent, and without a dictionary");
    in.take((flags & ContentSize) != 0 ? 10 : 2);
    // The top bit marks a block that is stored as it is.
    while (const size_t size = std::byteswap(in.integer<uint32_t>()) & 0x7fff'ffffU) {
        in.take(size + ((flags & BlockChecksums) != 0 ? 4 : 0));
    }
    in.take((flags & Checksum) != 0 ? 4 : 0);
    requirePortable(in.rest().empty(), "lz4 data to be one frame");
}

// Decoding in one call ignores a frame's window. A stream's decoder refuses one above 128 MiB.
void checkPortableZstd(ByteView packed) {
    constexpr uint8_t singleSegment = 0x20;
    constexpr uint8_t widestWindow = (27 - 10) << 3;
    while (!packed.empty()) {
        const size_t size = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
        requireIntact(ZSTD_isError(size) == 0, Compression::Zstd);
        requirePortable(!packed.starts_with("\x28\xb5\x2f\xfd") || (packed[4] & singleSegment) != 0 ||
                            static_cast<uint8_t>(packed[5]) <= widestWindow,
                        "zstd's window to be at most 128 MiB");
        packed.remove_prefix(size);
    }
}

} // namespace

void checkPortable(Compression codec, ByteView packed) {
    if (codec == Compression::Lz4) {
        checkPortableLz4(packed);
    } else if (codec == Compression::Zstd) {
        checkPortableZstd(packed);
    } else if (codec == Compression::Snappy && packed.starts_with(xerialHeader.substr(0, xerialMagicSize))) {
        requirePortable(ByteReader(packed.substr(xerialMagicSize)).integer<int32_t>() >= 1,
                        "snappy's header to name version 1");
    }
}

std::string_view compressionName(Compression codec) {
    const size_t index = std::to_underlying(codec);
    return index < codecNames.size() ? codecNames[index] : "unknown";
}

std::optional<Compression> parseCompression(std::string_view name) {
    const auto* found = std::ranges::find(codecNames, name == "uncompressed" ? "none" : name);
    if (found == codecNames.end()) {
        return std::nullopt;
    }
    return static_cast<Compression>(found - codecNames.begin());
}

Bytes compress(Compression codec, ByteView plain, std::optional<int32_t> level) {
    switch (codec) {
    case Compression::Gzip:
        return compressGzip(plain, level.value_or(Z_DEFAULT_COMPRESSION));
    case Compression::Snappy:
        return compressSnappy(plain);
    case Compression::Lz4:
        return compressLz4(plain, level.value_or(defaultLz4Level));
    case Compression::Zstd:
        return compressZstd(plain, level.value_or(ZSTD_CLEVEL_DEFAULT));
    case Compression::None:
        break;
    }
    return Bytes(plain);
}

Bytes decompress(Compression codec, ByteView packed, size_t limit) {
    switch (codec) {
    case Compression::None:
        requireWithin(packed.size(), limit);
        return Bytes(packed);
    case Compression::Gzip:
        return decompressGzip(packed, limit);
    case Compression::Snappy:
        return decompressSnappy(packed, limit);
    case Compression::Lz4:
        return decompressLz4(packed, limit);
    case Compression::Zstd:
        return decompressZstd(packed, limit);
    }
    throw DecodeError(fmt::format("there is no compression type {}", std::to_underlying(codec)));
}

} // namespace vitrine::protocol
