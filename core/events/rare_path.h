#pragma once

#include <cstdint>

namespace vitrine {

/// Branches that only a failure at the right moment reaches, and that tell no event of their own.
#define VITRINE_RARE_PATHS(X)                                                                                \
    X(DuplicateBatchRecognised)                                                                              \
    X(BatchRefusedForItsProducer)                                                                            \
    X(FetchFromAnEarlierLife)                                                                                \
    X(IsrProposalIneligible)                                                                                 \
    X(IsrProposalOutdated)                                                                                   \
    X(FollowerStartsInMidBatch)                                                                              \
    X(ProducerSnapshotDamaged)                                                                               \
    X(CompactionOvertaken)                                                                                   \
    X(CompactionLeftoverRemoved)                                                                             \
    X(MetadataLogReplacedBySnapshot)                                                                         \
    X(DecisionAbandoned)                                                                                     \
    X(MarkersResumed)                                                                                        \
    X(LateMarkerIgnored)                                                                                     \
    X(AcknowledgedAfterLock)                                                                                 \
    X(ShareWriteRolledBack)                                                                                  \
    X(ShareLeaderFenced)

enum class RarePath : uint8_t {
#define VITRINE_ENUMERATOR(name) name,
    VITRINE_RARE_PATHS(VITRINE_ENUMERATOR)
#undef VITRINE_ENUMERATOR
};

} // namespace vitrine
