#pragma once

#include "core/data/formats/avro_scalars.h"

// From JSON to Avro's binary encoding. Only this folder includes it.

namespace vitrine::registry {

/// Values that take no bytes, and unions that are tried in turn, could otherwise make work without end.
class Budget {
public:
    /// Throws `std::length_error`, which no union takes for a branch that does not fit.
    void spend(int depth);

private:
    int64_t left_ = 1'000'000;
};

/// Throws `AvroError`, which names the place by `path`.
class DatumWriter {
public:
    Encoded write(const AvroType& type, const JsonNode& value, Source source, const std::string& path,
                  int depth = 0);
    /// From an object of cells, by the names of their columns.
    Encoded writeRow(const AvroType& type, const JsonNode& row, const std::string& path);

private:
    Encoded writeBlock(const AvroType& type, const JsonNode& all, Source source, const std::string& path,
                       int depth);
    Encoded writeRecord(const AvroType& type, const JsonNode& record, Source source, const std::string& path,
                        int depth);
    Encoded writeUnion(const AvroType& type, const JsonNode& value, Source source, const std::string& path,
                       int depth);
    Encoded writeBranch(const AvroType& type, size_t index, const JsonNode& value, Source source,
                        const std::string& path, int depth);

    Budget budget_;
};

} // namespace vitrine::registry
