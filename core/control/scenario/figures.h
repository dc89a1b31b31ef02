#pragma once

#include "core/control/scenario/stage.h"
#include "core/control/scenario/tree.h"
#include <map>

namespace vitrine::scenario {

/// What formulas read.
struct Facts {
    Stage& stage;
    /// The cluster before the first step. A running one may have a past, which does not count.
    workload::LedgerReport ledgerBefore;
    int64_t lastEventBefore = 0;
    std::shared_ptr<const cluster::Applications> applicationsBefore = stage.applications();
    Timestamp startedAt = stage.view()->time;
    /// What `let` has named.
    std::map<std::string, int64_t, std::less<>> names;
    std::optional<std::pair<TopicPartition, Offset>> written;

    /// Of one producer or group, or of all.
    workload::Tally tally(const std::string& party = {}) const;
};

/// A figure's subject does not exist, or not yet.
struct Absent : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Something that can be measured in a cluster: `NAME [of SUBJECT] [on NODE] [with TEXT]`.
struct Figure {
    struct Asked {
        Facts& facts;
        std::string subject;
        std::optional<NodeId> node;
        std::string text;
    };

    enum class Takes : uint8_t {
        Nothing,
        MaybeSubject,
        Subject,
        EventKind,
        FindingCode,
        SubjectOnNode,
        SubjectWithText
    };

    std::string_view name;
    Takes takes = Takes::Nothing;
    std::function<int64_t(const Asked&)> measure;
};

const std::vector<Figure>& figures();

/// Those of the trace, the doctor and the faults on requests. They are part of `figures`.
std::vector<Figure> applicationFigures();
/// Of the windows of share groups. They are part of `figures` too.
std::vector<Figure> shareGroupFigures();
/// Of a client that is not built in, as the brokers saw it. Nothing if no such client has written.
std::optional<workload::Tally> tracedTally(const Facts& facts, const std::string& clientId);

/// As `type` in `vitrinectl events --json`.
std::string kindOf(const Event& event);
const Words& eventKinds();

/// `orders-0`. Nothing if it does not end in a number.
std::optional<TopicPartition> parsePartition(std::string_view text);

} // namespace vitrine::scenario
