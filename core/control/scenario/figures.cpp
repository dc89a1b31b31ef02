#include "core/control/scenario/figures.h"

#include "core/base/text.h"
#include "core/control/scenario/probe.h"
#include "core/observe/inspect/records.h"
#include "core/observe/view/health.h"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <ranges>

namespace vitrine::scenario {

namespace {

using Asked = Figure::Asked;
using Takes = Figure::Takes;
using cluster::PartitionView;
using workload::Tally;

template <typename Item>
[[noreturn]] void lack(std::string_view kind, const std::string& name, const std::vector<Item>& all,
                       auto nameOf) {
    Words known;
    for (const Item& item : all) {
        known.push_back(std::invoke(nameOf, item));
    }
    throw Absent(fmt::format("There is no {} '{}'. {}", kind, name, suggestionFor(name, known)));
}

struct Place {
    TopicPartition name;
    PartitionView partition;
    std::optional<NodeId> node;

    /// That of the node that was asked for, or else the leader's, or else the longest.
    const cluster::ReplicaView& replica() const {
        const cluster::ReplicaView& best =
            *std::ranges::max_element(partition.replicas, {}, [this](const auto& each) {
                return std::pair(each.broker == node.value_or(partition.leader),
                                 each.report ? each.report->logEnd : noOffset);
            });
        if (!best.report || best.broker != node.value_or(best.broker)) {
            throw Absent(
                fmt::format("Broker {} has no log of {}.", raw(node.value_or(best.broker)), name.toString()));
        }
        return best;
    }

    const ReplicaReport& log() const { return *replica().report; }

