#pragma once

#include "core/base/bytes.h"
#include <optional>

// How bytes stand in text.

namespace vitrine::record_files {

/// UTF-8, without a zero byte.
bool isText(ByteView bytes);

std::string toBase64(ByteView bytes);
std::optional<Bytes> fromBase64(const std::string& text);

/// Before CSV's own quoting. `fromCell` undoes `toCell`.
std::string toCell(ByteView bytes);
std::optional<Bytes> fromCell(const std::string& cell);
/// `toCell`, in quotes. Null is an empty cell.
std::string quotedCell(const std::optional<Bytes>& bytes);

} // namespace vitrine::record_files
