#pragma once

#include "core/base/bytes.h"
#include <optional>
#include <vector>

// How bytes stand in text. Only this folder includes it.

namespace vitrine::record_files {

/// UTF-8, without a zero byte.
bool isText(ByteView bytes);

std::string toBase64(ByteView bytes);
std::optional<Bytes> fromBase64(const std::string& text);

/// Before CSV's own quoting. `fromCell` undoes `toCell`.
std::string toCell(ByteView bytes);
std::optional<Bytes> fromCell(const std::string& cell);

struct CsvRow {
    int64_t line = 0;
    /// One that is empty and has no quotes is nothing.
    std::vector<std::optional<std::string>> cells;
};

/// With the separator that its first row has most of. Blank rows are left out. Throws `BadFile`.
std::vector<CsvRow> splitCsv(std::string_view text);

} // namespace vitrine::record_files