    int64_t follower(size_t index) const {
        for (const cluster::ReplicaView& each : partition.replicas) {
            if (each.broker != partition.leader && index-- == 0) {
                return raw(each.broker);
            }
        }
        throw Absent(name.toString() + " has too few replicas.");
    }
};

/// One partition, or all of a topic.
std::vector<Place> placesOf(const Asked& asked) {
    const auto view = asked.facts.stage.view();
    std::vector<Place> places;
    if (const cluster::TopicView* topic = view->topic(asked.subject)) {
        for (const PartitionView& partition : topic->partitions) {
            places.push_back({{topic->name, partition.index}, partition, asked.node});
        }
    } else if (const auto name = parsePartition(asked.subject); name && view->partition(*name) != nullptr) {
        places.push_back({*name, *view->partition(*name), asked.node});
    } else {
        lack("topic or partition", asked.subject, view->topics, &cluster::TopicView::name);
    }
    return places;
}

Figure ofOne(std::string_view name, int64_t (*measure)(const Place&)) {
    return {name, Takes::Subject, [measure](const Asked& asked) {
                const std::vector<Place> places = placesOf(asked);
                if (places.size() != 1) {
                    throw Absent(
                        fmt::format("'{0}' has several partitions. Name one, as in '{0}-0'.", asked.subject));
                }
                return measure(places.front());
            }};
}

Figure summed(std::string_view name, Takes takes,
              std::function<int64_t(const Asked&, const Place&)> measure) {
    return {name, takes, [measure = std::move(measure)](const Asked& asked) {
                int64_t sum = 0;
                for (const Place& place : placesOf(asked)) {
                    sum += measure(asked, place);
                }
                return sum;
            }};
}

Figure ofLogs(std::string_view name, int64_t (*measure)(const ReplicaReport&)) {
    return summed(name, Takes::SubjectOnNode,
                  [measure](const Asked&, const Place& place) { return measure(place.log()); });
}

/// Those below the high watermark that were not aborted.
void forEachRecord(const Asked& asked, const Place& place,
                   const std::function<void(const inspect::StoredRecord&)>& visit) {
    for (inspect::RecordPage page{.next = place.partition.logStart}; !page.isLast;) {
        asked.facts.stage.inspect(place.replica().broker, [&](inspect::Logs& logs) {
            page = inspect::readRecords(logs, {place.name, page.next, place.partition.highWatermark},
                                        {.committedOnly = true});
        });
        std::ranges::for_each(page.records, visit);
    }
}

bool mentions(const inspect::StoredRecord& record, const std::string& text) {
    return record.key.value_or("").contains(text) || record.value.value_or("").contains(text);
}

int64_t countRecords(const Asked& asked, const Place& place) {
    int64_t count = 0;
    forEachRecord(asked, place, [&](const auto& record) { count += mentions(record, asked.text) ? 1 : 0; });
    return count;
}

int64_t countKeys(const Asked& asked, const Place& place) {
    std::set<Bytes> keys;
    forEachRecord(asked, place, [&](const inspect::StoredRecord& record) {
        if (record.key && record.value && mentions(record, asked.text)) {
            keys.insert(*record.key);
        } else if (record.key) {
            keys.erase(*record.key);
        }
    });
    return std::ssize(keys);
}

int64_t countBatches(const Asked& asked, const Place& place) {
    int64_t count = 0;
    asked.facts.stage.inspect(place.replica().broker, [&](inspect::Logs& logs) {
        logs.scan(place.name, place.partition.logStart, [&](inspect::Logs::Batch&) { return ++count > 0; });
    });
    return count;
}

Figure ofGroup(std::string_view name, int64_t (*measure)(const cluster::GroupView&)) {
    return {name, Takes::Subject, [measure](const Asked& asked) {
                const auto view = asked.facts.stage.view();
                if (view->group(asked.subject) == nullptr) {
                    lack("group", asked.subject, view->groups, &cluster::GroupView::id);
                }
                return measure(*view->group(asked.subject));
            }};
}

Figure ofCluster(std::string_view name, int64_t (*measure)(const cluster::ClusterView&)) {
    return {name, Takes::Nothing,
            [measure](const Asked& asked) { return measure(*asked.facts.stage.view()); }};
}

Figure ofLedger(std::string_view name, int64_t Tally::* count) {
    return {name, Takes::MaybeSubject,
            [count](const Asked& asked) { return asked.facts.tally(asked.subject).*count; }};
}

/// A broker knows these counts too, so they also work for the user's own clients.
Figure ofAnyClient(std::string_view name, int64_t Tally::* count) {
    return {name, Takes::MaybeSubject, [count](const Asked& asked) {
                const bool mayBeUsers =
                    !asked.subject.empty() &&
                    asked.facts.stage.view()->workload.app(asked.subject) == nullptr &&
                    !asked.facts.stage.view()->workload.ledger.producers.contains(asked.subject);
                const auto traced = mayBeUsers ? tracedTally(asked.facts, asked.subject) : std::nullopt;
                return (traced ? *traced : asked.facts.tally(asked.subject)).*count;
            }};
}

int64_t countEvents(const Asked& asked, const std::function<bool(const Event&)>& counts) {
    return std::ranges::count_if(asked.facts.stage.events(), [&](const Event& event) {
        return event.id > asked.facts.lastEventBefore && counts(event);
    });
}

QuorumReport activeQuorum(const cluster::ClusterView& view) {
    if (!view.activeController) {
        throw Absent("There is no active controller.");
    }
    return view.node(*view.activeController)->quorum.value_or(QuorumReport());
}

int64_t standbyController(const cluster::ClusterView& view) {
    const auto found = std::ranges::find_if(view.nodes, [&](const cluster::NodeView& node) {
        return node.controller && node.id != view.activeController &&
               node.process.state == cluster::ProcessState::Running;
    });
    return found != view.nodes.end() ? raw(found->id) : throw Absent("No other controller runs.");
}

std::pair<TopicPartition, Offset> lastWritten(const Asked& asked) {
    return asked.facts.written ? *asked.facts.written : throw Absent("No record has been sent yet.");
}

int64_t outflowOf(const Asked& asked) {
    const auto view = asked.facts.stage.view();
    const auto found = std::ranges::find_if(view->nodes, [&](const cluster::NodeView& node) {
        return node.broker && raw(node.id) == parseInteger(asked.subject);
    });
    return found != view->nodes.end() ? std::llround(found->bytesOutPerSecond)
                                      : throw Absent(fmt::format("There is no broker '{}'.", asked.subject));
}

int64_t isRunning(const Asked& asked) {
    const auto view = asked.facts.stage.view();
    if (view->workload.app(asked.subject) == nullptr) {
        lack("application", asked.subject, view->workload.apps,
             [](const auto& app) -> std::string_view { return app.spec.name; });
    }
    return view->workload.app(asked.subject)->state <= workload::AppState::Hung ? 1 : 0;
}

} // namespace

Tally Facts::tally(const std::string& party) const {
    const auto view = stage.view();
    const workload::LedgerReport& now = view->workload.ledger;
    const auto isParty = [&](const workload::AppReport& app) {
        const bool writes =
            app.spec.kind == workload::AppKind::Producer || !app.spec.setting("output.topic").empty();
        return (writes && app.spec.name == party) || app.spec.group() == party;
    };
    if (!party.empty() && !now.producers.contains(party) && !now.groups.contains(party) &&
        std::ranges::none_of(view->workload.apps, isParty)) {

        lack("built-in producer or group", party, view->workload.apps,
             [](const auto& app) -> std::string_view {
                 return app.spec.settings.contains("group.id") ? app.spec.settings.at("group.id")
                                                               : app.spec.name;
             });
    }
    Tally sum;
    for (const auto& [report, sign] : {std::pair(&now, 1), {&ledgerBefore, -1}}) {
        for (const auto* tallies : {&report->producers, &report->groups}) {
            for (const auto& [name, part] : *tallies) {
                sum.add(part, party.empty() || name == party ? sign : 0);
            }
        }
    }
    return sum;
}

namespace {

std::vector<Figure> clusterFigures() {
    using cluster::ClusterView;
    using cluster::GroupView;
    constexpr auto scope = cluster::TopicScope::UserTopics;
    return {
        ofLedger("sent", &Tally::sent),
        ofAnyClient("acknowledged", &Tally::acknowledged),
        ofLedger("stored", &Tally::stored),
        ofAnyClient("lost", &Tally::lost),
        ofAnyClient("duplicated", &Tally::duplicated),
        ofLedger("reordered", &Tally::reordered),
        ofLedger("aborted", &Tally::aborted),
        ofLedger("delivered", &Tally::delivered),
        ofLedger("processed", &Tally::processed),
        ofLedger("skipped", &Tally::skipped),
        ofLedger("reprocessed", &Tally::reprocessed),
        ofLedger("archived", &Tally::archived),
        ofLedger("revoked", &Tally::revoked),
        {"latency", Takes::MaybeSubject,
         [](const Asked& asked) {
             const Tally tally = asked.facts.tally(asked.subject);
             return tally.waitedMs / std::max<int64_t>(tally.acknowledged, 1);
         }},
        {"awaited", Takes::Nothing,
         [](const Asked& asked) { return asked.facts.stage.view()->workload.ledger.awaited; }},
        {"running", Takes::Subject, isRunning},
        {"outflow", Takes::Subject, outflowOf},

        ofOne("leader", [](const Place& place) -> int64_t { return raw(place.partition.leader); }),
        ofOne("follower", [](const Place& place) { return place.follower(0); }),
        ofOne("second follower", [](const Place& place) { return place.follower(1); }),
        ofOne("epoch", [](const Place& place) -> int64_t { return raw(place.partition.leaderEpoch); }),
        ofOne("isr", [](const Place& place) -> int64_t { return std::ssize(place.partition.isr); }),
        summed("partitions", Takes::Subject, [](const Asked&, const Place&) { return 1; }),
        summed("high watermark", Takes::Subject,
               [](const Asked&, const Place& place) { return raw(place.partition.highWatermark); }),
        ofLogs("log start", [](const ReplicaReport& log) { return raw(log.logStart); }),
        ofLogs("log end", [](const ReplicaReport& log) { return raw(log.logEnd); }),
        ofLogs("last stable offset", [](const ReplicaReport& log) { return raw(log.lastStableOffset); }),
        ofLogs("segments", [](const ReplicaReport& log) -> int64_t { return log.segmentCount; }),
        ofLogs("bytes", [](const ReplicaReport& log) { return log.bytes; }),
        summed("batches", Takes::Subject, countBatches),
        summed("records", Takes::SubjectWithText, countRecords),
        summed("keys", Takes::SubjectWithText, countKeys),
        {"written partition", Takes::Nothing,
         [](const Asked& asked) { return lastWritten(asked).first.partition; }},
        {"written offset", Takes::Nothing, [](const Asked& asked) { return raw(lastWritten(asked).second); }},

        ofGroup("lag", [](const GroupView& group) { return group.backlog; }),
        ofGroup("members", [](const GroupView& group) -> int64_t { return std::ssize(group.members); }),
        ofGroup("idle members",
                [](const GroupView& group) -> int64_t {
                    return std::ranges::count_if(
                        group.members, [](const auto& member) { return member.assignment.empty(); });
                }),
        ofGroup("stable",
                [](const GroupView& group) -> int64_t { return group.state == GroupState::Stable ? 1 : 0; }),
        ofGroup("generation", [](const GroupView& group) -> int64_t { return group.generation; }),
        ofGroup("coordinator", [](const GroupView& group) -> int64_t { return raw(group.coordinator); }),

        ofCluster(
            "active controller",
            [](const ClusterView& view) -> int64_t { return raw(view.activeController.value_or(noNode)); }),
        ofCluster("standby controller", standbyController),
        ofCluster("quorum epoch",
                  [](const ClusterView& view) -> int64_t { return raw(activeQuorum(view).epoch); }),
        ofCluster("metadata offset",
                  [](const ClusterView& view) { return raw(activeQuorum(view).highWatermark); }),
        ofCluster("offline partitions",
                  [](const ClusterView& view) -> int64_t { return healthOf(view, scope).offline; }),
        ofCluster("partitions below min isr",
                  [](const ClusterView& view) -> int64_t { return healthOf(view, scope).belowMinIsr; }),
        ofCluster(
            "healthy",
            [](const ClusterView& view) -> int64_t { return healthOf(view, scope).isHealthy() ? 1 : 0; }),
        {"events", Takes::EventKind,
         [](const Asked& asked) {
             return countEvents(asked, [&](const Event& event) { return kindOf(event) == asked.subject; });
         }},
        {"time", Takes::Nothing,
         [](const Asked& asked) { return toMilliseconds(asked.facts.stage.elapsed()); }},
    };
}

} // namespace

const std::vector<Figure>& figures() {
    static const std::vector<Figure> all = [] {
        std::vector<Figure> joined = clusterFigures();
        std::ranges::move(applicationFigures(), std::back_inserter(joined));
        std::ranges::move(shareGroupFigures(), std::back_inserter(joined));
        std::ranges::move(machineFigures(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

const Words& eventKinds() {
    static const std::vector<std::string> names =
        []<typename... Bodies>(std::type_identity<std::variant<Bodies...>>) {
            return std::vector{snakeCase(Bodies::typeName)...};
        }(std::type_identity<events::Body>());
    static const Words kinds(names.begin(), names.end());
    return kinds;
}

std::string kindOf(const Event& event) {
    return std::string(eventKinds().at(event.body.index()));
}

std::optional<TopicPartition> parsePartition(std::string_view text) {
    const size_t dash = text.rfind('-');
    const auto index = dash == std::string_view::npos ? std::nullopt : parseInteger(text.substr(dash + 1));
    if (!index || !std::in_range<int32_t>(*index)) {
        return std::nullopt;
    }
    return TopicPartition{std::string(text.substr(0, dash)), static_cast<int32_t>(*index)};
}

} // namespace vitrine::scenario
