#pragma once

#include "core/control/actions/action.h"
#include "core/observe/explain/explain.h"
#include "core/observe/inspect/records.h"

// Records in the user's files. docs/records.md has the formats.

namespace vitrine::record_files {

enum class Format : uint8_t { Lines, Json, Csv };

/// By the name's ending. Whatever its name, a text that `kcat -J` printed is JSON.
Format formatOf(std::string_view path, std::string_view text = {});

/// Why a file cannot be sent, in words that can be translated.
struct BadFile : std::runtime_error {
    BadFile(int64_t line, cluster::Phrase why);

    /// 0 for the file as a whole.
    int64_t line;
    cluster::Phrase why;
};

struct Record : cluster::actions::SendRecord {
    Record(SendRecord record, bool isRow = false) : SendRecord(std::move(record)), isRow(isRow) {}

    /// Its value is a row of a CSV file, so a schema may convert the strings in it.
    bool isRow;
};

struct ReadOptions {
    Format format = Format::Lines;
    /// The field or the column that gives the key. With one, each item is a value, whatever fields it has.
    std::string keyField;
    /// Turns each value into what is sent. What it throws is told with the line.
    std::function<Bytes(const Bytes& value, bool isRow)> encode;
    size_t maxRecords = SIZE_MAX;
};

using Records = std::vector<Record>;

/// From UTF-8. Throws `BadFile`.
Records parse(std::string_view text, const ReadOptions& options);

std::string jsonLine(int32_t partition, const inspect::StoredRecord& record);
std::string csvHeading();
/// No cell of it runs as a formula in a spreadsheet.
std::string csvLine(int32_t partition, const inspect::StoredRecord& record);

} // namespace vitrine::record_files
