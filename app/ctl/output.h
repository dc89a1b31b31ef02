#pragma once

#include "app/ctl/style.h"
#include "core/worlds/live/blocking_cluster.h"

// What all commands share: where they act, how they speak, and how they fail.

namespace vitrine::ctl {

/// Ends a command.
struct Failure : std::runtime_error {
    Failure(const char* kind, const std::string& message) : runtime_error(message), kind(kind) {}

    const char* kind;
};

template <typename T>
T orFail(Result<T> result) {
    if (!result) {
        const Error& error = result.error();
        throw Failure("failed", error.text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <typename T>
T orFail(live::Opened<T> result) {
    constexpr std::array kinds{"failed",        "port_in_use", "directory_in_use", "directory_unusable",
                               "wrong_options", "other_build", "not_running"};
    if (!result) {
        throw Failure(kinds.at(raw(result.error().kind)), result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// False if it could not be written, as when the reader of a pipe has gone.
bool print(std::string_view text, std::FILE* stream = stdout);
/// Prints to standard output. Any failure but a closed pipe ends the command.
bool output(std::string_view text);
/// A line on standard error.
void tell(std::string_view message);

struct Context {
    std::string directory;
    /// Whether the directory was given with `--dir`.
    bool isNamed = false;
    /// A cluster file, if one was given.
    std::string file;
    bool json = false;

    const Style& style() const { return json ? jsonStyle() : textStyle(); }
    live::BlockingCluster join() const {
        return live::BlockingCluster(orFail(live::LiveCluster::join(directory)));
    }
    Status statusOf(live::BlockingCluster& cluster) const;
};

} // namespace vitrine::ctl
