#include "ui/timeline/episodes.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace vitrine::ui {
namespace {

/// An event without a known cause joins the latest episode this soon after its start.
constexpr Timestamp soonAfterMs = 3000;
/// An effect that comes later than this would be buried if it went under its cause.
constexpr Timestamp latestEffectMs = 60'000;

using Burst = std::vector<ToldPtr>;
using Episode = std::vector<Burst>;

// Rebalances are never folded: they come in rounds, and only the last one says how the group is now.
bool areAlike(const Told& a, const Told& b) {
    return !std::holds_alternative<events::RebalanceStarted>(a.event.body) &&
           !std::holds_alternative<events::RebalanceCompleted>(a.event.body) &&
           a.event.body.index() == b.event.body.index() && a.event.cause.index() == b.event.cause.index() &&
           a.tone == b.tone;
}

/// Whether somebody did it, so that it is nobody's effect.
bool isDeed(const Event& event) {
    using namespace events;
    return std::visit(
        []<typename Kind>(const Kind&) {
            return std::same_as<Kind, NodeKilled> || std::same_as<Kind, NodeFrozen> ||
                   std::same_as<Kind, NodeThawed> || std::same_as<Kind, NodeStarted> ||
                   std::same_as<Kind, NodeCrashed> || std::same_as<Kind, BrokerShuttingDown> ||
                   std::same_as<Kind, TimingChanged> || std::same_as<Kind, GroupRewound> ||
                   std::same_as<Kind, TopicCreated> || std::same_as<Kind, TopicDeleted> ||
                   std::same_as<Kind, NodeIsolated> || std::same_as<Kind, LinkCut> ||
                   std::same_as<Kind, LinkDelayed> || std::same_as<Kind, ReplicaSlowed> ||
                   std::same_as<Kind, DiskFilled> || std::same_as<Kind, ReplyLost> ||
                   std::same_as<Kind, FaultsHealed> || requires(Kind kind) { kind.app; };
        },
        event.body);
}

class EpisodeSorter {
public:
    void add(const ToldPtr& told, bool shown) {
        std::optional<size_t> place = placeOf(*told);
        if (!place && shown) {
            place = episodes.size();
            episodes.emplace_back();
        }
        if (place) {
            places_[told->event.id] = *place;
        }
        if (place && shown) {
            Episode& episode = episodes[*place];
            const auto burst = std::ranges::find_if(
                episode, [&](const Burst& other) { return areAlike(*other.front(), *told); });
            (burst == episode.end() ? episode.emplace_back() : *burst).push_back(told);
        }
    }

    std::vector<Episode> episodes;

private:
    const Told& head(size_t episode) const { return *episodes[episode].front().front(); }

    std::optional<size_t> placeOf(const Told& told) const {
        if (episodes.empty()) {
            return std::nullopt;
        }
        const Event& event = told.event;
        const size_t latest = episodes.size() - 1;
        const Timestamp sinceLatest = event.time - head(latest).event.time;
        if (isDeed(event)) {
            // Such as all nodes starting at once.
            return areAlike(head(latest), told) && sinceLatest < soonAfterMs / 10 ? std::optional(latest)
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

std::vector<TimelineLine> arrangeEpisodes(const std::deque<ToldPtr>& events, const TimelineFilter& filter) {
    EpisodeSorter sorter;
    for (const ToldPtr& told : events) {
        sorter.add(told, (filter.routine || !told->routine) && (filter.internal || !told->internal));
    }
    std::vector<TimelineLine> lines;
    for (const Episode& episode : std::views::reverse(sorter.episodes)) {
        for (const Burst& burst : episode) {
            const bool unfolded = filter.unfolded.contains(burst.front()->event.id);
            lines.push_back({burst.front(), &burst == &episode.front() ? 0 : 1,
                             static_cast<int>(burst.size()) - 1, unfolded});
            for (size_t i = 1; unfolded && i < burst.size(); ++i) {
                lines.push_back({burst[i], 2});
            }
        }
    }
    return lines;
}

} // namespace vitrine::ui
