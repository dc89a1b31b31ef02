#include "ui/timeline/episodes.h"

#include "core/base/callback.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace vitrine::ui {
namespace {

/// An event without a known cause joins the latest episode this soon after its start.
constexpr Timestamp soonAfterMs = 3000;
/// An effect that comes later than this would be buried if it went under its cause.
constexpr Timestamp latestEffectMs = 60'000;

using Burst = std::vector<EventPtr>;
using Episode = std::vector<Burst>;

// Rebalances are never folded: they come in rounds, and only the last one says how the group is now.
// Nor are the refusals of two clients, or with two errors, since the first would hide the second.
bool areAlike(const LoggedEvent& a, const LoggedEvent& b) {
    const auto* refusal = std::get_if<events::RequestRefused>(&a.event.body);
    const auto* another = std::get_if<events::RequestRefused>(&b.event.body);
    if (refusal != nullptr && another != nullptr) {
        return refusal->clientId == another->clientId && refusal->error == another->error;
    }
    return !is<events::RebalanceStarted, events::RebalanceCompleted>(a.event.body) &&
           a.event.body.index() == b.event.body.index() && a.event.cause.index() == b.event.cause.index() &&
           a.tone == b.tone;
}

/// Whether a person or an application did it. Such an event starts an episode of its own.
bool isUserAction(const Event& event) {
    using namespace events;
    return is<NodeKilled, NodeFrozen, NodeThawed, NodeStarted, NodeCrashed, BrokerShuttingDown, TimingChanged,
              GroupRewound, TopicCreated, TopicDeleted, NodeIsolated, LinkCut, LinkDelayed, ReplicaSlowed,
              DiskFilled, ReplyLost, FaultsHealed, SettingsChanged, PartitionsAdded, SchemaRegistered,
              RequestFaultSet, RequestsReleased, ClusterAged, ClientKilled, ClientFrozen, ClientThawed>(
               event.body) ||
           std::visit([](const auto& body) { return requires { body.app; }; }, event.body);
}

class EpisodeSorter {
public:
    void add(const EventPtr& logged, bool shown) {
        std::optional<size_t> place = placeOf(*logged);
        if (!place && shown) {
            place = episodes.size();
            episodes.emplace_back();
        }
        if (place) {
            places_[logged->event.id] = *place;
        }
        if (place && shown) {
            Episode& episode = episodes[*place];
            const auto burst = std::ranges::find_if(
                episode, [&](const Burst& other) { return areAlike(*other.front(), *logged); });
            (burst == episode.end() ? episode.emplace_back() : *burst).push_back(logged);
        }
    }

    std::vector<Episode> episodes;

private:
    const LoggedEvent& head(size_t episode) const { return *episodes[episode].front().front(); }

    std::optional<size_t> placeOf(const LoggedEvent& logged) const {
        if (episodes.empty()) {
            return std::nullopt;
        }
        const Event& event = logged.event;
        const size_t latest = episodes.size() - 1;
        const Timestamp sinceLatest = event.time - head(latest).event.time;
        if (isUserAction(event)) {
            // Such as all nodes starting at once.
            return areAlike(head(latest), logged) && sinceLatest < soonAfterMs / 10 ? std::optional(latest)
                                                                                    : std::nullopt;
        }
        const auto cause = places_.find(event.causedBy);
        if (cause != places_.end() && event.time - head(cause->second).event.time < latestEffectMs) {
            return cause->second;
        }
        return sinceLatest < soonAfterMs ? std::optional(latest) : std::nullopt;
    }

    std::map<int64_t, size_t> places_;
};

} // namespace

std::vector<TimelineLine> arrangeEpisodes(const std::deque<EventPtr>& events, const TimelineFilter& filter) {
    EpisodeSorter sorter;
    for (const EventPtr& logged : events) {
        sorter.add(logged, logged->event.id == filter.pointed || ((filter.routine || !logged->routine) &&
                                                                  (filter.internal || !logged->internal)));
    }
    std::vector<TimelineLine> lines;
    for (const Episode& episode : std::views::reverse(sorter.episodes)) {
        for (const Burst& burst : episode) {
            const bool unfolded = filter.unfolded.contains(burst.front()->event.id);
            lines.push_back({burst.front(), &burst == &episode.front() ? 0 : 1,
                             static_cast<int>(burst.size()) - 1, unfolded});
            for (size_t i = 1; i < burst.size(); ++i) {
                if (unfolded || burst[i]->event.id == filter.pointed) {
                    lines.push_back({burst[i], 2});
                }
            }
        }
    }
    return lines;
}

} // namespace vitrine::ui
