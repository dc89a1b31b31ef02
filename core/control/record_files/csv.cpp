#include "core/control/record_files/csv.h"

#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/control/record_files/record_files.h"
#include <algorithm>
#include <csv.h>
#include <ranges>

namespace vitrine::record_files {

namespace {

using cluster::phrase;

/// How many rows the separator and the row of names are chosen by.
constexpr size_t sampledRows = 30;

bool isFilled(const std::optional<std::string>& cell) {
    return cell && !trim(*cell).empty();
}

class CsvSplitter {
public:
    /// `isSpaced` if a space after the separator is part of it.
    explicit CsvSplitter(char separator, bool isSpaced = false) : separator_(separator), isSpaced_(isSpaced) {
        csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char) { return 0; });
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
            if (!feed(text.substr(0, length))) {
                return row_.line;
            }
            text.remove_prefix(length);
        }
        return csv_fini(&parser_, onCell, onRow, this) == 0 ? 0 : row_.line;
    }

private:
    /// Spaces belong to a cell, except around its quotes.
    bool feed(std::string_view line) {
        for (bool followsQuote = false; !line.empty(); followsQuote = true) {
            const size_t quote = std::min(line.find('"'), line.size());
            std::string_view run = line.substr(0, quote);
            if (const size_t first = run.find_first_not_of(' '); !isQuoted_ && followsQuote) {
                run.remove_prefix(first < run.size() || quote == line.size() ? std::min(first, run.size())
                                                                             : 0);
            }
            if (!isQuoted_ && quote < line.size() &&
                (!followsQuote || !trim(run).empty() || run.contains('\t'))) {
                run = run.substr(0, run.find_last_not_of(' ') + 1);
            }
            for (size_t gap = 0;
                 isSpaced_ && !isQuoted_ && (gap = run.find(std::string{separator_, ' '})) < run.size();
                 run.remove_prefix(gap + 2)) {
                if (!pass(run.substr(0, gap + 1))) {
                    return false;
                }
            }
            if (!pass(run) || !pass(line.substr(quote, 1))) {
                return false;
            }
            isQuoted_ ^= quote < line.size();
            line.remove_prefix(std::min(quote + 1, line.size()));
        }
        return true;
    }

    bool pass(std::string_view piece) {
        return csv_parse(&parser_, piece.data(), piece.size(), onCell, onRow, this) == piece.size();
    }

    static void onCell(void* bytes, size_t size, void* self) {
        static_cast<CsvSplitter*>(self)->row_.cells.push_back(
            bytes != nullptr ? std::optional(std::string(static_cast<char*>(bytes), size)) : std::nullopt);
    }

    static void onRow(int /*terminator*/, void* self) {
        auto& splitter = *static_cast<CsvSplitter*>(self);
        if (CsvRow row = std::exchange(splitter.row_, {}); std::ranges::any_of(row.cells, isFilled)) {
            splitter.rows.push_back(std::move(row));
        }
    }

    csv_parser parser_{};
    CsvRow row_;
    char separator_;
    bool isSpaced_;
    bool isQuoted_ = false;
};

/// Up to its last cell that is filled.
size_t widthOf(const CsvRow& row) {
    return static_cast<size_t>(row.cells.rend() -
                               std::find_if(row.cells.rbegin(), row.cells.rend(), isFilled));
}

/// Unlike numbers, JSON, or the halves of `Silva, Ana`.
bool holdsNames(const CsvRow& row) {
    return std::ranges::all_of(row.cells | std::views::take(widthOf(row)), [](const auto& cell) {
        return isFilled(cell) && !std::string_view(" 0123456789+-[{").contains(cell->front());
    });
}

/// Rows above it are a title: each is one cell, or a blank line sets them off.
size_t placeOfNames(std::span<const CsvRow> rows, std::string_view keyField) {
    size_t widest = 0;
    bool areSingle = true;
    for (size_t index = 0; index + 1 < std::min(rows.size(), sampledRows); ++index) {
        const CsvRow& row = rows[index];
        if (index > 0 && widthOf(row) > widest && holdsNames(row) &&
            rows[index + 1].cells.size() >= widthOf(row) &&
            (areSingle || row.line > rows[index - 1].line + 1)) {
            return index;
        }
        const std::string first = lowerCase(trim(row.cells.front().value_or("")));
        if (!first.empty() && (first == "value" || first == lowerCase(keyField))) {
            break;
        }
        widest = std::max(widest, widthOf(row));
        areSingle &= std::ranges::count_if(row.cells, isFilled) == 1;
    }
    return 0;
}

/// Whether its first row is typed as `id, name, city` is.
bool isSpaced(std::string_view text, char separator) {
    CsvSplitter trial(separator);
    trial.split(text, 2);
    return trial.rows.size() == 2 && trial.rows[0].cells.size() > 1 &&
           trial.rows[0].cells.size() == trial.rows[1].cells.size() &&
           std::ranges::all_of(trial.rows[0].cells | std::views::drop(1),
                               [](const auto& cell) { return cell.value_or("").starts_with(' '); });
}

} // namespace

std::vector<CsvRow> splitCsv(std::string_view text, std::string_view keyField) {
    const auto fitnessOf = [&](char separator) {
        CsvSplitter trial(separator);
        const bool isSound = trial.split(text, sampledRows) == 0;
        const size_t place = placeOfNames(trial.rows, keyField);
        const size_t width = trial.rows.empty() ? 0 : widthOf(trial.rows[place]);
        const bool isTable =
            isSound && width > 1 &&
            std::ranges::all_of(trial.rows | std::views::drop(place), [&](const CsvRow& row) {
                return row.cells.size() >= width && widthOf(row) <= width;
            });
        return std::tuple(isTable, isTable && place == 0, width);
    };
    // Excel's own way to name the separator.
    const bool isNamed = text.starts_with("sep=") && text.size() > 4;
    if (isNamed && static_cast<unsigned char>(text[4]) > 0x7f) {
        throw BadFile(1, phrase("Events", "The separator must be an ASCII character, such as ; or |."));
    }
    const char separator = isNamed ? text[4] : std::ranges::max({',', ';', '\t'}, {}, fitnessOf);
    text.remove_prefix(isNamed ? 5 : 0);
    CsvSplitter splitter(separator, isSpaced(text, separator));
    if (const int64_t line = splitter.split(text, SIZE_MAX)) {
        throw BadFile(line, phrase("Events", "A quote is not closed, or stands inside a cell. Put the whole "
                                             "cell in quotes, and write each quote inside it twice."));
    }
    splitter.rows.erase(splitter.rows.begin(), splitter.rows.begin() + static_cast<ptrdiff_t>(placeOfNames(
                                                                           splitter.rows, keyField)));
    return std::move(splitter.rows);
}

} // namespace vitrine::record_files
