#include "core/base/json_text.h"
#include "core/base/json_tree.h"
#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/base/time_text.h"
#include "core/control/record_files/cells.h"
#include "core/control/record_files/csv.h"
#include "core/control/record_files/record_files.h"
#include <algorithm>
#include <set>

namespace vitrine::record_files {

namespace {

using cluster::phrase;
using cluster::actions::SendRecord;

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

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

/// As `kcat -J` prints a record.
bool isEnvelope(const JsonNode& item) {
    return std::ranges::all_of(std::array{"topic", "partition", "offset", "key", "payload"},
                               [&](const char* name) { return item.find(name) != nullptr; });
}

std::string_view firstLineOf(std::string_view text) {
    return trim(trim(text).substr(0, trim(text).find_first_of("\r\n")));
}

std::optional<JsonNode> jsonIfAny(std::string_view text) try {
    return JsonNode::parse(text);
} catch (const BadJson&) {
    return std::nullopt;
}

/// A string's content, or else the JSON as it was written.
std::optional<Bytes> bytesOf(const JsonNode* node) {
    return node == nullptr || node->isNull()
               ? std::nullopt
               : std::optional(node->isString() ? node->text : withoutWhitespace(node->source));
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
                reject(phrase("Events", "This is not UTF-8 text. Save the file as UTF-8, and try again."));
            }
        });
    }

    void readLines(std::string_view text) {
        forEachLine(text, [this](std::string_view line) {
            add(valueIn(options_.keyField.empty() ? JsonNode() : parsed(line), Bytes(line)));
        });
    }

    void readJson(std::string_view text) {
        const std::string_view first = firstLineOf(text);
        if (first != trim(text) && jsonIfAny(first)) {
            forEachLine(text, [this](std::string_view line) { addItem(line); });
            return;
        }
        // One document, which may spread over lines.
        line_ = 1;
        check(text);
        const char* counted = text.data();
        for (const std::string_view item :
             first.starts_with('[') ? itemsOfArray(text) : std::vector{trim(text)}) {
            line_ += std::count(std::exchange(counted, item.data()), item.data(), '\n');
            addItem(item);
        }
    }

    void readCsv(std::string_view text) {
        const std::vector<CsvRow> rows = splitCsv(text, options_.keyField);
        const std::vector<std::string> names =
            rows.empty() ? std::vector<std::string>() : columnsOf(rows.front());
        std::set<std::string> lower;
        std::ranges::transform(names, std::inserter(lower, lower.end()), lowerCase);
        const bool isRecord = options_.keyField.empty() && describesRecord(lower);
        for (const CsvRow& row : std::span(rows).subspan(std::min<size_t>(rows.size(), 1))) {
            line_ = row.line;
            if (row.cells.size() < names.size() ||
                std::any_of(row.cells.begin() + std::ssize(names), row.cells.end(),
                            [](const auto& cell) { return !trim(cell.value_or("")).empty(); })) {
                reject(phrase("Events",
                              "It has %1 cells, but line %2 names %3 columns. Put quotes around text "
                              "that holds the separator, and remove any rows above the column names.")
                           .with(std::ssize(row.cells), rows.front().line, std::ssize(names)));
            }
            isRecord ? addRecordRow(names, row) : addValueRow(names, row);
        }
    }

