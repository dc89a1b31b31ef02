#pragma once

#include <optional>
#include <string>
#include <vector>

// From a CSV file to its rows. Only this folder includes it.

namespace vitrine::record_files {

struct CsvRow {
    int64_t line = 0;
    /// One that is empty and has no quotes is nothing.
    std::vector<std::optional<std::string>> cells;
};

/// From the row of names on, with the separator that makes a table of it. Blank rows are left out.
/// A row that holds just `value` or `keyField` is no title. Throws `BadFile`.
std::vector<CsvRow> splitCsv(std::string_view text, std::string_view keyField);

} // namespace vitrine::record_files
