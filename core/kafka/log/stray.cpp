#include "core/kafka/log/stray.h"

#include "core/kafka/log/layout.h"
#include "core/kafka/log/segment.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::log {

const std::string& Stray::claim() {
    // A topic's name may take nearly all of a file name.
    constexpr size_t longestTopic = 220;
    for (int32_t number = 1; directory_.empty(); ++number) {
        const std::string name = fmt::format("{}-{}.{}-stray", partition_.topic.substr(0, longestTopic),
                                             partition_.partition, number);
        directory_ = files_.exists(name) ? "" : name;
    }
    return directory_;
}

void Stray::keepAll() {
    files_.rename(partition_.toString(), claim());
}

void Stray::keep(const std::string& path) {
    if (const int64_t size = files_.exists(path) ? files_.open(path)->size() : 0; size > 0) {
        files_.rename(path, claim() + path.substr(path.rfind('/')));
        bytes_ += size;
    }
}

void Stray::keepTail(const File& segment, int64_t position, Offset offset) {
    constexpr int64_t sliceBytes = int64_t{1} << 20;
    const auto copy = files_.open(fmt::format("{}/{}", claim(), offsetFileName(offset, Segment::logSuffix)));
    for (int64_t at = position; at < segment.size(); at += sliceBytes) {
        copy->append(segment.read(at, static_cast<size_t>(std::min(sliceBytes, segment.size() - at))));
    }
    copy->sync([] {});
    bytes_ += segment.size() - position;
}

} // namespace vitrine::log
