#include "core/control/record_files/cells.h"

#include "core/base/json_tree.h"
#include "core/base/text.h"
#include <algorithm>
#include <yaml-cpp/binary.h>

namespace vitrine::record_files {

namespace {

constexpr std::string_view base64Mark = "base64:";

/// What a spreadsheet would run, or what `fromCell` would take for something else.
bool needsApostrophe(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    const auto starts = [start = trim(text)](std::string_view sign) { return start.starts_with(sign); };
    return text.starts_with('\t') || text.starts_with('\r') || text.starts_with(base64Mark) ||
           std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"}, starts);
}

} // namespace

bool isText(ByteView bytes) {
    return !bytes.contains('\0') && isUtf8(bytes);
}

std::string toBase64(ByteView bytes) {
    return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::optional<Bytes> fromBase64(const std::string& text) {
    // The decoder takes anything, and indexes a table with each byte.
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        return std::nullopt;
    }
    const std::vector<unsigned char> decoded = YAML::DecodeBase64(text);
    Bytes bytes(decoded.begin(), decoded.end());
    return toBase64(bytes) == text ? std::optional(std::move(bytes)) : std::nullopt;
}

std::string toCell(ByteView bytes) {
    return isText(bytes) ? (needsApostrophe(bytes) ? "'" : "") + std::string(bytes)
                         : std::string(base64Mark) + toBase64(bytes);
}

std::string quotedCell(const std::optional<Bytes>& bytes) {
    std::string cell;
    for (const char byte : bytes ? toCell(*bytes) : "") {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return bytes ? '"' + cell + '"' : "";
}

std::optional<Bytes> fromCell(const std::string& cell) {
    return cell.starts_with(base64Mark)
               ? fromBase64(cell.substr(base64Mark.size()))
               : cell.substr(cell.starts_with('\'') && needsApostrophe(cell) ? 1 : 0);
}

} // namespace vitrine::record_files
