#include "core/record_files/cells.h"

#include "core/base/text.h"
#include "core/record_files/record_files.h"
#include <algorithm>
#include <csv.h>
#include <nlohmann/json.hpp>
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

class CsvSplitter {
public:
    explicit CsvSplitter(char separator) {
        csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    }
    CsvSplitter(const CsvSplitter&) = delete;
    CsvSplitter& operator=(const CsvSplitter&) = delete;
    ~CsvSplitter() { csv_free(&parser_); }

    std::vector<CsvRow> rows;

    /// The line of the row whose quotes are wrong, or 0. It is fed by the line, to count them.
    int64_t split(std::string_view text, size_t mostRows) {
        for (int64_t line = 1; !text.empty() && rows.size() < mostRows; ++line) {
            const size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
            const size_t length = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
            row_.line = row_.line == 0 && !trim(text.substr(0, length)).empty() ? line : row_.line;
            if (csv_parse(&parser_, text.data(), length, onCell, onRow, this) != length) {
                return row_.line;
            }
            text.remove_prefix(length);
        }
        return csv_fini(&parser_, onCell, onRow, this) == 0 ? 0 : row_.line;
    }

private:
    static void onCell(void* bytes, size_t size, void* self) {
        static_cast<CsvSplitter*>(self)->row_.cells.push_back(
            bytes != nullptr ? std::optional(std::string(static_cast<char*>(bytes), size)) : std::nullopt);
    }

    static void onRow(int /*terminator*/, void* self) {
        auto& splitter = *static_cast<CsvSplitter*>(self);
        if (CsvRow row = std::exchange(splitter.row_, {});
            std::ranges::any_of(row.cells, [](const auto& cell) { return !cell.value_or("").empty(); })) {
            splitter.rows.push_back(std::move(row));
        }
    }

    csv_parser parser_{};
    CsvRow row_;
};

} // namespace

bool isText(ByteView bytes) try {
    return !bytes.contains('\0') && !nlohmann::json(bytes).dump().empty();
} catch (const nlohmann::json::type_error&) {
    return false;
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

std::optional<Bytes> fromCell(const std::string& cell) {
    return cell.starts_with(base64Mark)
               ? fromBase64(cell.substr(base64Mark.size()))
               : cell.substr(cell.starts_with('\'') && needsApostrophe(cell) ? 1 : 0);
}

std::vector<CsvRow> splitCsv(std::string_view text) {
    const auto columnsWith = [&](char separator) {
        CsvSplitter trial(separator);
        trial.split(text, 1);
        return trial.rows.empty() ? 0 : trial.rows.front().cells.size();
    };
    // Excel's own way to name the separator.
    const bool isNamed = text.starts_with("sep=") && text.size() > 4;
    if (isNamed && static_cast<unsigned char>(text[4]) > 0x7f) {
        throw BadFile(
            1, {VITRINE_PHRASE("Events", "The separator must be an ASCII character, such as ; or |.")});
    }
    CsvSplitter splitter(isNamed ? text[4] : std::ranges::max({',', ';', '\t'}, {}, columnsWith));
    if (const int64_t line = splitter.split(text.substr(isNamed ? 5 : 0), SIZE_MAX)) {
        throw BadFile(line, {VITRINE_PHRASE("Events", "A quote is not closed, or stands inside a cell. Put "
                                                      "the whole cell in quotes, and double those in it.")});
    }
    return std::move(splitter.rows);
}

} // namespace vitrine::record_files
