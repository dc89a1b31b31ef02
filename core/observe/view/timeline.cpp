#include "core/observe/view/timeline.h"

#include "core/base/callback.h"
#include "core/observe/explain/explain.h"

#include <algorithm>

namespace vitrine::cluster {
namespace {

/// Longer than Kafka's slowest default for noticing a failure, or for returning to a preferred leader.
constexpr int64_t longestCausalGapMs = 330'000;

template <typename... Bodies>
bool holds(const Event& event) {
    return (std::holds_alternative<Bodies>(event.body) || ...);
}

bool isFault(const Event& event) {
    return holds<events::NodeKilled, events::NodeStopped, events::NodeFrozen, events::NodeCrashed,
                 events::NodeLostPower, events::NodeWiped>(event);
}

/// What keeps a running node from being heard in time.
bool hampers(const Event& event, NodeId node) {
    const auto* cut = std::get_if<events::LinkCut>(&event.body);
    const auto* delay = std::get_if<events::LinkDelayed>(&event.body);
    const bool isPeer = (cut != nullptr && cut->peer == node) || (delay != nullptr && delay->peer == node);
    return (event.node == node || isPeer) &&
           holds<events::NodeIsolated, events::LinkCut, events::LinkDelayed, events::ReplicaSlowed>(event);
}

/// Whether it is a mishap of an application in `group`.
bool troublesMemberOf(const Event& event, const std::string& group) {
    return holds<events::AppCrashed, events::AppHung, events::AppSlowed, events::AppStopped>(event) &&
           std::visit(
               [&](const auto& body) {
                   if constexpr (requires { body.app; }) {
                       return body.group == group;
                   }
                   return false;
               },
               event.body);
}

/// Whether it is a mishap of the application or the client with that id.
bool troubles(const Event& event, const std::string& clientId) {
    using namespace events;
    return std::visit(Overloaded{[&](const OneOf<AppCrashed, AppHung, AppSlowed, AppStopped> auto& body) {
                                     return body.app == clientId;
                                 },
                                 [&](const OneOf<ClientKilled, ClientFrozen> auto& body) {
                                     return body.clientId == clientId;
                                 },
                                 [](const auto&) { return false; }},
                      event.body);
}

template <typename Body>
bool concerns(const Event& event, const auto& subject) {
    const auto* body = std::get_if<Body>(&event.body);
    if constexpr (requires { body->partition; }) {
        return body != nullptr && body->partition == subject;
    } else {
        return body != nullptr && body->group == subject;
    }
}

bool isReturn(const Event& event) {
    return holds<events::NodeStarted, events::NodeThawed>(event);
}

/// Looks back from one event for the one that led to it.
class Hindsight {
public:
    Hindsight(const Timeline& earlier, const Event& event) : earlier_(earlier), event_(event) {}

    const Event* origin() const {
        const Event* found = byCause();
        return found != nullptr ? found : byBody();
    }

private:
    bool isLongAgo(const Event& other) const { return other.time < event_.time - longestCausalGapMs; }

    const Event* latest(auto matches) const {
        for (auto each = earlier_.events().rbegin(); each != earlier_.events().rend(); ++each) {
            if (isLongAgo(*each)) {
                break;
            }
            if (matches(*each)) {
                return &*each;
            }
        }
        return nullptr;
    }

    template <typename Body>
    const Event* latestOf(auto matches) const {
        return latest([&](const Event& each) {
            const auto* body = std::get_if<Body>(&each.body);
            return body != nullptr && matches(*body);
        });
    }

    template <typename Body>
    const Event* latestOn(NodeId node) const {
        return latest([&](const Event& each) { return each.node == node && holds<Body>(each); });
    }

    template <typename Body>
    const Event* latestOfBroker(NodeId broker) const {
        return latestOf<Body>([&](const Body& body) { return body.broker == broker; });
    }

