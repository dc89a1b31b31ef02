#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <vector>

// Tables for a terminal. Their cells must be `printable` already.

namespace vitrine::ctl {

using Row = std::vector<std::string>;

/// In characters.
size_t widthOf(std::string_view text);

std::string columns(const std::vector<Row>& rows);
/// After an empty line, and cut short if it is long. The first row is the heading. Nothing is shown without a
/// second.
std::string section(std::vector<Row> rows);

std::string idOrDash(NodeId node);
/// Makes it printable, too.
std::string textOrDash(std::string_view text);
/// `14:05:09.250`, in local time.
std::string clockOf(Timestamp time);

} // namespace vitrine::ctl
