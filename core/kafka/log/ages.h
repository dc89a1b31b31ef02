#pragma once

#include "core/events/ages.h"
#include "core/kafka/log/local_log.h"

namespace vitrine::log {

/// How much older than their timestamps the records of one log count, after `vitrinectl age`.
/// It refers to the log and the marks, and copies neither.
class Ages {
public:
    static constexpr size_t maxMarks = 32;

    explicit Ages(const LocalLog& log) : Ages(log, log.ageMarks) {}
    /// As if the log had these marks.
    Ages(const LocalLog& log, const AgeMarks& marks) : log_(log), marks_(marks) {}

    /// In milliseconds. It never rises with the offset.
    int64_t at(Offset offset) const;
    /// Whether the active segment holds aged records, and what comes next would be younger.
    bool needsRoll() const;

    /// Takes a segment, and the milliseconds that the records in question have been aged by.
    using IsDue = std::function<bool(const Segment&, int64_t)>;
    /// Where the oldest records end that are all due, by `bound` at the latest. That is the end of a segment,
    /// or a mark within one: a follower may copy newer records before it learns of the mark.
    Offset endOfDue(Offset bound, const IsDue& isDue) const;

    /// The marks, and after them `mark`. Past `maxMarks` two become one, which makes no record older.
    AgeMarks with(const AgeMark& mark) const;

private:
    Offset endOf(const AgeMark& mark) const;
    size_t leastMissed(const AgeMarks& marks) const;

    const LocalLog& log_;
    const AgeMarks& marks_;
};

} // namespace vitrine::log
