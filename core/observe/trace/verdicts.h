#pragma once

#include "core/observe/view/applications.h"

// What the trace concludes. A verdict that later turns out wrong is taken back.

namespace vitrine::trace {

/// What all verdicts have.
struct Verdict {
    cluster::RecordRange records;
    /// Where old verdicts or notes were merged, it differs from the size of `records`.
    int64_t count = 0;
    /// Whether `records` are exactly those that are counted.
    bool isExact = true;
    /// Of the latest evidence.
    Timestamp time = 0;
    /// The cause, in a sentence or two.
    cluster::Phrase why;
};

enum class LossCause : uint8_t {
    Unknown,
    /// With acks=1, the leader answered before the next leader had copied them.
    AcksOne,
    UncleanElection,
    // The next leader once had them, or was trusted to.
    DiskWiped,
    PowerCut,
    DamagedLog,
};

/// Records that were acknowledged, and that the partition's latest leader does not have.
struct Loss : Verdict {
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    /// False if the reply may not have arrived: they are "probably lost".
    bool proved = true;
    LossCause cause = LossCause::Unknown;
    int16_t acks = 0;
    int32_t minInsyncReplicas = 1;
    NodeId acknowledgedBy = noNode;
    NodeId newLeader = noNode;
};

/// `records` are the later copies. They and the first ones are both in the log.
struct Duplication : Verdict {
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    /// The nearest earlier copy of the first of them.
    Offset copyOf{};
    /// The broker whose reply was an error, or did not arrive.
    NodeId unansweredBy = noNode;
    bool idempotent = false;
};

/// Records that a group committed past, and that none of its members fetched.
struct Skip : Verdict {
    std::string group;
    /// Whose commit passed them.
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    /// They were deleted first. Otherwise the group jumped, by a seek or by `auto.offset.reset=latest`.
    bool deleted = false;
};

/// Where the trace does not know all that happened, so that a verdict may be missing.
struct Gap {
    /// Records from before the cluster started, or whose notes the trace has dropped.
    std::optional<cluster::RecordRange> records;
    /// Or else a broker that dropped notes between these times. With `noNode`, the trace dropped partitions.
    NodeId node = noNode;
    Timestamp since = 0;
    Timestamp until = 0;
};

} // namespace vitrine::trace
