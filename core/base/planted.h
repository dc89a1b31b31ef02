#pragma once

#include <cstdint>

// Bugs that can be switched on, to show that the simulator's checks find them. Only builds with
// VITRINE_PLANTED_BUGS hold their code.

namespace vitrine {

#define VITRINE_BUGS(X)                                                                                      \
    X(AckBeforeReplication)                                                                                  \
    X(TruncateToHighWatermark)                                                                               \
    X(VoteNotSynced)                                                                                         \
    X(ElectOutsideIsr)                                                                                       \
    X(ForgetSequences)                                                                                       \
    X(NoZombieFence)                                                                                         \
    X(CommitWithoutMajority)                                                                                 \
    X(OffsetsBeforeReplication)                                                                              \
    X(ReadPastStableOffset)                                                                                  \
    X(CompactToFirstValue)                                                                                   \
    X(TwoOwners)                                                                                             \
    X(NoteLostRepliesAsSent)                                                                                 \
    X(NoteOneOffsetPerFetch)                                                                                 \
    X(AcquireHeldRecords)                                                                                    \
    X(ArchiveUnseen)                                                                                         \
    X(AcknowledgeBeforeStoring)

enum class Bug : uint8_t {
    None,
#define VITRINE_ENUMERATOR(name) name,
    VITRINE_BUGS(VITRINE_ENUMERATOR)
#undef VITRINE_ENUMERATOR
};

#ifdef VITRINE_PLANTED_BUGS
/// Set before any node starts.
inline Bug plantedBug = Bug::None;

inline bool isPlanted(Bug bug) {
    return bug == plantedBug;
}
#else
constexpr bool isPlanted(Bug /*bug*/) {
    return false;
}
#endif

} // namespace vitrine

/// Runs the statements only while that bug is planted. Skip it when reading: the code around it is the true
/// rule.
#define VITRINE_PLANT(name, ...)                                                                             \
    if (::vitrine::isPlanted(::vitrine::Bug::name)) {                                                        \
        __VA_ARGS__;                                                                                         \
    }                                                                                                        \
    static_assert(true)
