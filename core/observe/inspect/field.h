#pragma once

#include "core/base/error.h"

#include <vector>

namespace vitrine::inspect {

/// One field of a message or a record, under Kafka's name for it. The value may be anyone's text.
struct Field {
    std::string name;
    std::string value;
    std::vector<Field> children;
};

struct Decoded {
    /// Such as `Produce` or `PartitionChangeRecord`.
    std::string name;
    std::vector<Field> fields;
    /// The first among its fields.
    ErrorCode error = ErrorCode::None;
    /// In all its record batches.
    int64_t records = 0;
};

/// The fields on one line, as `Name=value`, cut after about `limit` bytes.
std::string summaryOf(const std::vector<Field>& fields, size_t limit = 300);

} // namespace vitrine::inspect
