#include "core/kafka/log/ages.h"

#include <algorithm>

namespace vitrine::log {
namespace {

/// A mark grows no further, so that no sum of marks and times overflows.
int64_t cappedAge(int64_t ms) {
    return std::min(ms, LogConfig::dayMs * 365 * 1'000'000);
}

} // namespace

// A later leader may have lacked the log's end, and given those offsets to new records.
Offset Ages::endOf(const AgeMark& mark) const {
    const auto& epochs = log_.epochs.entries();
    const auto later = std::ranges::upper_bound(epochs, mark.epoch, {}, &EpochStart::epoch);
    return later == epochs.end() ? mark.offset : std::min(mark.offset, later->startOffset);
}

int64_t Ages::at(Offset offset) const {
    int64_t ms = 0;
    for (const AgeMark& mark : marks_) {
        ms += offset < mark.offset && offset < endOf(mark) ? mark.ms : 0;
    }
    return ms;
}

bool Ages::needsRoll() const {
    return at(log_.segments.active().baseOffset()) != at(log_.endOffset());
}

Offset Ages::endOfDue(Offset bound, const IsDue& isDue) const {
    const LogSegments& segments = log_.segments;
    const size_t whole = segments.countOldest(
        bound, [&](const Segment& segment) { return isDue(segment, at(segment.nextOffset() - 1)); });
    if (whole == segments.size()) {
        return log_.endOffset();
    }
    const Segment& next = *segments[whole];
    Offset end = next.baseOffset();
    for (const AgeMark& mark : marks_) {
        const Offset cut = endOf(mark);
        if (cut > end && cut < next.nextOffset() && cut <= bound && isDue(next, at(cut - 1))) {
            end = cut;
        }
    }
    return end;
}

AgeMarks Ages::with(const AgeMark& mark) const {
    AgeMarks marks = marks_;
    marks.push_back(mark);
    if (!marks_.empty() && endOf(marks_.back()) == mark.offset) {
        marks.back().ms = cappedAge(mark.ms + marks_.back().ms);
        marks.erase(marks.end() - 2);
    } else if (marks.size() > maxMarks) {
        // The records before the earlier mark keep their age. Those between the two lose the later one's.
        const auto dropped = marks.begin() + static_cast<ptrdiff_t>(leastMissed(marks));
        if (dropped != marks.begin()) {
            std::prev(dropped)->ms = cappedAge(std::prev(dropped)->ms + dropped->ms);
        }
        marks.erase(dropped);
    }
    return marks;
}

// One whose records are gone, or else the one that blurs the smallest share of its records' age.
size_t Ages::leastMissed(const AgeMarks& marks) const {
    if (endOf(marks.front()) <= log_.startOffset) {
        return 0;
    }
    size_t best = 1;
    double least = 1;
    int64_t age = marks.back().ms;
    for (size_t index = marks.size() - 2; index > 0; --index) {
        age += marks[index].ms;
        const int64_t earlier = marks[index - 1].ms;
        const double share =
            static_cast<double>(earlier + marks[index].ms) / static_cast<double>(earlier + age);
        if (share < least) {
            least = share;
            best = index;
        }
    }
    return best;
}

} // namespace vitrine::log
