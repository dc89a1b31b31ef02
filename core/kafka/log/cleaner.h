#pragma once

#include "core/kafka/log/log.h"

namespace vitrine::log {

struct CleanerLimits {
    /// Read in one turn of the event loop.
    size_t sliceBytes = size_t{256} * 1024;
    /// For the keys of one pass. What does not fit waits for the next.
    size_t keyMapBytes = size_t{64} * 1024 * 1024;
};

/// One pass of compaction over one log, in slices on a timer. Run one at a time for a log.
/// It may be destroyed at any moment, and gives up if the log is truncated, aged, removed or destroyed.
class Cleaner {
public:
    /// Whether the log is compacted and a pass is due. Reads no file.
    static bool isDue(const Log& log, Offset highWatermark);

    /// The offsets that a pass is due for, and the setting that makes it so.
    struct Forecast {
        Offset from{};
        Offset end{};
        std::string setting;
    };
    /// The pass that would be due if the log had these marks, and had rolled at them. Reads no file.
    static std::optional<Forecast> foresee(const Log& log, Offset highWatermark, const AgeMarks& marks);

    /// `done` also arrives after giving up.
    Cleaner(Log& log, Offset highWatermark, Task done, CleanerLimits limits = {});
    ~Cleaner();

private:
    struct Plan;
    class Pass;
    std::unique_ptr<Pass> pass_;
};

} // namespace vitrine::log
