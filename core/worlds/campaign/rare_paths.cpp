#include "core/worlds/campaign/rare_paths.h"

#include "core/base/text.h"

namespace vitrine::campaign {
namespace {

#define VITRINE_NAME(name) #name,
constexpr std::array pathNames{VITRINE_RARE_PATHS(VITRINE_NAME)};
#undef VITRINE_NAME

/// A rare path that needs no probe, since an event with a certain cause shows that it was reached.
struct ToldPath {
    bool (*holds)(const Event&);
    std::string (*name)();
};

/// Without `Kind`, any cause will do.
template <typename Body, typename... Kind>
constexpr ToldPath told() {
    return {[](const Event& event) { return is<Body>(event.body) && (is<Kind>(event.cause) && ...); },
            [] { return (snakeCase(Body::typeName) + ... + ("_by_" + flatten(Kind{}).kind)); }};
}

constexpr std::array toldPaths{
    told<events::ControllerResigned, causes::NoMajority>(),
    told<events::ControllerResigned, causes::NewerEpoch>(),
    told<events::SnapshotFetched>(),
    told<events::BrokerFenced, causes::NewIncarnation>(),
    told<events::LeaderChanged, causes::LongestLog>(),
    told<events::LeaderChanged, causes::UncleanElection>(),
    told<events::LeaderChanged, causes::BrokerUnfenced>(),
    told<events::LeaderChanged, causes::Reassigned>(),
    told<events::IsrChanged, causes::Timeout>(),
    told<events::LogTruncated, causes::Diverged>(),
    told<events::LogTruncated, causes::BehindLogStart>(),
    told<events::LeaderChanged, causes::DamagedLog>(),
    told<events::LogRepaired>(),
    told<events::LogDamaged>(),
    told<events::LogSetAside>(),
    told<events::FileRebuilt>(),
    told<events::NodeCrashed>(),
    told<events::RebalanceStarted, causes::MemberTimeout>(),
    told<events::RebalanceStarted, causes::Requested>(),
    told<events::GroupRewound>(),
    told<events::TransactionAborted, causes::Timeout>(),
    told<events::TransactionAborted, causes::Requested>(),
    told<events::TransactionAborted, causes::NewIncarnation>(),
    told<events::RecordsLost>(),
    told<events::RecordsDuplicated>(),
    told<events::RecordsReordered>(),
    told<events::RecordsSkipped>(),
    told<events::RecordsReprocessed>(),
    told<events::GroupMigrated>(),
    told<events::LocksExpired>(),
    told<events::RecordsArchived, causes::Limit>(),
    told<events::RecordsArchived, causes::Requested>(),
    told<events::ReadReplicaChosen>(),
};

} // namespace

std::set<std::string> rarePaths() {
    std::set<std::string> names;
    std::ranges::transform(pathNames, std::inserter(names, names.end()), snakeCase);
    std::ranges::transform(toldPaths, std::inserter(names, names.end()),
                           [](const ToldPath& path) { return path.name(); });
    return names;
}

std::set<std::string> rarePathsOf(const sim::World& world) {
    std::set<std::string> names;
    for (const RarePath path : world.reached) {
        names.insert(snakeCase(pathNames.at(raw(path))));
    }
    for (const ToldPath& path : toldPaths) {
        if (std::ranges::any_of(world.events(), path.holds)) {
            names.insert(path.name());
        }
    }
    return names;
}

} // namespace vitrine::campaign
