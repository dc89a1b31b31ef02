#include "core/kafka/metadata/age_records.h"

#include "core/base/byte_io.h"
#include "core/base/text.h"
#include "core/kafka/metadata/config.h"

#include <fmt/format.h>

namespace vitrine::metadata {
namespace {

constexpr std::string_view marksPrefix = "vitrine.age.marks.";

/// The numbers in `text`, which must be a multiple of `each`, and not none.
std::vector<int64_t> ageNumbersIn(std::string_view text, size_t each) {
    const auto words = split(text, ":,");
    std::vector<int64_t> numbers;
    for (const std::string_view word : words) {
        if (const auto number = parseInteger(word); number && *number >= 0) {
            numbers.push_back(*number);
        }
    }
    if (numbers.empty() || numbers.size() != words.size() || numbers.size() % each != 0) {
        throw DecodeError("the metadata log has an age that cannot be read");
    }
    return numbers;
}

} // namespace

protocol::ConfigRecord lastAgeRecord(int64_t id) {
    return {raw(ConfigResource::Age), "", "vitrine.age.last", std::to_string(id)};
}

protocol::ConfigRecord ageMarksRecord(const TopicPartition& partition, const AgeMarks& marks) {
    std::string text;
    for (const AgeMark& mark : marks) {
        text += fmt::format("{}{}:{}:{}:{}", text.empty() ? "" : ",", raw(mark.epoch), raw(mark.offset),
                            mark.time, mark.ms);
    }
    return {raw(ConfigResource::Age), partition.topic, fmt::format("{}{}", marksPrefix, partition.partition),
            text};
}

int64_t lastAgeIn(const protocol::ConfigRecord& record) {
    return ageNumbersIn(record.value.value_or(""), 1).front();
}

std::pair<int32_t, AgeMarks> ageMarksIn(const protocol::ConfigRecord& record) {
    const std::string index =
        record.name.starts_with(marksPrefix) ? record.name.substr(marksPrefix.size()) : "";
    const auto numbers = ageNumbersIn(record.value.value_or(""), 4);
    AgeMarks marks;
    for (size_t at = 0; at < numbers.size(); at += 4) {
        marks.push_back({LeaderEpoch{static_cast<int32_t>(numbers[at])}, Offset{numbers[at + 1]},
                         numbers[at + 2], numbers[at + 3]});
    }
    return {static_cast<int32_t>(ageNumbersIn(index, 1).front()), std::move(marks)};
}

int64_t agedSince(const AgeMarks& marks, Timestamp time) {
    int64_t ms = 0;
    for (const AgeMark& mark : marks) {
        ms += time <= mark.time ? mark.ms : 0;
    }
    return ms;
}

} // namespace vitrine::metadata
