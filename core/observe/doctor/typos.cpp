#include "core/observe/doctor/typos.h"

#include "core/base/text.h"

#include <algorithm>
#include <cstdlib>

namespace vitrine::doctor {

namespace {

constexpr std::string_view separators = "._-";
/// Shorter names are alike by chance.
constexpr size_t shortestName = 5;

std::string plainName(std::string_view name) {
    std::string plain;
    for (const char each : name) {
        if (!separators.contains(each)) {
            plain += each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
        }
    }
    return plain;
}

/// Without the start and the end that they share.
std::pair<std::string_view, std::string_view> differenceOf(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty() && one.front() == other.front()) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    return {one, other};
}

/// Its words of one letter, and its capitals within a word, as in `topicA`.
std::string labelsIn(std::string_view name) {
    std::string labels;
    for (const std::string_view word : split(name, separators)) {
        const bool isLabel =
            word.size() == 1 || (word.back() >= 'A' && word.back() <= 'Z' && word[word.size() - 2] >= 'a');
        labels += isLabel ? word.substr(word.size() - 1) : "";
    }
    return labels;
}

} // namespace

bool isTypoOf(std::string_view name, std::string_view other) {
    const auto lengthOf = [](std::string_view text) {
        return std::ranges::count_if(text, [](char each) { return !separators.contains(each); });
    };
    // A slip changes the length by one at most, and cannot be at both ends. That rules out most pairs without
    // a copy.
    const auto differ = [](char one, char two) { return (one | ' ') != (two | ' '); };
    if (name.empty() || other.empty() ||
        (differ(name.front(), other.front()) && differ(name.back(), other.back())) ||
        std::abs(lengthOf(name) - lengthOf(other)) > 1) {
        return false;
    }
    const std::string plain = plainName(name);
    const std::string otherPlain = plainName(other);
    if (plain == otherPlain) {
        return name != other;
    }
    const auto [mine, theirs] = differenceOf(plain, otherPlain);
    const bool isSwap =
        mine.size() == 2 && theirs.size() == 2 && mine[0] == theirs[1] && mine[1] == theirs[0];
    const auto hasDigit = [](std::string_view text) { return text.find_first_of("0123456789") != text.npos; };
    return (isSwap || std::max(mine.size(), theirs.size()) == 1) &&
           std::max(plain.size(), otherPlain.size()) >= shortestName && !hasDigit(mine) &&
           !hasDigit(theirs) && labelsIn(name) == labelsIn(other);
}

} // namespace vitrine::doctor
