#pragma once

#include "core/observe/inspect/field.h"
#include "core/observe/inspect/records.h"

namespace vitrine::inspect {

/// A control record, or any record of the metadata log or an internal topic. Nothing for a user's record, or
/// one in an unknown format.
std::optional<Decoded> decode(std::string_view topic, const StoredRecord& record);

} // namespace vitrine::inspect
