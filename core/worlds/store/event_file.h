#pragma once

#include "core/events/events.h"

#include <filesystem>
#include <fstream>

namespace vitrine::live {

/// The log of all nodes: a line for each event, which outlasts the supervisor. A failing disk only loses
/// lines.
class EventFile {
public:
    static constexpr const char* name = "events.log";
    /// Where a full one goes, in the place of the one before.
    static constexpr const char* olderName = "events.log.1";

    explicit EventFile(std::filesystem::path directory, int64_t maxBytes = 4 << 20);

    void add(const Event& event);
    void flush() { file_.flush(); }

private:
    std::filesystem::path directory_;
    int64_t maxBytes_;
    std::ofstream file_;
    int64_t bytes_;
};

} // namespace vitrine::live
