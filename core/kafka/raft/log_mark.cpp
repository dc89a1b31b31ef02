#include "core/kafka/raft/log_mark.h"

#include "core/base/text.h"
#include "core/kafka/log/layout.h"

#include <fmt/format.h>

namespace vitrine::raft {
namespace {

constexpr auto markPath = "__cluster_metadata-0/log-mark";

} // namespace

LogMark::LogMark(FileSystem& files) : files_(files) {
    const Bytes text = log::unsealed(log::contentsOf(files, markPath)).value_or("");
    if (const auto words = split(text, " \n"); words.size() == 2) {
        mark_ = {static_cast<LeaderEpoch>(parseInteger(words[0]).value_or(0)),
                 Offset{parseInteger(words[1]).value_or(0)}};
    }
}

void LogMark::set(LogEnd mark) {
    if (std::exchange(mark_, mark) == mark) {
        return;
    }
    // In place, since this happens at every commit.
    file_ = file_ ? file_ : files_.open(markPath);
    file_->truncate(0);
    file_->append(log::sealed(fmt::format("{} {}\n", raw(mark.epoch), raw(mark.offset))));
}

void LogMark::sync(Task done) {
    files_.open(markPath)->sync(std::move(done));
}

} // namespace vitrine::raft
