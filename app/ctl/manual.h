#pragma once

#include <string>
#include <vector>

namespace vitrine::ctl {

/// A command's `--help`, as data.
struct Usage {
    struct Flag {
        /// With their dashes. An argument has none.
        std::vector<std::string> names;
        std::string kind;
        std::string help;
    };

    /// Such as `vitrinectl topics list`.
    std::string path;
    std::string help;
    std::string footer;
    std::vector<Flag> flags;
    std::vector<Usage> commands;
};

std::string bashCompletionOf(const Usage& top);
std::string manPageOf(const Usage& top);

} // namespace vitrine::ctl
