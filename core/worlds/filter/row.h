#pragma once

#include "core/observe/inspect/records.h"

namespace vitrine::filter {

/// A record, and which of its topic's partitions it is in.
struct Row {
    int32_t partition = 0;
    inspect::StoredRecord record;
};

using Rows = std::vector<Row>;

/// Why a filter cannot be used, for the person who wrote it. Trying again does not help.
struct BadFilter : std::runtime_error {
    using runtime_error::runtime_error;
};

} // namespace vitrine::filter
