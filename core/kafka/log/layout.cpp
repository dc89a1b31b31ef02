#include "core/kafka/log/layout.h"

#include "core/base/text.h"
#include "core/kafka/protocol/crc32c.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::log {
namespace {

constexpr size_t offsetDigits = 20;
constexpr std::string_view topicIdPrefix = "version: 0\ntopic_id: ";

std::optional<TopicPartition> partitionFrom(std::string_view topic, std::string_view number) {
    const auto index = parseInteger(number);
    if (topic.empty() || !index || *index < 0 || !std::in_range<int32_t>(*index)) {
        return std::nullopt;
    }
    return TopicPartition{std::string(topic), static_cast<int32_t>(*index)};
}

} // namespace

std::optional<TopicPartition> parseDirectoryName(std::string_view name) {
    const size_t dash = name.rfind('-');
    if (dash == std::string_view::npos) {
        return std::nullopt;
    }
    const auto partition = partitionFrom(name.substr(0, dash), name.substr(dash + 1));
    return partition && partition->toString() == name ? partition : std::nullopt;
}

std::string offsetFileName(Offset offset, std::string_view suffix) {
    return fmt::format("{:0{}}{}", raw(offset), offsetDigits, suffix);
}

std::optional<Offset> parseOffsetFileName(std::string_view name, std::string_view suffix) {
    if (name.size() != offsetDigits + suffix.size() || !name.ends_with(suffix)) {
        return std::nullopt;
    }
    const auto offset = parseInteger(name.substr(0, offsetDigits));
    return offset && *offset >= 0 ? std::optional(Offset{*offset}) : std::nullopt;
}

Bytes contentsOf(FileSystem& files, const std::string& path) {
    return files.exists(path) ? files.open(path)->readAll() : Bytes();
}

Bytes sealed(ByteView lines) {
    return fmt::format("{}crc32c {:08x}\n", lines, protocol::crc32c(lines));
}

std::optional<Bytes> unsealed(ByteView text) {
    const ByteView lines = text.substr(0, text.rfind("crc32c "));
    return sealed(lines) == text ? std::optional(Bytes(lines)) : std::nullopt;
}

std::optional<Uuid> readTopicId(FileSystem& files, const TopicPartition& partition) {
    const Bytes text = contentsOf(files, pathIn(partition, topicIdFileName));
    if (!text.starts_with(topicIdPrefix)) {
        return std::nullopt;
    }
    return Uuid::parse(trim(ByteView(text).substr(topicIdPrefix.size())));
}

Bytes formatTopicId(Uuid id) {
    return fmt::format("{}{}", topicIdPrefix, id.toString());
}

PartitionOffsets readHighWatermarks(FileSystem& files) {
    const auto checked = unsealed(contentsOf(files, sealedHighWatermarkCheckpoint));
    return parseOffsetCheckpoint(checked ? *checked : contentsOf(files, highWatermarkCheckpoint));
}

PartitionOffsets parseOffsetCheckpoint(ByteView text) {
    PartitionOffsets offsets;
    for (const std::string& line : parseCheckpoint(text).value_or(std::vector<std::string>())) {
        const auto words = split(line, " ");
        if (words.size() != 3) {
            return {};
        }
        const auto partition = partitionFrom(words[0], words[1]);
        const auto offset = parseInteger(words[2]);
        if (!partition || !offset) {
            return {};
        }
        offsets[*partition] = Offset{*offset};
    }
    return offsets;
}

Bytes formatOffsetCheckpoint(const PartitionOffsets& offsets) {
    std::vector<std::string> lines;
    for (const auto& [partition, offset] : offsets) {
        lines.push_back(fmt::format("{} {} {}", partition.topic, partition.partition, raw(offset)));
    }
    return formatCheckpoint(lines);
}

Bytes formatCheckpoint(const std::vector<std::string>& lines) {
    return fmt::format("0\n{}\n{}{}", lines.size(), fmt::join(lines, "\n"), lines.empty() ? "" : "\n");
}

std::optional<std::vector<std::string>> parseCheckpoint(ByteView text) {
    const auto lines = split(text, "\n");
    if (!text.ends_with('\n') || lines.size() < 2 || lines[0] != "0" ||
        parseInteger(lines[1]) != std::ssize(lines) - 2) {
        return std::nullopt;
    }
    return std::vector<std::string>(lines.begin() + 2, lines.end());
}

} // namespace vitrine::log
