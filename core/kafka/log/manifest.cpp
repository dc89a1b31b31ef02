#include "core/kafka/log/manifest.h"

#include "core/base/text.h"
#include "core/kafka/log/layout.h"

#include <fmt/format.h>

namespace vitrine::log {

std::optional<Manifest> Manifest::parse(ByteView contents) {
    const auto text = unsealed(contents);
    if (!text) {
        return std::nullopt;
    }
    Manifest manifest;
    for (const std::string_view line : split(*text, "\n")) {
        const auto words = split(line, " ");
        const auto number = [&](size_t at) {
            return at < words.size() ? parseInteger(words[at]).value_or(0) : 0;
        };
        const auto digest = [&](size_t at) {
            return IndexFile::Digest{static_cast<size_t>(number(at)), static_cast<uint64_t>(number(at + 1))};
        };
        if (words.front() == "topic_id") {
            manifest.topicId = Uuid::parse(words.back()).value_or(Uuid());
        } else if (words.front() == "log_start") {
            manifest.logStart = Offset{number(1)};
        } else if (words.front() == "epoch") {
            manifest.epochs.assign(LeaderEpoch{static_cast<int32_t>(number(1))}, Offset{number(2)});
        } else if (words.front() == "segment") {
            manifest.segments[Offset{number(1)}] = {digest(2), digest(4)};
        }
    }
    return manifest;
}

Bytes Manifest::format() const {
    Bytes text = fmt::format("topic_id {}\nlog_start {}\n", topicId.toString(), raw(logStart));
    const auto out = std::back_inserter(text);
    for (const EpochStart& entry : epochs.entries()) {
        fmt::format_to(out, "epoch {} {}\n", raw(entry.epoch), raw(entry.startOffset));
    }
    for (const auto& [base, indexes] : segments) {
        fmt::format_to(out, "segment {} {} {} {} {}\n", raw(base), indexes.offsets.count,
                       static_cast<int64_t>(indexes.offsets.hash), indexes.times.count,
                       static_cast<int64_t>(indexes.times.hash));
    }
    return sealed(text);
}

} // namespace vitrine::log
