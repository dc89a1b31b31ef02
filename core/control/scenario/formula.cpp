#include "core/control/scenario/formula.h"

#include "core/base/text.h"
#include "core/observe/doctor/codes.h"
#include <fmt/format.h>

// The grammar. White space separates words, and a `quoted run` is one word.
//
//     quantity = formula ["as" ("duration" | "bytes")]
//     formula  = operand {SIGN operand}
//     operand  = NUMBER | LENGTH | NAME | FIGURE ["of" SUBJECT] ["on" operand] ["with" TEXT]
//
// What is in capitals may be several words, and ends at the next sign or keyword. But a NAME from `let` is
// known, so it may hold signs and keywords: the longest that fits is taken.

namespace vitrine::scenario {

namespace {

struct Operation {
    std::string_view sign;
    /// A higher rank binds more tightly.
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

constexpr auto operations = std::to_array<Operation>({{"or", 0, testing<std::logical_or<>>},
                                                      {"and", 1, testing<std::logical_and<>>},
                                                      {"==", 2, testing<std::equal_to<>>},
                                                      {"!=", 2, testing<std::not_equal_to<>>},
                                                      {"<", 2, testing<std::less<>>},
                                                      {"<=", 2, testing<std::less_equal<>>},
                                                      {">", 2, testing<std::greater<>>},
                                                      {">=", 2, testing<std::greater_equal<>>},
                                                      {"+", 3, wrapping<std::plus<>>},
                                                      {"-", 3, wrapping<std::minus<>>},
                                                      {"*", 4, wrapping<std::multiplies<>>},
                                                      {"/", 4, divide}});

constexpr std::string_view spacingAdvice = "Put spaces around signs, and compare with ' == '.";

/// Each word points into `text`.
Words wordsOf(std::string_view text, const Tree& where) {
    constexpr size_t longest = 1000;
    if (text.size() > longest) {
        where.reject(fmt::format("A formula has at most {} characters. Name its parts with 'let'.", longest));
    }
    Words words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        const size_t quoteEnd = text.starts_with('`') ? text.find('`', 1) : 0;
        if (quoteEnd == std::string_view::npos) {
            where.reject("A '`' is never closed. Put another after the name or the text.");
        }
        words.push_back(text.substr(0, text.find_first_of(" \t\r\n", quoteEnd)));
    }
    return words;
}

std::string unquoted(std::string_view text) {
    const bool isQuoted = text.starts_with('`') && text.find('`', 1) == text.size() - 1;
    return std::string(isQuoted ? text.substr(1, text.size() - 2) : text);
}

class FormulaParser {
public:
    FormulaParser(std::string_view text, const Tree& where, const Names& names)
        : words_(wordsOf(text, where)), where_(where), names_(names) {}

    /// What `formula` has met.
    Operands operands;

    Quantity quantity() {
        for (const auto& [name, unit] : {std::pair("duration", Unit::Duration), {"bytes", Unit::Bytes}}) {
            if (words_.size() > 2 && words_.back() == name && words_.end()[-2] == "as") {
                words_.resize(words_.size() - 2);
                return {formula(), unit};
            }
        }
        return {formula()};
    }

    /// Stops at a sign below `lowestRank`. Equal ranks are worked out from the left.
    Formula formula(int lowestRank = 0) {
        const size_t start = at_;
        Formula left = operand();
        if (const std::string text(textOf(start, at_));
            !numberIn(text) && std::ranges::count(operands, text, &Operands::value_type::first) == 0) {
            operands.emplace_back(text, left);
        }
        for (const Operation* sign = signAt(at_); sign != nullptr && sign->rank >= lowestRank;
             sign = signAt(at_)) {
            ++at_;
            left = [sign, first = std::move(left), second = formula(sign->rank + 1)](Facts& facts) {
                return sign->apply(first(facts), second(facts));
            };
        }
        return left;
    }

private:
    static std::optional<int64_t> numberIn(std::string_view text) {
        const auto length = parseLength(text);
        return length ? toMilliseconds(*length) : parseInteger(text);
    }

    /// The last word is never a sign or a keyword, since those need something after them.
    bool isAt(size_t index, std::string_view word) const {
        return index + 1 < words_.size() && words_[index] == word;
    }

    const Operation* signAt(size_t index) const {
        const auto* found =
            std::ranges::find_if(operations, [&](const Operation& each) { return isAt(index, each.sign); });
        return found != operations.end() ? found : nullptr;
    }

    bool endsOperand(size_t index) const { return index == words_.size() || signAt(index) != nullptr; }

    /// As it was written, with its spaces.
    std::string_view textOf(size_t first, size_t end) const {
        return {words_[first].begin(), words_[end - 1].end()};
    }

