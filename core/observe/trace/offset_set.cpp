#include "core/observe/trace/offset_set.h"

namespace vitrine::trace {

int64_t OffsetSet::countIn(Interval range) const {
    int64_t count = 0;
    for (auto part = std::ranges::upper_bound(parts_, range.from, {}, &Interval::to);
         part != parts_.end() && part->from < range.to; ++part) {
        count += part->within(range).size();
    }
    return count;
}

std::vector<Interval> OffsetSet::missingIn(Interval range) const {
    std::vector<Interval> missing;
    for (auto part = std::ranges::upper_bound(parts_, range.from, {}, &Interval::to);
         part != parts_.end() && part->from < range.to; ++part) {
        if (range.from < part->from) {
            missing.push_back({range.from, part->from});
        }
        range.from = part->to;
    }
    if (!range.empty()) {
        missing.push_back(range);
    }
    return missing;
}

void OffsetSet::add(Interval range) {
    if (range.empty()) {
        return;
    }
    const auto first = std::ranges::lower_bound(parts_, range.from, {}, &Interval::to);
    const auto last = std::ranges::upper_bound(parts_, range.to, {}, &Interval::from);
    if (first == last) {
        parts_.insert(first, range);
        return;
    }
    *first = {std::min(first->from, range.from), std::max(std::prev(last)->to, range.to)};
    parts_.erase(std::next(first), last);
}

void OffsetSet::remove(Interval range) {
    const auto first = std::ranges::upper_bound(parts_, range.from, {}, &Interval::to);
    const auto last = std::ranges::lower_bound(parts_, range.to, {}, &Interval::from);
    if (range.empty() || first >= last) {
        return;
    }
    const Interval below{first->from, range.from};
    const Interval above{range.to, std::prev(last)->to};
    parts_.erase(first, last);
    add(below);
    add(above);
}

void OffsetSet::remove(const OffsetSet& other) {
    for (const Interval part : other.parts_) {
        remove(part);
    }
}

Interval OffsetSet::shed() {
    constexpr size_t maxParts = 256;
    if (parts_.size() <= maxParts) {
        return {};
    }
    const Interval lower{parts_.front().from, parts_[parts_.size() / 2].to};
    remove(lower);
    return lower;
}

} // namespace vitrine::trace
