#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/env/file_system.h"
#include "core/kafka/protocol/api_key.h"

#include <array>
#include <limits>
#include <vector>

// Each struct under messages/ states its fields and their versions once, in `describe`:
//
//     void describe(auto& f) {
//         f("Name", name);                          // in every version
//         f("Rack", rack, since(1));                // left at its default in older ones
//         f.tagged(0, "Leader", leader, since(10)); // tagged fields come last, in the order of their tags
//     }
//
// A struct whose fields are all in every version only lists them. Their names in Kafka start with a capital:
//
//     VITRINE_IN_EVERY_VERSION(partitionIndex, errorCode)
//
// A message also has `versions` and `flexibleSince`, and a request has `apiKey` and `Response`.

#define VITRINE_IN_EVERY_VERSION(...)                                                                        \
    void describe(auto& f) {                                                                                 \
        static constexpr auto names = FieldNames(std::to_array(#__VA_ARGS__));                               \
        names.describe(f, __VA_ARGS__);                                                                      \
    }

namespace vitrine::protocol {

using Version = int16_t;
inline constexpr Version neverFlexible = std::numeric_limits<Version>::max();

struct Versions {
    Version min = 0;
    Version max = std::numeric_limits<Version>::max();
    /// Before this version, an absent `std::optional` is written as an empty value.
    Version nullableFrom = 0;

    constexpr bool contains(Version version) const { return min <= version && version <= max; }
    constexpr Versions nullableSince(Version version) const { return {min, max, version}; }
};

inline constexpr Versions always;
constexpr Versions since(Version min) {
    return {.min = min};
}
constexpr Versions between(Version min, Version max) {
    return {.min = min, .max = max};
}

/// Turns "topicName, partitions" into "TopicName" and "Partitions", while compiling.
template <size_t Size>
class FieldNames {
public:
    consteval explicit FieldNames(std::array<char, Size> list) : text_(list) {
        for (size_t at = 0, count = 0; at < Size; ++at) {
            if (text_[at] == ',') {
                text_[at] = '\0';
            } else if (at == 0 || text_[at - 1] == ' ') {
                text_[at] = static_cast<char>(text_[at] - 'a' + 'A');
                starts_[count++] = static_cast<uint16_t>(at);
            }
        }
    }

    void describe(auto& f, auto&... fields) const {
        size_t index = 0;
        (f(&text_[starts_[index++]], fields), ...);
    }

private:
    std::array<char, Size> text_;
    std::array<uint16_t, Size / 2> starts_{};
};

/// A `bytes` field. It differs from a string in the width of its length.
struct Blob {
    Bytes bytes;
    bool operator==(const Blob&) const = default;
};

/// Record batches: in memory when received, and either there or in a file when sent. Never null.
struct Records {
    SharedBytes bytes;
    FileRange range;

    size_t size() const { return bytes.size() + range.length; }
};

} // namespace vitrine::protocol
