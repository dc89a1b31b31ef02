#pragma once

#include "core/control/drill/terms.h"
#include "core/data/registry/catalog.h"

// Putting ids into records, and finding them there.

namespace vitrine::drill {

/// From `key`, `header:NAME` or `field:PATH`.
Result<IdPlace> parseIdPlace(std::string_view text);
std::string toString(const IdPlace& place);

/// Why the patterns cannot carry an id at that place, in a sentence. Empty if they can.
cluster::Phrase whyUnfit(const record_files::Records& patterns, const IdPlace& place);

/// A copy of a pattern that is fit, with the id at that place, as `idIn` finds it again. The id is decimal
/// digits below 2^53. In a field it is a string, unless the pattern has a number there.
record_files::Record withId(record_files::Record pattern, const IdPlace& place, const std::string& id);

/// A field is looked for in JSON, or in Avro with the registry's framing. Nothing if the record has no id.
std::optional<std::string> idIn(const inspect::StoredRecord& record, const IdPlace& place,
                                const registry::Catalog& schemas);

} // namespace vitrine::drill
