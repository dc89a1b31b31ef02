#include "app/ctl/applications.h"
#include "app/ctl/columns.h"
#include "app/ctl/json.h"
#include "core/observe/inspect/records.h"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

using trace::Journey;

struct Sighting {
    Timestamp timestamp = 0;
    TopicPartition partition;
    Offset offset{};
    LeaderEpoch epoch{};
    auto operator<=>(const Sighting&) const = default;
};

void scanForKey(inspect::Logs& logs, const TopicPartition& partition, const commands::Trace& wanted,
                std::set<Sighting>& newest) {
    const std::string& key = wanted.key.value();
    const inspect::ReadOptions options{.maxBytes = key.size() + 1, .inKey = key};
    for (inspect::RecordPage page; !page.isLast;) {
        page = inspect::readRecords(logs, {partition, page.next}, options);
        for (const inspect::StoredRecord& record : page.records) {
            if (record.key == key &&
                newest.insert({record.timestamp, partition, record.offset, record.epoch}).second &&
                newest.size() > wanted.most) {
                newest.erase(newest.begin());
            }
        }
    }
}

/// The trace holds no keys, so this reads the logs. A replica that is out of sync may still hold a lost
/// record.
std::set<Sighting> findKey(live::BlockingCluster& cluster, const commands::Trace& wanted) {
    const auto view = orFail(cluster.freshView());
    const cluster::TopicView* topic = view->topic(wanted.topic);
    if (topic == nullptr || wanted.partition >= std::ssize(topic->partitions)) {
        throw Failure(
            "failed",
            topic == nullptr
                ? fmt::format("There is no topic '{}'. `vitrinectl topics list` names them.", wanted.topic)
                : fmt::format("The last partition of {} is {}.", wanted.topic, topic->partitions.size() - 1));
    }
    std::set<Sighting> newest;
    for (const cluster::PartitionView& partition : topic->partitions) {
        for (const cluster::ReplicaView& replica : partition.replicas) {
            const bool isCopyOfLeader = replica.broker != partition.leader && partition.leader != noNode &&
                                        std::ranges::count(partition.isr, replica.broker) > 0;
            if (replica.report && !isCopyOfLeader &&
                wanted.partition.value_or(partition.index) == partition.index) {
                cluster.inspect(replica.broker, [&](inspect::Logs& logs) {
                    scanForKey(logs, {topic->name, partition.index}, wanted, newest);
                });
            }
        }
    }
    return newest;
}

std::vector<Journey> followKey(live::BlockingCluster& cluster, const commands::Trace& wanted) {
    std::vector<Journey> journeys;
    for (const Sighting& seen : findKey(cluster, wanted)) {
        const trace::Follow follow{{{seen.partition, seen.offset}}, wanted.group};
        // Another record, with another key, may have had the same offset.
        std::ranges::copy_if(
            orFail(cluster.ask({follow})).journeys, std::back_inserter(journeys),
            [&](const Journey& each) { return each.epoch == seen.epoch || each.epoch == noEpoch; });
    }
    return journeys;
}

std::vector<Journey> followOffset(live::BlockingCluster& cluster, const commands::Trace& wanted) {
    const TopicPartition partition{wanted.topic, wanted.partition.value()};
    const doctor::Query query{trace::Follow{{{partition, wanted.offset.value()}}, wanted.group}};
    auto answer = cluster.ask(query);
    if (!answer) {
        // Its topic may be so new that no node has reported it yet.
        std::this_thread::sleep_for(live::BlockingCluster::reportDelay);
        answer = cluster.ask(query);
    }
    return orFail(std::move(answer)).journeys;
}

Json describeStep(const trace::Step& step) {
    constexpr std::array types{"written",
                               "retried",
                               "acknowledged",
                               "replicated",
                               "visible",
                               "fetched",
                               "committed",
                               "truncated",
                               "aborted",
                               "deleted",
                               "unanswered",
                               "superseded",
                               "transaction_committed",
                               "acquired",
                               "renewed",
                               "accepted",
                               "released",
                               "expired",
                               "rejected",
                               "archived",
                               "gap"};
    static_assert(types.size() == raw(trace::StepType::Gap) + 1);
    return {{"time", step.time},
            {"type", types.at(raw(step.type))},
            {"node", toJson(step.node)},
            {"client", textOrNull(step.clientId)},
            {"group", textOrNull(step.group)},
            {"what", toText(step.what)},
            {"why", toText(step.why)},
            {"slack_ms", step.slackMs}};
}

Json describeGroupFate(const trace::GroupFate& fate) {
    return {{"group", fate.group}, {"fetched", fate.fetched}, {"answer", toText(fate.answer)}};
}

Json describeJourney(const Journey& journey) {
    constexpr std::array fates{"unknown", "pending", "stored",        "duplicate", "aborted",
                               "deleted", "dropped", "probably_lost", "lost"};
    static_assert(fates.size() == raw(trace::Fate::Lost) + 1);
    return {{"topic", journey.partition.topic},
            {"partition", journey.partition.partition},
            {"offset", raw(journey.offset)},
            {"epoch", journey.epoch == noEpoch ? Json() : Json(raw(journey.epoch))},
            {"fate", fates.at(raw(journey.fate))},
            {"summary", toText(journey.summary)},
            {"copy_of", toJson(journey.copyOf)},
            {"replicas", toJson(journey.replicas)},
            {"steps", listOf(journey.steps, describeStep)},
            {"groups", listOf(journey.groups, describeGroupFate)}};
}

std::string storyOf(const Journey& journey) {
    std::string text = fmt::format("{}, offset {}. {}\n", printable(journey.partition.toString()),
                                   journey.offset, toText(journey.summary));
    for (const trace::Step& step : journey.steps) {
        text +=
            fmt::format("  {}  {}\n", clockOf(step.time), trim(toText(step.what) + ". " + toText(step.why)));
    }
    for (const trace::GroupFate& fate : journey.groups) {
        text += fmt::format("  {}\n", toText(fate.answer));
    }
    return text;
}

} // namespace

void traceRecords(const Context& context, const commands::Trace& command) {
    live::BlockingCluster cluster = context.join();
    const std::vector<Journey> journeys =
        command.key ? followKey(cluster, command) : followOffset(cluster, command);
    std::string text;
    for (const Journey& journey : journeys) {
        text += (text.empty() ? "" : "\n") + storyOf(journey);
    }
    output(context.json   ? dump({{"records", listOf(journeys, describeJourney)}})
           : text.empty() ? fmt::format("No broker holds such a record of {}.\n", printable(command.topic))
                          : text);
}

} // namespace vitrine::ctl
