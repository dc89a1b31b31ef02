#pragma once

#include "core/kafka/log/epoch_cache.h"
#include "core/kafka/log/index_file.h"

#include <map>

namespace vitrine::log {

inline constexpr std::string_view manifestFileName = "log-manifest";

struct IndexDigests {
    IndexFile::Digest offsets;
    IndexFile::Digest times;
    bool operator==(const IndexDigests&) const = default;
};

/// Kafka's small files and indexes have no checksum. This file repeats what they say, and has one. So when
/// two files disagree, we know which is damaged.
struct Manifest {
    Uuid topicId;
    Offset logStart{};
    EpochCache epochs;
    /// By base offset.
    std::map<Offset, IndexDigests> segments;

    /// Nothing if the contents are empty or damaged.
    static std::optional<Manifest> parse(ByteView contents);
    Bytes format() const;
};

} // namespace vitrine::log
