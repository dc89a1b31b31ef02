#pragma once

#include "core/kafka/protocol/record_batch.h"

namespace vitrine::inspect {

/// Which records to find. Case matters.
struct Filter {
    /// `Text` and `Key` look for `text` anywhere in a record, or in its key. `Header` and `JsonField` take
    /// `name` or `name=value`, and want that whole value. A field's name is a path such as `items.0.sku`.
    enum class Kind : uint8_t { Text, Key, Header, JsonField };

    Kind kind = Kind::Text;
    std::string text;
    bool operator==(const Filter&) const = default;

    bool matches(const protocol::Record& record) const;
};

} // namespace vitrine::inspect
