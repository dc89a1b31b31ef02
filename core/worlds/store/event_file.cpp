#include "core/worlds/store/event_file.h"

#include "core/observe/explain/explain.h"

#include <fmt/chrono.h>

namespace vitrine::live {

EventFile::EventFile(std::filesystem::path directory, int64_t maxBytes)
    : directory_(std::move(directory)), maxBytes_(maxBytes), file_(directory_ / name, std::ios::app),
      bytes_(file_.tellp()) {}

void EventFile::add(const Event& event) {
    const cluster::Explanation explanation = cluster::explain(event);
    const std::string why = cluster::toText(explanation.why);
    const std::string line =
        fmt::format("{:%FT%T}.{:03}Z [{}] {}.{}{}\n", fmt::gmtime(event.time / 1000), event.time % 1000,
                    event.node == noNode ? "supervisor" : fmt::format("node {}", event.node),
                    cluster::toText(explanation.what), why.empty() ? "" : " ", why);
    if (bytes_ + std::ssize(line) > maxBytes_) {
        std::error_code ignored;
        std::filesystem::rename(directory_ / name, directory_ / olderName, ignored);
        file_ = std::ofstream(directory_ / name);
        bytes_ = 0;
    }
    file_.clear();
    file_ << line;
    bytes_ += std::ssize(line);
}

} // namespace vitrine::live