    /// The last thing that happened to the process, if it is of the `wanted` kind.
    const Event* lastChange(NodeId node, bool (*wanted)(const Event&)) const {
        const Event* last =
            latest([&](const Event& each) { return each.node == node && (isFault(each) || isReturn(each)); });
        return last != nullptr && wanted(*last) ? last : nullptr;
    }

    /// What let the node take part again: a start, a thaw, or the healing of its links.
    const Event* comebackOf(NodeId node) const {
        const Event* healing = nullptr;
        const Event* last = latest([&](const Event& each) {
            healing = holds<events::FaultsHealed>(each) ? &each : healing;
            return hampers(each, node) || (each.node == node && (isFault(each) || isReturn(each)));
        });
        return last == nullptr || isFault(*last) ? nullptr : isReturn(*last) ? last : healing;
    }

    /// Whether the node's links were cut or slow at that time.
    bool wasHampered(NodeId node, Timestamp time) const {
        const Event* last = latest([&](const Event& each) {
            return each.time <= time && (hampers(each, node) || holds<events::FaultsHealed>(each));
        });
        return last != nullptr && !holds<events::FaultsHealed>(*last);
    }

    const Event* recentRewind(const std::string& group) const {
        const Event* rewind = earlier_.unansweredRewind(group);
        return rewind != nullptr && !isLongAgo(*rewind) ? rewind : nullptr;
    }

    const Event* silencerOf(NodeId node) const {
        if (const Event* fault = lastChange(node, isFault)) {
            return fault;
        }
        const Event* last = latest([&](const Event& each) {
            return hampers(each, node) || holds<events::NodeIsolated, events::FaultsHealed>(each);
        });
        return last != nullptr && !holds<events::FaultsHealed>(*last) ? last : nullptr;
    }

    const Event* firstFrom(Timestamp since, auto matches) const {
        const Event* found = nullptr;
        latest([&](const Event& each) {
            found = each.time >= since && matches(each) ? &each : found;
            return each.time < since;
        });
        return found;
    }

    /// The first that matches from `since` on, or else the last before. Each of `matches` is a worse guess.
    const Event* nearest(Timestamp since, auto... matches) const {
        const Event* found = nullptr;
        return ((found = firstFrom(since, matches)) || ...) || ((found = latest(matches)) || ...) ? found
                                                                                                  : nullptr;
    }

    /// What made a producer's writes go wrong.
    const Event* mishapOfWrites(const auto& body, bool isRetry) const {
        const auto isFailover = [&](const Event& each) {
            return concerns<events::LeaderChanged>(each, body.partition) &&
                   !is<causes::PreferredReplica>(each.cause);
        };
        const auto isMishap = [&](const Event& each) {
            const auto* lost = std::get_if<events::ReplyLost>(&each.body);
            const auto* faulted = std::get_if<events::RequestFaulted>(&each.body);
            return (isRetry && ((lost != nullptr && lost->clientId == body.by) ||
                                (faulted != nullptr && faulted->clientId == body.by))) ||
                   isFailover(each);
        };
        if (const Event* mishap = firstFrom(body.since, isMishap)) {
            return mishap;
        }
        // A leader that was cut off goes on taking writes after it has been replaced.
        if (const Event* failover = latest(isFailover);
            failover != nullptr &&
            wasHampered(std::get<events::LeaderChanged>(failover->body).from, body.since)) {
            return failover;
        }
        return nearest(
            body.since,
            [&](const Event& each) {
                return isMishap(each) || concerns<events::LeaderChanged>(each, body.partition);
            },
            [&](const Event& each) { return concerns<events::IsrChanged>(each, body.partition); },
            [](const Event& each) { return isFault(each) || hampers(each, each.node); });
    }

    const Event* mishapOfGroup(const auto& body) const {
        return nearest(
            body.since,
            [&](const Event& each) {
                return troublesMemberOf(each, body.by) || concerns<events::GroupRewound>(each, body.by);
            },
            [&](const Event& each) {
                return holds<events::RecordsSkipped>(event_) &&
                       concerns<events::SegmentsDeleted>(each, body.partition);
            },
            [&](const Event& each) { return concerns<events::RebalanceStarted>(each, body.by); });
    }

