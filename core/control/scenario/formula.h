#pragma once

#include "core/control/scenario/figures.h"
#include <set>

namespace vitrine::scenario {

using Names = std::set<std::string, std::less<>>;

/// Figures, names and numbers, with arithmetic and comparisons between them. What is true is 1.
/// Working it out may throw `Absent`.
using Formula = std::function<int64_t(Facts&)>;

/// `text` stands in `where`, and may use `names`.
Formula parseFormula(std::string_view text, const Tree& where, const Names& names);

enum class Unit : uint8_t { Count, Duration, Bytes };

/// A figure in a sentence or a table: `FORMULA [as duration|bytes]`.
struct Quantity {
    Formula formula;
    Unit unit = Unit::Count;

    static Quantity parse(std::string_view text, const Tree& where, const Names& names);
};

using Operands = std::vector<std::pair<std::string, Formula>>;

/// The figures and names in a formula, each once, as they were written.
Operands operandsOf(std::string_view text, const Tree& where, const Names& names);

/// `250ms`, `1.5s`, `2min` or `1h`.
std::optional<Duration> parseLength(std::string_view text);

} // namespace vitrine::scenario