    /// The words up to the next sign, or one of `keywords`.
    std::string_view take(const Words& keywords = {}) {
        const size_t start = at_;
        while (!endsOperand(at_) &&
               std::ranges::none_of(keywords, [this](auto word) { return isAt(at_, word); })) {
            ++at_;
        }
        if (at_ == start) {
            where_.reject(
                words_.empty()
                    ? "The formula is empty."
                    : fmt::format(
                          "Something is missing before '{0}'. If that is a name or a text, write `{0}`.",
                          words_[at_]));
        }
        return textOf(start, at_);
    }

    Formula operand() {
        const size_t start = at_;
        for (at_ = words_.size(); at_ > start; --at_) {
            if (const std::string name = unquoted(textOf(start, at_));
                endsOperand(at_) && names_.contains(name) && !numberIn(name)) {
                return [name](Facts& facts) {
                    return facts.names.contains(name)
                               ? facts.names.at(name)
                               : throw Absent("'" + name + "' has no value in this run.");
                };
            }
        }
        if (const auto number = numberIn(take())) {
            return [value = *number](Facts&) { return value; };
        }
        at_ = start;
        return figure(figureNamed(take({"of", "on", "with"})));
    }

    const Figure& figureNamed(std::string_view name) const {
        const auto found = std::ranges::find(figures(), name, &Figure::name);
        if (found == figures().end()) {
            Words known(names_.begin(), names_.end());
            std::ranges::transform(figures(), std::back_inserter(known), &Figure::name);
            const bool hasSign = name.find_first_of("=<>+*/") != std::string_view::npos;
            where_.reject(fmt::format("'{}' is no number, figure or name. {}", name,
                                      hasSign ? std::string(spacingAdvice) : suggestionFor(name, known)));
        }
        return *found;
    }

    Formula figure(const Figure& kind) {
        using Takes = Figure::Takes;
        const auto skip = [&](std::string_view keyword, bool isAllowed) {
            const bool found = isAt(at_, keyword);
            if (found && !isAllowed) {
                where_.reject(fmt::format("'{}' takes no '{}'. Remove that.", kind.name, keyword));
            }
            at_ += found ? 1 : 0;
            return found;
        };
        const std::string_view subject = skip("of", kind.takes != Takes::Nothing) ? take({"on", "with"}) : "";
        if (subject.empty() && kind.takes > Takes::MaybeSubject) {
            where_.reject(fmt::format("'{0}' needs a subject. Write '{0} of NAME'.", kind.name));
        }
        if (!subject.starts_with('`') && subject.find_first_of("=<>") != std::string_view::npos) {
            where_.reject(std::string(spacingAdvice));
        }
        if (kind.takes == Takes::EventKind) {
            Tree{Tree::Kind::Text, unquoted(subject), {}, "events of", where_.line}.choice(eventKinds());
        }
        if (kind.takes == Takes::FindingCode) {
            Tree{Tree::Kind::Text, unquoted(subject), {}, "findings of", where_.line}.choice(
                {doctor::codes.begin(), doctor::codes.end()});
        }
        const Formula node = skip("on", kind.takes == Takes::SubjectOnNode) ? operand() : nullptr;
        const std::string text =
            skip("with", kind.takes == Takes::SubjectWithText || kind.takes == Takes::FindingCode)
                ? unquoted(take())
                : "";
        return [&kind, name = unquoted(subject), node, text](Facts& facts) {
            return kind.measure(
                {facts, name, node ? std::optional(static_cast<NodeId>(node(facts))) : std::nullopt, text});
        };
    }

    Words words_;
    size_t at_ = 0;
    const Tree& where_;
    const Names& names_;
};

} // namespace

Formula parseFormula(std::string_view text, const Tree& where, const Names& names) {
    return FormulaParser(text, where, names).formula();
}

Quantity Quantity::parse(std::string_view text, const Tree& where, const Names& names) {
    return FormulaParser(text, where, names).quantity();
}

Operands operandsOf(std::string_view text, const Tree& where, const Names& names) {
    FormulaParser parser(text, where, names);
    parser.formula();
    return std::move(parser.operands);
}

std::optional<Duration> parseLength(std::string_view text) {
    for (const auto& [suffix, unit] : {std::pair<std::string_view, Duration>("ms", 1ms),
                                       {"s", 1s},
                                       {"min", 1min},
                                       {"h", 1h},
                                       {"d", 24h}}) {
        const std::string_view number = trim(text.substr(0, text.size() - suffix.size()));
        const size_t point = std::min(number.find('.'), number.size());
        const std::string fraction =
            std::string(number.substr(std::min(point + 1, number.size()))) + "000000";
        const auto units = parseInteger(number.substr(0, point));
        const auto millionths = parseInteger(fraction.substr(0, 6));
        if (text.ends_with(suffix) && units && millionths && !text.contains('-') && *units < 100'000'000) {
            return (*units * unit) + (*millionths * unit / 1'000'000);
        }
    }
    return std::nullopt;
}

} // namespace vitrine::scenario