    /// What ails the application or the client with that id now.
    const Event* ailmentOf(const std::string& clientId) const {
        const auto recovers =
            Overloaded{[&](const OneOf<events::AppStarted, events::AppResumed> auto& body) {
                           return body.app == clientId;
                       },
                       [&](const events::ClientThawed& body) { return body.clientId == clientId; },
                       [](const auto&) { return false; }};
        const Event* last = latest(
            [&](const Event& each) { return troubles(each, clientId) || std::visit(recovers, each.body); });
        return last != nullptr && troubles(*last, clientId) ? last : nullptr;
    }

    /// What ended the last delivery of records that have reached the limit.
    const Event* lastStrawOf(const events::RecordsArchived& archived) const {
        const Event* expiry = latestOf<events::LocksExpired>([&](const events::LocksExpired& each) {
            return std::tie(each.group, each.partition, each.clientId) ==
                       std::tie(archived.group, archived.partition, archived.clientId) &&
                   each.first <= archived.first && archived.first < each.first + each.count;
        });
        return expiry != nullptr ? expiry : ailmentOf(archived.clientId);
    }

    const Event* byCause() const {
        using namespace causes;
        return std::visit(
            Overloaded{
                [&](const Timeout& cause) { return cause.node == noNode ? nullptr : silencerOf(cause.node); },
                [&](const ConnectionRefused& cause) { return lastChange(cause.node, isFault); },
                [&]<OneOf<NewIncarnation, UncleanShutdown> Kind>(const Kind& cause) {
                    return latest(
                        [&](const Event& each) { return each.node == cause.node && isFault(each); });
                },
                [&](const NoMajority&) {
                    return latest([](const Event& each) {
                        return isFault(each) || holds<events::NodeIsolated, events::LinkCut>(each);
                    });
                },
                [&](const LeaderResigned& cause) { return latestOn<events::ControllerResigned>(cause.node); },
                [&](const NewerEpoch& cause) {
                    return latestOf<events::ElectionStarted>(
                        [&](const auto& body) { return body.epoch == cause.epoch; });
                },
                [&](const BrokerFenced& cause) { return latestOfBroker<events::BrokerFenced>(cause.node); },
                [&](const BrokerUnfenced& cause) {
                    return latestOfBroker<events::BrokerUnfenced>(cause.node);
                },
                [&](const ControlledShutdown& cause) {
                    return holds<events::BrokerShuttingDown>(event_)
                               ? nullptr
                               : latestOfBroker<events::BrokerShuttingDown>(cause.node);
                },
                [&]<OneOf<CaughtUp, LongestLog, PreferredReplica> Kind>(const Kind& cause) {
                    return comebackOf(cause.node);
                },
                [&](const DiskFull&) { return latestOn<events::DiskFilled>(event_.node); },
                []<typename Kind>(const Kind&) -> const Event* { return nullptr; },
            },
            event_.cause);
    }

