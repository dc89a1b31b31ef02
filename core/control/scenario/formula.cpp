#include "core/control/scenario/formula.h"

#include "core/base/text.h"
#include <fmt/format.h>

namespace vitrine::scenario {

namespace {

struct Operation {
    std::string_view sign;
    /// The lowest binds last.
    int rank;
    int64_t (*apply)(int64_t, int64_t);
};

template <typename Apply>
int64_t wrapping(int64_t left, int64_t right) {
    return static_cast<int64_t>(Apply()(static_cast<uint64_t>(left), static_cast<uint64_t>(right)));
}

template <typename Test>
int64_t testing(int64_t left, int64_t right) {
    return Test()(left, right) ? 1 : 0;
}

int64_t divide(int64_t left, int64_t right) {
    return right > 0 ? left / right : throw Absent(fmt::format("Nothing can be divided by {}.", right));
}

constexpr auto operations = std::to_array<Operation>({{" or ", 0, testing<std::logical_or<>>},
                                                      {" and ", 1, testing<std::logical_and<>>},
                                                      {" == ", 2, testing<std::equal_to<>>},
                                                      {" != ", 2, testing<std::not_equal_to<>>},
                                                      {" < ", 2, testing<std::less<>>},
                                                      {" <= ", 2, testing<std::less_equal<>>},
                                                      {" > ", 2, testing<std::greater<>>},
                                                      {" >= ", 2, testing<std::greater_equal<>>},
                                                      {" + ", 3, wrapping<std::plus<>>},
                                                      {" - ", 3, wrapping<std::minus<>>},
                                                      {" * ", 4, wrapping<std::multiplies<>>},
                                                      {" / ", 4, divide}});

/// Cuts `word`, and all after it, off `text`, and returns the latter.
std::optional<std::string> takeAfter(std::string_view& text, std::string_view word) {
    const size_t at = text.find(word);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    return std::string(trim(std::exchange(text, trim(text.substr(0, at))).substr(at + word.size())));
}

Formula parseFigure(std::string_view text, const Tree& where, const Names& names) {
    using Takes = Figure::Takes;
    const auto filter = takeAfter(text, " with ");
    const auto node = takeAfter(text, " on ");
    const auto subject = takeAfter(text, " of ");
    const auto figure = std::ranges::find(figures(), text, &Figure::name);
    if (figure == figures().end()) {
        Words known(names.begin(), names.end());
        std::ranges::transform(figures(), std::back_inserter(known), &Figure::name);
        where.reject(fmt::format("'{}' is no number, figure or name. {}", text,
                                 text.find_first_of("=<>+*/") != std::string_view::npos
                                     ? "Put spaces around signs, and compare with ' == '."
                                     : suggestionFor(text, known)));
    }
    if (!subject && figure->takes > Takes::MaybeSubject) {
        where.reject(fmt::format("'{0}' needs a subject. Write '{0} of NAME'.", text));
    }
    if ((subject && figure->takes == Takes::Nothing) || (node && figure->takes != Takes::SubjectOnNode) ||
        (filter && figure->takes != Takes::SubjectWithText)) {
        where.reject(fmt::format("'{}' takes no '{}'. Remove that.", text,
                                 filter ? "with"
                                 : node ? "on"
                                        : "of"));
    }
    if (subject && subject->find_first_of("=<>") != std::string::npos) {
        where.reject("Put spaces around signs, and compare with ' == '.");
    }
    if (figure->takes == Takes::EventKind) {
        Tree{Tree::Kind::Text, subject.value_or(""), {}, "events of", where.line}.choice(eventKinds());
    }
    const Formula onNode = node ? parseFormula(*node, where, names) : nullptr;
    return [=](Facts& facts) {
        return figure->measure({facts, subject.value_or(""),
                                onNode ? std::optional(static_cast<NodeId>(onNode(facts))) : std::nullopt,
                                filter.value_or("")});
    };
}

} // namespace

std::optional<Duration> parseLength(std::string_view text) {
    for (const auto& [suffix, unit] :
         {std::pair<std::string_view, Duration>("ms", 1ms), {"s", 1s}, {"min", 1min}, {"h", 1h}}) {
        std::string_view whole = trim(text.substr(0, text.size() - suffix.size()));
        const std::string fraction = takeAfter(whole, ".").value_or("") + "000000";
        const auto units = parseInteger(whole);
        const auto millionths = parseInteger(fraction.substr(0, 6));
        if (text.ends_with(suffix) && units && millionths && !text.contains('-') && *units < 100'000'000) {
            return (*units * unit) + (*millionths * unit / 1'000'000);
        }
    }
    return std::nullopt;
}

std::vector<std::string> operandsOf(std::string_view text) {
    for (const Operation& operation : operations) {
        if (const auto right = takeAfter(text, operation.sign)) {
            std::vector<std::string> all = operandsOf(text);
            std::ranges::copy_if(operandsOf(*right), std::back_inserter(all),
                                 [&](const std::string& each) { return std::ranges::count(all, each) == 0; });
            return all;
        }
    }
    return parseInteger(text) || parseLength(text) ? std::vector<std::string>()
                                                   : std::vector{std::string(text)};
}

Formula parseFormula(std::string_view text, const Tree& where, const Names& names) {
    constexpr size_t longest = 1000;
    if (text.size() > longest) {
        where.reject(fmt::format("A formula has at most {} characters. Name its parts with 'let'.", longest));
    }
    text = trim(text);
    const Operation* last = nullptr;
    for (const Operation& each : operations) {
        if (text.contains(each.sign) &&
            (last == nullptr ||
             (each.rank == last->rank && text.rfind(each.sign) > text.rfind(last->sign)))) {
            last = &each;
        }
    }
    if (last != nullptr) {
        const size_t at = text.rfind(last->sign);
        return [last, left = parseFormula(text.substr(0, at), where, names),
                right = parseFormula(text.substr(at + last->sign.size()), where, names)](Facts& facts) {
            return last->apply(left(facts), right(facts));
        };
    }
    if (const auto length = parseLength(text); length || parseInteger(text)) {
        return [number = length ? toMilliseconds(*length) : parseInteger(text).value_or(0)](Facts&) {
            return number;
        };
    }
    if (names.contains(text)) {
        return [name = std::string(text)](Facts& facts) {
            return facts.names.contains(name) ? facts.names.at(name)
                                              : throw Absent("'" + name + "' has no value in this run.");
        };
    }
    return parseFigure(text, where, names);
}

} // namespace vitrine::scenario
