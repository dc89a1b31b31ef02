#include "core/base/json_text.h"
#include "core/base/text.h"
#include "core/base/time_text.h"
#include "core/record_files/cells.h"
#include "core/record_files/record_files.h"
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace vitrine::record_files {

namespace {

using cluster::actions::SendRecord;
using Item = nlohmann::ordered_json;

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower;
}

/// Whether these are the fields of a whole record, rather than of a value that merely has a `value`.
bool describesRecord(const std::set<std::string>& names) {
    static const std::set<std::string> known{"topic",   "partition",  "offset", "timestamp",
                                             "key",     "key_base64", "value",  "value_base64",
                                             "headers", "aborted"};
    const auto has = [&](const std::string& name) {
        return names.contains(name) || names.contains(name + "_base64");
    };
    return has("value") && std::ranges::includes(known, names) &&
           (names.size() == 1 || has("key") || has("headers") || has("offset"));
}

class Importer {
public:
    explicit Importer(const ReadOptions& options) : options_(options) {}

    Records records;

    /// Those that are not blank.
    void forEachLine(std::string_view text, const std::function<void(std::string_view)>& take) {
        for (line_ = 1; !text.empty(); ++line_) {
            const size_t end = std::min(text.find_first_of("\r\n"), text.size());
            if (!trim(text.substr(0, end)).empty()) {
                take(text.substr(0, end));
            }
            text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        }
    }

    void checkEncoding(std::string_view text) {
        forEachLine(text, [this](std::string_view line) {
            if (!isText(line)) {
                reject(VITRINE_PHRASE("Events",
                                      "This is not UTF-8 text. Save the file as UTF-8, and try again."));
            }
        });
    }

    void readLines(std::string_view text) {
        forEachLine(text, [this](std::string_view line) {
            add({.key = options_.keyField.empty() ? std::nullopt : std::optional(keyIn(parsed(line))),
                 .value = Bytes(line)});
        });
    }

    void readJson(std::string_view text) {
        const std::string_view first = trim(trim(text).substr(0, trim(text).find_first_of("\r\n")));
        if (first != trim(text) && Item::accept(first)) {
            forEachLine(text, [this](std::string_view line) { addItem(line); });
            return;
        }
        // One document, which may spread over lines.
        line_ = 1;
        parsed(text);
        const char* counted = text.data();
        for (const std::string_view item :
             first.starts_with('[') ? itemsOfArray(text) : std::vector{trim(text)}) {
            line_ += std::count(std::exchange(counted, item.data()), item.data(), '\n');
            addItem(item);
        }
    }

    void readCsv(std::string_view text) {
        const std::vector<CsvRow> rows = splitCsv(text);
        const std::vector<std::string> names =
            rows.empty() ? std::vector<std::string>() : columnsOf(rows.front());
        std::set<std::string> lower;
        std::ranges::transform(names, std::inserter(lower, lower.end()), lowerCase);
        const bool isRecord = options_.keyField.empty() && describesRecord(lower);
        for (const CsvRow& row : std::span(rows).subspan(std::min<size_t>(rows.size(), 1))) {
            line_ = row.line;
            if (row.cells.size() < names.size() ||
                std::any_of(row.cells.begin() + std::ssize(names), row.cells.end(),
                            [](const auto& cell) { return !cell.value_or("").empty(); })) {
                reject(VITRINE_PHRASE(
                           "Events", "It has %1 cells, but the first row names %2 columns. Put quotes around "
                                     "text that holds the separator, and remove any title above the names."),
                       std::to_string(row.cells.size()), std::to_string(names.size()));
            }
            Item item = Item::object();
            for (size_t column = 0; column < names.size(); ++column) {
                isRecord ? putCell(item, lowerCase(names[column]), row.cells[column])
                         : void(item[names[column]] = row.cells[column].value_or(""));
            }
            add(isRecord ? recordIn(item) : valueIn(item, item.dump()));
        }
    }

private:
    [[noreturn]] void reject(const char* text, auto... arguments) const {
        throw BadFile(line_, {text, {std::move(arguments)...}});
    }

    Item parsed(std::string_view text) {
        if (isNestedTooDeeply(text)) {
            reject(VITRINE_PHRASE("Events", "It is nested more than 100 levels deep."));
        }
        try {
            return Item::parse(text);
        } catch (const Item::exception& error) {
            const auto* syntax = dynamic_cast<const Item::parse_error*>(&error);
            line_ += std::ranges::count(text.substr(0, syntax != nullptr ? syntax->byte - 1 : 0), '\n');
            const std::string_view why = error.what();
            reject(VITRINE_PHRASE("Events", "It is not JSON: %1."),
                   std::string(why.substr(why.find(syntax != nullptr ? ": " : "] ") + 2, 160)));
        }
    }

    std::vector<std::string> columnsOf(const CsvRow& heading) {
        line_ = heading.line;
        std::vector<std::string> names;
        for (const auto& cell : heading.cells) {
            names.emplace_back(trim(cell.value_or("")));
        }
        while (!names.empty() && names.back().empty()) {
            names.pop_back();
        }
        for (const std::string& name : names) {
            if (name.empty() || std::ranges::count(names, name) > 1) {
                reject(VITRINE_PHRASE("Events", "The first row must give each column a name of its own."));
            }
        }
        return names;
    }

    void putCell(Item& item, const std::string& name, const std::optional<std::string>& cell) {
        const std::optional<Bytes> bytes = cell ? fromCell(*cell) : std::nullopt;
        if (cell && !bytes) {
            reject(VITRINE_PHRASE("Events", "“%1” is not base64."), name);
        }
        item[name] = !bytes ? Item() : name == "headers" && !bytes->empty() ? parsed(*bytes) : Item(*bytes);
    }

    void addItem(std::string_view text) {
        const Item item = parsed(text);
        std::set<std::string> names;
        for (const auto& field : item.items()) {
            names.insert(field.key());
        }
        const bool isRecord = options_.keyField.empty() && describesRecord(names);
        if (std::exchange(hasRecords_, isRecord).value_or(isRecord) != isRecord) {
            reject(VITRINE_PHRASE("Events", "Some items have just a record's fields, such as “key” and "
                                            "“value”, and others do not. Make them alike."));
        }
        add(isRecord ? recordIn(item) : valueIn(item, withoutWhitespace(text)));
    }

    Bytes keyIn(const Item& item) const {
        if (!item.contains(options_.keyField) || item[options_.keyField].is_null()) {
            reject(VITRINE_PHRASE("Events", "It has no “%1” to take the key from."), options_.keyField);
        }
        return bytesIn(item, options_.keyField).value();
    }

    SendRecord valueIn(const Item& item, Bytes text) const {
        return {.key = options_.keyField.empty() ? std::nullopt : std::optional(keyIn(item)),
                .value = std::move(text)};
    }

    std::optional<Bytes> bytesIn(const Item& object, const std::string& name) const {
        if (const std::string packed = name + "_base64"; object.contains(packed)) {
            auto bytes = object[packed].is_string() ? fromBase64(object[packed]) : std::nullopt;
            if (!bytes) {
                reject(VITRINE_PHRASE("Events", "“%1” is not base64."), packed);
            }
            return bytes;
        }
        if (!object.contains(name) || object[name].is_null()) {
            return std::nullopt;
        }
        return object[name].is_string() ? object[name].get<std::string>() : object[name].dump();
    }

    SendRecord recordIn(const Item& item) const {
        SendRecord record{.key = bytesIn(item, "key"), .value = bytesIn(item, "value")};
        if (const Bytes time = bytesIn(item, "timestamp").value_or(""); !time.empty()) {
            record.timestamp = parseInteger(time) ? parseInteger(time) : parseDateTime(time);
            if (record.timestamp < noTimestamp) {
                reject(VITRINE_PHRASE("Events", "“timestamp” takes milliseconds since 1970 or a time such as "
                                                "2026-03-01T12:30:00Z, not “%1”."),
                       time);
            }
        }
        const Item headers = item.value("headers", Item()) == "" ? Item() : item.value("headers", Item());
        for (const auto& header : headers.items()) {
            const auto name = headers.is_object() ? header.key() : bytesIn(header.value(), "key");
            if (!name) {
                reject(VITRINE_PHRASE(
                    "Events", "“headers” takes an object, or a list of objects with “key” and “value”."));
            }
            record.headers.emplace_back(*name, headers.is_object() ? bytesIn(headers, *name)
                                                                   : bytesIn(header.value(), "value"));
        }
        return record;
    }

    void add(SendRecord record) {
        if (records.size() == options_.maxRecords) {
            reject(VITRINE_PHRASE("Events", "The file has more than %1 records. Split it."),
                   std::to_string(options_.maxRecords));
        }
        try {
            record.value =
                record.value && options_.encode ? options_.encode(*record.value) : std::move(record.value);
        } catch (const std::runtime_error& error) {
            reject("%1", std::string(error.what()));
        }
        records.push_back(std::move(record));
    }

    const ReadOptions& options_;
    int64_t line_ = 0;
    std::optional<bool> hasRecords_;
};

} // namespace

BadFile::BadFile(int64_t line, cluster::Phrase why)
    : runtime_error((line > 0 ? "Line " + std::to_string(line) + ": " : "") + cluster::toText(why)),
      line(line), why(std::move(why)) {}

Format formatOf(std::string_view path) {
    const std::string ending = lowerCase(path.substr(std::min(path.rfind('.'), path.size())));
    return ending == ".csv" || ending == ".tsv"                             ? Format::Csv
           : ending == ".json" || ending == ".jsonl" || ending == ".ndjson" ? Format::Json
                                                                            : Format::Lines;
}

Records parse(std::string_view text, const ReadOptions& options) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    Importer importer(options);
    importer.checkEncoding(text);
    if (!trim(text).empty()) {
        options.format == Format::Lines  ? importer.readLines(text)
        : options.format == Format::Json ? importer.readJson(text)
                                         : importer.readCsv(text);
    }
    return std::move(importer.records);
}

} // namespace vitrine::record_files