    const Event* byBody() const {
        using namespace events;
        return std::visit(
            Overloaded{
                [&](const ControllerElected&) { return latestOn<ElectionStarted>(event_.node); },
                [&](const BrokerRegistered& body) { return lastChange(body.broker, isReturn); },
                [&](const BrokerUnfenced& body) { return comebackOf(body.broker); },
                [&](const BrokerFenced& body) { return lastChange(body.broker, isFault); },
                [&](const LogRepaired&) { return lastChange(event_.node, isReturn); },
                [&](const LogTruncated& body) {
                    return latestOf<LeaderChanged>(
                        [&](const auto& each) { return each.partition == body.partition; });
                },
                [&](const GroupLoaded&) {
                    return latestOf<LeaderChanged>([&](const auto& each) {
                        return each.partition.topic == offsetsTopic && each.to == event_.node;
                    });
                },
                [&](const RebalanceStarted& body) {
                    if (is<causes::Requested>(event_.cause)) {
                        return latest(
                            [&](const Event& each) { return concerns<MemberRemoved>(each, body.group); });
                    }
                    const Event* rewind = recentRewind(body.group);
                    const bool lostMember = is<causes::MemberTimeout, causes::MemberLeft>(event_.cause);
                    if (rewind != nullptr || !lostMember) {
                        return rewind;
                    }
                    const Event* trouble =
                        latest([&](const Event& each) { return troublesMemberOf(each, body.group); });
                    return trouble != nullptr ? trouble : latest([&](const Event& each) {
                        return concerns<MemberRemoved>(each, body.group);
                    });
                },
                [&](const MemberRemoved& body) {
                    return is<causes::Requested>(event_.cause)
                               ? nullptr
                               : latest([&](const Event& each) { return troubles(each, body.clientId); });
                },
                [&](const LocksExpired& body) { return ailmentOf(body.clientId); },
                [&](const RecordsArchived& body) {
                    return is<causes::Limit>(event_.cause) ? lastStrawOf(body) : nullptr;
                },
                [&](const RequestFaulted& body) {
                    return latestOf<RequestFaultSet>(
                        [&](const auto& each) { return each.fate == body.fate && each.api == body.api; });
                },
                [&](const RecordsLost& body) { return mishapOfWrites(body, false); },
                [&](const RecordsDuplicated& body) { return mishapOfWrites(body, true); },
                [&](const RecordsReordered& body) { return mishapOfWrites(body, true); },
                [&](const RecordsSkipped& body) { return mishapOfGroup(body); },
                [&](const RecordsReprocessed& body) { return mishapOfGroup(body); },
                [&](const RebalanceCompleted& body) {
                    return latestOf<RebalanceStarted>(
                        [&](const auto& each) { return each.group == body.group; });
                },
                [](const auto&) -> const Event* { return nullptr; },
            },
            event_.body);
    }

    const Timeline& earlier_;
    const Event& event_;
};

} // namespace

const Event& Timeline::add(Event event) {
    event.id = ++lastId_;
    const Event* origin = Hindsight(*this, event).origin();
    event.causedBy = origin != nullptr ? origin->id : 0;
    if (events_.size() >= capacity_) {
        makeRoom();
    }
    noteRewind(event);
    return events_.emplace_back(std::move(event));
}

const Event* Timeline::find(int64_t id) const {
    const auto found = std::ranges::lower_bound(events_, id, {}, &Event::id);
    return found != events_.end() && found->id == id ? &*found : nullptr;
}

const Event* Timeline::unansweredRewind(const std::string& group) const {
    const auto found = rewinds_.find(group);
    return found == rewinds_.end() ? nullptr : find(found->second);
}

void Timeline::noteRewind(const Event& event) {
    const auto* rewound = std::get_if<events::GroupRewound>(&event.body);
    const auto* completed = std::get_if<events::RebalanceCompleted>(&event.body);
    if (rewound != nullptr && rewound->membersRemoved > 0) {
        rewinds_[rewound->group] = event.id;
    } else if (completed != nullptr && completed->members > 0) {
        rewinds_.erase(completed->group);
    }
}

// A tenth at a time, so that a full timeline is not walked for every event.
void Timeline::makeRoom() {
    size_t wanted = std::min(events_.size(), (capacity_ / 10) + 1);
    std::erase_if(events_, [&](const Event& event) {
        const bool forget = wanted > 0 && isRoutine(event);
        wanted -= forget ? 1 : 0;
        return forget;
    });
    events_.erase(events_.begin(), events_.begin() + static_cast<ptrdiff_t>(wanted));
    std::erase_if(rewinds_, [&](const auto& entry) { return find(entry.second) == nullptr; });
}

} // namespace vitrine::cluster
