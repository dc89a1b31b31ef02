#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <vector>

namespace vitrine::trace {

inline constexpr Offset noEnd{INT64_MAX};

/// Offsets from `from` up to, but without, `to`.
struct Interval {
    Offset from{};
    Offset to{};
    bool operator==(const Interval&) const = default;

    bool empty() const { return to <= from; }
    int64_t size() const { return empty() ? 0 : to - from; }
    bool contains(Offset offset) const { return from <= offset && offset < to; }
    Interval within(Interval other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
    bool overlaps(Interval other) const { return !within(other).empty(); }
    Interval shifted(int64_t by) const { return {from + by, to + by}; }
};

class OffsetSet {
public:
    OffsetSet() = default;
    explicit OffsetSet(Interval all) { add(all); }

    /// In order. No two touch.
    const std::vector<Interval>& parts() const { return parts_; }
    bool empty() const { return parts_.empty(); }
    bool contains(Offset offset) const { return countIn({offset, offset + 1}) > 0; }
    int64_t countIn(Interval range) const;
    /// The parts of `range` that it does not hold.
    std::vector<Interval> missingIn(Interval range) const;

    void add(Interval range);
    void remove(Interval range);
    void remove(const OffsetSet& other);
    /// If it has too many parts, removes the lower half and returns the interval around that.
    Interval shed();

private:
    std::vector<Interval> parts_;
};

} // namespace vitrine::trace
