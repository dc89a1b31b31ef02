#include "core/kafka/raft/log_end_checkpoint.h"

#include "core/base/text.h"
#include "core/kafka/log/layout.h"

#include <fmt/format.h>

namespace vitrine::raft {
namespace {

constexpr auto logEndCheckpointPath = "__cluster_metadata-0/log-mark";

} // namespace

LogEndCheckpoint::LogEndCheckpoint(FileSystem& files) : files_(files) {
    const Bytes text = log::unsealed(log::contentsOf(files, logEndCheckpointPath)).value_or("");
    if (const auto words = split(text, " \n"); words.size() == 2) {
        end_ = {static_cast<LeaderEpoch>(parseInteger(words[0]).value_or(0)),
                Offset{parseInteger(words[1]).value_or(0)}};
    }
}

void LogEndCheckpoint::set(LogEnd end) {
    if (std::exchange(end_, end) == end) {
        return;
    }
    // In place, since this happens at every commit.
    file_ = file_ ? file_ : files_.open(logEndCheckpointPath);
    file_->truncate(0);
    file_->append(log::sealed(fmt::format("{} {}\n", raw(end.epoch), raw(end.offset))));
}

void LogEndCheckpoint::sync(Task done) {
    files_.open(logEndCheckpointPath)->sync(std::move(done));
}

} // namespace vitrine::raft
