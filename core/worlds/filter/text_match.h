#pragma once

#include "core/worlds/filter/row.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace vitrine::filter {

/// A text to look for, in upper or lower case, by Unicode's simple case folding. It is found in binary data
/// too.
class Needle {
public:
    /// Throws `BadFilter` if it is too long.
    explicit Needle(std::string_view text);

    bool isIn(std::string_view bytes) const;
    bool is(std::string_view bytes) const;

private:
    std::shared_ptr<const re2::RE2> pattern_;
};

using RecordTest = std::function<bool(const inspect::StoredRecord&)>;

/// In the key, the value, or a header's name or value.
RecordTest hasText(std::string_view text);
RecordTest hasTextInKey(std::string_view text);
/// These two take `name` or `name=value`, and want that whole value. A field's name is a path such as
/// `items.0.sku`. Numbers are compared with every digit.
RecordTest hasHeader(std::string_view wanted);
RecordTest hasJsonField(std::string_view wanted);

} // namespace vitrine::filter
