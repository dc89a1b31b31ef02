#pragma once

#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/produce.h"
#include "tests/bench/load/caller.h"
#include "tests/bench/load/load.h"

// The requests of the light loads, for partition 0 of `topic`.

namespace vitrine::load {

/// The last that name a topic, where later ones give its id.
inline constexpr protocol::Version namingVersion = 12;
inline constexpr protocol::Version lastCommitByName = 9;

/// One batch of `batch` records, each of `size` bytes.
protocol::ProduceRequest writeOf(const Arguments& arguments);
protocol::FetchRequest fetchOf(const Arguments& arguments, Offset from);
/// The first that was written. Throws if none was.
Offset offsetIn(const protocol::ProduceResponse& response);
/// The one after those that were fetched. Throws if none were.
Offset offsetIn(const protocol::FetchResponse& response);

} // namespace vitrine::load
