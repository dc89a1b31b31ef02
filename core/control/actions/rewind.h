#pragma once

#include "core/control/actions/action.h"
#include "core/kafka/client/admin.h"

namespace vitrine::cluster {

/// What is known of one partition when a rewind is planned.
struct RewindBounds {
    Offset logStart{};
    Offset highWatermark{};
    std::optional<Offset> committed;
    /// For targets in time: the first offset at or after it, or `noOffset`.
    Offset atTime = noOffset;
};

/// As `kafka-consumer-groups --reset-offsets` does it: always within the log, and at its end for a time that
/// no record has reached. Nothing for a shift without a committed offset.
std::optional<Offset> rewindTarget(const actions::Rewind& rewind, const RewindBounds& bounds);

/// Finds where each partition would move, and changes nothing.
void planRewind(client::Admin& admin, const actions::Rewind& rewind, Timestamp now,
                client::Done<std::vector<OffsetMove>> done);

/// Fails with the cause and the cure, unless `topic` exists and has all of `partitions`.
Result<> checkExists(const client::Topology& topology, const std::string& topic,
                     const std::vector<int32_t>& partitions);

} // namespace vitrine::cluster