private:
    [[noreturn]] void reject(cluster::Phrase why) const { throw BadFile(line_, std::move(why)); }

    void check(std::string_view text) {
        if (isNestedTooDeeply(text)) {
            reject(phrase("Events", "It is nested more than 100 levels deep."));
        }
        try {
            JsonNode::check(text);
        } catch (const BadJson& error) {
            line_ += std::ranges::count(text.substr(0, error.position), '\n');
            reject(phrase("Events", "It is not JSON: %1.").with(error.what()));
        }
    }

    JsonNode parsed(std::string_view text) {
        auto node = jsonIfAny(text);
        if (!node) {
            check(text);
            reject(phrase("Events", "It is nested more than 100 levels deep."));
        }
        return std::move(*node);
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
                reject(phrase("Events", "The first row must give each column a name of its own."));
            }
        }
        return names;
    }

    void addValueRow(const std::vector<std::string>& names, const CsvRow& row) {
        JsonNode item{.kind = JsonNode::Kind::Object};
        Bytes json;
        for (size_t column = 0; column < names.size(); ++column) {
            item.items.push_back({JsonNode::Kind::String, {}, row.cells[column].value_or(""), names[column]});
            json += (column == 0 ? '{' : ',') + jsonString(names[column]) + ':' +
                    jsonString(item.items.back().text);
        }
        add({valueIn(item, json + '}'), true});
    }

    void addRecordRow(const std::vector<std::string>& names, const CsvRow& row) {
        JsonNode item{.kind = JsonNode::Kind::Object};
        Bytes headers;
        for (size_t column = 0; column < names.size(); ++column) {
            const std::string name = lowerCase(names[column]);
            const auto bytes = row.cells[column] ? fromCell(*row.cells[column]) : std::nullopt;
            if (row.cells[column] && !bytes) {
                reject(phrase("Events", "“%1” is not base64.").with(name));
            }
            if (bytes && name == "headers" && !trim(*bytes).empty()) {
                item.items.emplace_back(parsed(headers = *bytes)).key = name;
            } else if (bytes && name != "headers") {
                item.items.push_back({JsonNode::Kind::String, {}, *bytes, name});
            }
        }
        add(recordIn(item));
    }

    void addItem(std::string_view text) {
        const JsonNode item = parsed(text);
        std::set<std::string> names;
        std::ranges::transform(item.items, std::inserter(names, names.end()), &JsonNode::key);
        const bool isRecord = options_.keyField.empty() && (describesRecord(names) || isEnvelope(item));
        if (std::exchange(hasRecords_, isRecord).value_or(isRecord) != isRecord) {
            reject(phrase("Events", "Some items are whole records, with fields such as “key” and “value”, "
                                    "and others are only values. Use one form for the whole file."));
        }
        add(isRecord ? recordIn(item) : valueIn(item, withoutWhitespace(text)));
    }

    /// The field of that very name, or else the only one that differs in case.
    Bytes keyIn(const JsonNode& item) const {
        const auto isAlike = [&](const JsonNode& each) {
            return lowerCase(each.key) == lowerCase(options_.keyField);
        };
        const JsonNode* field = item.find(options_.keyField);
        if (field == nullptr && std::ranges::count_if(item.items, isAlike) == 1) {
            field = &*std::ranges::find_if(item.items, isAlike);
        }
        if (field == nullptr || field->isNull()) {
            reject(phrase("Events", "It has no “%1” to take the key from.").with(options_.keyField));
        }
        return bytesIn(item, field->key).value();
    }

    SendRecord valueIn(const JsonNode& item, Bytes text) const {
        return {.key = options_.keyField.empty() ? std::nullopt : std::optional(keyIn(item)),
                .value = std::move(text)};
    }

    std::optional<Bytes> bytesIn(const JsonNode& object, const std::string& name) const {
        const JsonNode* packed = object.find(name + "_base64");
        if (packed == nullptr) {
            return bytesOf(object.find(name));
        }
        auto bytes = packed->isString() ? fromBase64(packed->text) : std::nullopt;
        if (!bytes) {
            reject(phrase("Events", "“%1” is not base64.").with(packed->key));
        }
        return bytes;
    }

    Timestamp timestampOf(std::string_view text) const {
        const auto time = parseExactTime(text);
        const auto stamp = time ? time->inUnits(3) : parseInteger(text);
        if (stamp < (time ? 0 : noTimestamp)) {
            reject(phrase("Events", "“timestamp” takes whole milliseconds since 1970, or a time such as "
                                    "2026-03-01T12:30:00.250Z, not “%1”.")
                       .with(std::string(text)));
        }
        return *stamp;
    }

    SendRecord recordIn(const JsonNode& item) const {
        const bool isKcats = isEnvelope(item);
        SendRecord record{.key = bytesIn(item, "key"), .value = bytesIn(item, isKcats ? "payload" : "value")};
        if (const Bytes time = bytesIn(item, isKcats ? "ts" : "timestamp").value_or("");
            !trim(time).empty()) {
            record.timestamp = timestampOf(trim(time));
        }
        if (const JsonNode* headers = item.find("headers"); headers != nullptr && !headers->isNull()) {
            addHeaders(*headers, isKcats, record);
        }
        return record;
    }

    /// In kcat's list, names and values take turns.
    void addHeaders(const JsonNode& headers, bool isKcats, SendRecord& record) const {
        const std::vector<JsonNode>& items = headers.items;
        bool isSound = headers.isObject() || headers.isArray() || headers.text.empty();
        for (size_t at = 0; at < items.size() && isSound; ++at) {
            if (headers.isObject()) {
                record.headers.emplace_back(items[at].key, bytesOf(&items[at]));
            } else if (isKcats && items[at].isString() && at + 1 < items.size()) {
                record.headers.emplace_back(items[at].text, bytesOf(&items[at + 1]));
                ++at;
            } else if (const auto name = bytesIn(items[at], "key")) {
                record.headers.emplace_back(*name, bytesIn(items[at], "value"));
            } else {
                isSound = false;
            }
        }
        if (!isSound) {
            reject(
                phrase("Events", "“headers” takes an object, or a list of objects with “key” and “value”."));
        }
    }

    void add(Record record) {
        if (records.size() == options_.maxRecords) {
            reject(phrase("Events", "The file has more than %1 records. Split it.")
                       .with(std::to_string(options_.maxRecords)));
        }
        try {
            record.value = record.value && options_.encode ? options_.encode(*record.value, record.isRow)
                                                           : std::move(record.value);
        } catch (const std::runtime_error& error) {
            reject({"%1", {error.what()}});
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

Format formatOf(std::string_view path, std::string_view text) {
    if (isEnvelope(jsonIfAny(firstLineOf(text.substr(0, text.find('\n')))).value_or(JsonNode()))) {
        return Format::Json;
    }
    const std::string ending = lowerCase(path.substr(std::min(path.rfind('.'), path.size())));
    return ending == ".csv" || ending == ".tsv"                             ? Format::Csv
           : ending == ".json" || ending == ".jsonl" || ending == ".ndjson" ? Format::Json
                                                                            : Format::Lines;
}

Records parse(std::string_view text, const ReadOptions& options) {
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
