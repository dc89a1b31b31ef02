#pragma once

#include "core/base/bytes.h"
#include "core/observe/explain/phrase.h"

namespace vitrine::inspect {

/// One field of a batch, and the bytes that hold it.
struct Part {
    /// Kafka's name for it.
    std::string name;
    std::string value;
    cluster::Phrase meaning;
    /// In the batch or, if it `isUnpacked`, in its decompressed records.
    size_t start = 0;
    size_t length = 0;
    bool isUnpacked = false;
    /// A part follows the one that holds it, a level deeper.
    int depth = 0;
    /// Its value is the first bytes of a key, a value or a header, which may be anything.
    bool isContent = false;
    /// It is only some bits of its byte.
    bool isBits = false;
    bool isFaulty = false;
};

enum class Condition : uint8_t {
    Sound,
    /// The file ends within it.
    Torn,
    BadHeader,
    BadCrc,
    /// Its CRC is right, but its records do not follow the format.
    BadRecords
};

/// A record batch, taken apart field by field.
struct Anatomy {
    static constexpr size_t maxBytes = size_t{4} * 1024 * 1024;
    static constexpr size_t maxUnpacked = size_t{16} * 1024 * 1024;
    static constexpr size_t maxParts = 20'000;

    Condition condition = Condition::Sound;
    Bytes bytes;
    /// Empty unless the records are compressed, and could be decompressed.
    Bytes unpacked;
    /// In the order of their bytes, of which each belongs to at least one.
    std::vector<Part> parts;

    /// The index of the innermost part that holds that byte, leaving out single bits.
    std::optional<size_t> partAt(size_t byte, bool isUnpacked) const;
};

/// Takes any bytes, and goes as far as they make sense. They may be only the start of a batch. `condition` is
/// what is known of the whole, and may turn from `Sound` into `BadRecords`.
Anatomy dissect(Bytes bytes, Condition condition = Condition::Sound);

} // namespace vitrine::inspect
