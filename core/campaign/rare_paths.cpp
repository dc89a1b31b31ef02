#include "core/campaign/rare_paths.h"

#include "core/base/text.h"

namespace vitrine::campaign {
namespace {

#define VITRINE_NAME(name) #name,
constexpr std::array pathNames{VITRINE_RARE_PATHS(VITRINE_NAME)};
#undef VITRINE_NAME

/// A rare path that tells of itself, in an event with a certain cause.
struct ToldPath {
    std::string_view type;
    bool (*holds)(const events::Body&);
    std::optional<CauseKind> cause;

    std::string name() const { return snakeCase(type) + (cause ? "_by_" + causeName(*cause) : ""); }
};

template <typename Body>
constexpr ToldPath told(std::optional<CauseKind> cause = {}) {
    return {Body::typeName, [](const events::Body& body) { return std::holds_alternative<Body>(body); },
            cause};
}

constexpr std::array toldPaths{
    told<events::ControllerResigned>(CauseKind::NoMajority),
    told<events::ControllerResigned>(CauseKind::NewerEpoch),
    told<events::SnapshotFetched>(),
    told<events::BrokerFenced>(CauseKind::NewIncarnation),
    told<events::LeaderChanged>(CauseKind::LongestLog),
    told<events::LeaderChanged>(CauseKind::UncleanElection),
    told<events::LeaderChanged>(CauseKind::BrokerUnfenced),
    told<events::LeaderChanged>(CauseKind::Reassigned),
    told<events::IsrChanged>(CauseKind::Timeout),
    told<events::LogTruncated>(CauseKind::Diverged),
    told<events::LogTruncated>(CauseKind::BehindLogStart),
    told<events::LeaderChanged>(CauseKind::Failure),
    told<events::LogRepaired>(),
    told<events::LogDamaged>(),
    told<events::LogSetAside>(),
    told<events::FileRebuilt>(),
    told<events::NodeCrashed>(),
    told<events::RebalanceStarted>(CauseKind::Timeout),
    told<events::GroupRewound>(),
    told<events::TransactionAborted>(CauseKind::Timeout),
    told<events::TransactionAborted>(CauseKind::NewIncarnation),
    told<events::RecordsLost>(),
    told<events::RecordsDuplicated>(),
    told<events::RecordsReordered>(),
    told<events::RecordsSkipped>(),
    told<events::RecordsReprocessed>(),
};

} // namespace

std::set<std::string> rarePaths() {
    std::set<std::string> names;
    std::ranges::transform(pathNames, std::inserter(names, names.end()), snakeCase);
    std::ranges::transform(toldPaths, std::inserter(names, names.end()), &ToldPath::name);
    return names;
}

std::set<std::string> rarePathsOf(const sim::World& world) {
    std::set<std::string> names;
    for (const RarePath path : world.reached) {
        names.insert(snakeCase(pathNames.at(raw(path))));
    }
    for (const ToldPath& path : toldPaths) {
        if (std::ranges::any_of(world.events(), [&](const Event& event) {
                return path.holds(event.body) && path.cause.value_or(event.cause.kind) == event.cause.kind;
            })) {
            names.insert(path.name());
        }
    }
    return names;
}

} // namespace vitrine::campaign
