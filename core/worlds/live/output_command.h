#pragma once

#include "core/base/callback.h"
#include "core/worlds/os/kept_program.h"

#include <thread>

namespace vitrine::live {

/// Runs a drill's output command again and again, on a thread of its own. What it starts ends with it.
class OutputCommand {
public:
    static constexpr size_t maxBytes = size_t{16} * 1024 * 1024;

    using Ids = Result<std::vector<std::string>>;

    /// `onRun` comes on that thread, with the time at which the run began. A run that lasts longer than
    /// `patience` is killed, and has failed.
    OutputCommand(Launch launch, Callback<Ids, Instant> onRun, Duration patience = 30s);

private:
    void repeat(const std::stop_token& stop);
    Ids runOnce(const std::stop_token& stop);

    Launch launch_;
    Callback<Ids, Instant> onRun_;
    Duration patience_;
    KeptProgram program_;
    std::jthread thread_;
};

} // namespace vitrine::live
