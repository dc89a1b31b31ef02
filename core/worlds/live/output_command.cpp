#include "core/worlds/live/output_command.h"

#include "core/base/text.h"
#include "core/worlds/os/helper_thread.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

std::vector<std::string> idsInListing(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::vector<std::string> ids;
    for (std::string_view line : split(text, "\r\n")) {
        // On any line, since the command may join several files.
        line = trim(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
        if (!line.empty()) {
            ids.emplace_back(line);
        }
    }
    return ids;
}

} // namespace

OutputCommand::OutputCommand(Launch launch, Callback<Ids, Instant> onRun, Duration patience)
    : launch_(std::move(launch)), onRun_(std::move(onRun)), patience_(patience) {
    launch_.maxResultBytes = maxBytes;
    thread_ = startThread<std::jthread>([this](const std::stop_token& stop) { repeat(stop); });
}

void OutputCommand::repeat(const std::stop_token& stop) {
    constexpr Duration shortestPause = 100ms;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (!stop.stop_requested()) {
        const Instant began = Loop::now();
        Ids ids = runOnce(stop);
        if (!stop.stop_requested()) {
            onRun_(std::move(ids), began);
        }
        // So a slow command takes at most half of a processor from the program.
        never.wait_for(lock, stop, std::max(shortestPause, Loop::now() - began), [] { return false; });
    }
}

OutputCommand::Ids OutputCommand::runOnce(const std::stop_token& stop) try {
    constexpr Duration step = 50ms;
    if (const auto started = program_.start(launch_); !started) {
        return std::unexpected(started.error());
    }
    std::optional<int> status;
    // Steps are counted rather than the clock, which also runs while Ctrl+Z holds this process up.
    for (Duration waited{}; !status && waited < patience_ && !stop.stop_requested(); waited += step) {
        status = program_.status(step);
    }
    program_.kill();
    const KeptProgram::Printed printed = program_.printed();
    if (printed.result.size() > maxBytes) {
        return fail(fmt::format("It printed more than {} MiB.", maxBytes >> 20));
    }
    if (status == 0) {
        return idsInListing(printed.result);
    }
    const std::string what = status ? fmt::format("It ended with status {}.", *status)
                                    : fmt::format("It did not end within {} s.", patience_ / 1s);
    return fail(printed.lastLines.empty() ? what : what + '\n' + printed.lastLines);
} catch (const std::runtime_error& error) {
    return fail(error.what());
}

} // namespace vitrine::live
