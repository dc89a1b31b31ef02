#pragma once

#include "core/worlds/filter/expression.h"
#include "core/worlds/filter/text_match.h"

namespace vitrine::filter {

/// Which records to find.
struct Filter {
    /// As in text_match.h and expression.h.
    enum class Kind : uint8_t { Text, Key, Header, JsonField, Expression };

    Kind kind = Kind::Text;
    std::string text;
    bool operator==(const Filter&) const = default;
};

/// A filter at work, on one thread at a time.
class Sieve {
public:
    /// Turns the keys and values of Avro into JSON.
    using Decode = std::function<void(Rows&)>;

    /// With `forLatest`, a record that does not match stays as a tombstone. It still replaces its key's
    /// earlier value, so `Latest` must hear of it.
    Sieve(Filter filter, bool forLatest, Decode decode = {});

    /// Drops the markers, and the records that do not match when decoded. The others stay as they are. Throws
    /// `BadFilter`, for a mistake in the filter even without rows.
    void sift(Rows& rows);
    /// As in `Expression`, and empty for the other kinds.
    std::string firstError() const { return expression_ ? expression_->firstError() : ""; }
    /// From any thread. Makes a slow `sift` throw.
    void stop();

private:
    std::vector<bool> test(const Rows& rows);

    Filter filter_;
    bool forLatest_;
    Decode decode_;
    RecordTest test_;
    std::optional<Expression> expression_;
};

} // namespace vitrine::filter
