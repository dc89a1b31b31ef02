#include "core/worlds/campaign/share_checks.h"

#include <algorithm>

namespace vitrine::campaign {

using protocol::AcknowledgeType;

namespace {

/// How late a leadership may first be heard of, and how long a fetch may wait on after its connection's end.
constexpr Duration shareSlack = 1s;

bool finishes(const ShareTraffic::Answer& answer) {
    return answer.type == AcknowledgeType::Accept || answer.type == AcknowledgeType::Reject;
}

bool isConfirmed(const ShareTraffic::Answer& answer, int32_t partition) {
    return std::ranges::count(answer.exchange->confirmed, partition) > 0;
}

int64_t msOf(Instant time) {
    return toMilliseconds(time.time_since_epoch());
}

} // namespace

ShareChecks::ShareChecks(sim::SimCluster& cluster, const Plan& plan, const TraceChecks& traces,
                         Violations& violations)
    : world_(cluster.world), queue_(plan.queue.value()), traces_(traces), traffic_(traces.traffic().shares()),
      violations_(violations), host_(cluster.newClient()),
      admin_(host_, {.bootstrap = cluster.spec().bootstrap(),
                     .clientId = "share-check",
                     .requestTimeout = 2s,
                     .callTimeout = 2s}),
      timer_(host_) {
    askWindows();
}

void ShareChecks::askWindows() {
    timer_.start(1s, [this] {
        admin_.fetchShareOffsets(queue_.group, [this](const Result<client::ShareOffsets>& windows) {
            isDrained_ = windows && !windows->empty();
            for (const auto& [partition, window] : windows.value_or(client::ShareOffsets())) {
                starts_.try_emplace({partition.partition, window.start}, world_.now());
                isDrained_ &= window.lag == 0;
            }
            askWindows();
        });
    });
}

void ShareChecks::onEvent(const Event& event) {
    if (const auto* changed = std::get_if<events::LeaderChanged>(&event.body);
        changed != nullptr && changed->partition.topic == queue_.topic) {
        leaderships_[changed->partition.partition].try_emplace(changed->epoch,
                                                               Leadership{changed->to, world_.now()});
    }
}

void ShareChecks::onReport(NodeId node, const NodeReport& report) {
    Broker& broker = brokers_[node];
    const Instant now = world_.now();
    bool hasChanged = report.complete;
    for (const ReplicaReport& replica : report.replicas) {
        if (replica.partition.topic != queue_.topic || replica.leader == noNode) {
            continue;
        }
        leaderships_[replica.partition.partition].try_emplace(replica.leaderEpoch,
                                                              Leadership{replica.leader, now});
        auto& epochs = broker.epochs[replica.partition.partition];
        if (epochs.empty() || epochs.rbegin()->second != replica.leaderEpoch) {
            epochs[now] = replica.leaderEpoch;
            hasChanged = true;
        }
    }
    if (hasChanged) {
        broker.upheavals.emplace_back(broker.reportedAt, now);
    }
    broker.reportedAt = now;
}

bool ShareChecks::isRecent(const Exchange& exchange) const {
    return *exchange.answered + shareSlack > world_.now();
}

std::string ShareChecks::describe(const Place& place) const {
    return fmt::format("offset {} of {}-{}", raw(place.second), queue_.topic, place.first);
}

// The earliest that it can run out. A lock starts no sooner than its request, and a clock may run fast.
Instant ShareChecks::lockedUntil(const Place& place, const Exchange& grant, Instant asOf) const {
    Instant start = grant.asked;
    for (const ShareTraffic::Answer& answer : traffic_.stories().at(place).answers) {
        const Exchange& renewal = *answer.exchange;
        if (answer.type == AcknowledgeType::Renew && isConfirmed(answer, place.first) &&
            renewal.member == grant.member && renewal.broker == grant.broker && renewal.answered <= asOf) {
            start = std::max(start, renewal.asked);
        }
    }
    return start + (queue_.lock * 97 / 100);
}

// Locks live only in the leader's memory, so they also end with its leadership.
bool ShareChecks::mayHaveLetGo(const Place& place, const Exchange& grant, Instant by) const {
    const auto releases = [&](const ShareTraffic::Answer& answer) {
        return answer.type == AcknowledgeType::Release && answer.exchange->member == grant.member &&
               answer.exchange != &grant && traffic_.overlaps(*answer.exchange, grant.asked, by);
    };
    const auto isThen = [&](const auto& upheaval) {
        return upheaval.first <= by && upheaval.second >= grant.asked;
    };
    return by >= lockedUntil(place, grant, by) ||
           std::ranges::any_of(traffic_.stories().at(place).answers, releases) ||
           std::ranges::any_of(brokers_.at(grant.broker).upheavals, isThen) ||
           traffic_.mayHaveLostSession(grant, by);
}

// Two brokers may each have a holder: a deposed leader hands records out until it learns of its successor.
void ShareChecks::checkHolders(const Place& place, const Story& story) {
    for (auto later = story.grants.begin(); later != story.grants.end(); ++later) {
        for (auto earlier = story.grants.begin(); earlier != later; ++earlier) {
            const Exchange& first = *earlier->exchange;
            const Exchange& second = *later->exchange;
            if (first.broker != second.broker || first.member == second.member || isRecent(second)) {
                continue;
            }
            // A reply can be held up, so it may have been the other way round.
            const bool mayBeReversed =
                second.asked <= *first.answered && mayHaveLetGo(place, second, *first.answered);
            if (!mayBeReversed && !mayHaveLetGo(place, first, *second.answered)) {
                violations_.add("one_holder_per_record",
                                "Broker {} gave {} to {} at {} ms, though {} had held it since {} ms.",
                                first.broker, describe(place), second.clientId, msOf(*second.answered),
                                first.clientId, msOf(*first.answered));
            }
        }
    }
}

// A leader reads the stored state once, so one that has been deposed misses what its successor stores.
bool ShareChecks::mayBeDeposed(int32_t partition, const Exchange& grant, const Exchange& finish) const {
    if (grant.broker == finish.broker) {
        return false;
    }
    LeaderEpoch finishedIn = noEpoch;
    for (const auto& [epoch, leadership] : leaderships_.at(partition)) {
        if (leadership.leader == finish.broker && leadership.firstSeen <= *finish.answered + shareSlack) {
            finishedIn = epoch;
        }
    }
    const auto& all = brokers_.at(grant.broker).epochs;
    const auto known = all.find(partition);
    if (known == all.end() || known->second.begin()->first > grant.asked) {
        return true;
    }
    return std::prev(known->second.upper_bound(grant.asked))->second < finishedIn;
}

// Only a holder's acknowledgement counts. A leader also says yes to one for what its window has passed,
// whether or not it could store how that came about.
void ShareChecks::checkFinished(const Place& place, const Story& story) {
    for (const ShareTraffic::Answer& answer : story.answers) {
        const Exchange& finish = *answer.exchange;
        const auto isHeld = [&](const ShareTraffic::Grant& grant) {
            const Exchange& holder = *grant.exchange;
            return holder.member == finish.member && holder.broker == finish.broker &&
                   holder.answered <= finish.asked &&
                   finish.answered < lockedUntil(place, holder, finish.asked);
        };
        if (!finishes(answer) || !isConfirmed(answer, place.first) ||
            std::ranges::none_of(story.grants, isHeld)) {
            continue;
        }
        for (const ShareTraffic::Grant& grant : story.grants) {
            const Exchange& again = *grant.exchange;
            if (again.asked >= *finish.answered && !mayBeDeposed(place.first, again, finish)) {
                violations_.add(
                    "finished_records_stay_finished",
                    "Broker {} told {} at {} ms that {} was finished, and broker {} gave it to {} "
                    "at {} ms.",
                    finish.broker, finish.clientId, msOf(*finish.answered), describe(place), again.broker,
                    again.clientId, msOf(*again.answered));
            }
        }
    }
}

int64_t ShareChecks::blindFetches(const Place& place, const Appends::Copy& copy) const {
    const auto sent = traces_.traffic().sent().find(copy.tag);
    const Instant from = sent != traces_.traffic().sent().end() ? sent->second.firstSent : Instant();
    const auto passed = starts_.upper_bound(place);
    const Instant to =
        passed != starts_.end() && passed->first.first == place.first ? passed->second : world_.now();
    return std::ranges::count_if(traffic_.exchanges(), [&](const Exchange& each) {
        return each.isFetch && (each.hasFailed || !each.answered) &&
               traffic_.overlaps(each, from - shareSlack, to);
    });
}

// A delivery counts even if its reply is lost, so Kafka may archive a record that no member has seen. But
// that takes as many lost replies as the limit.
ShareChecks::Deliveries ShareChecks::checkSeen(const Place& place, const Appends::Copy& copy,
                                               bool isAborted) {
    const auto found = traffic_.stories().find(place);
    const Story story = found != traffic_.stories().end() ? found->second : Story();
    const int64_t blind = blindFetches(place, copy);
    const int64_t seen = std::ssize(story.grants);
    const bool isHidden = isAborted && queue_.readsCommitted;
    if (isHidden && !copy.commits && seen > 0) {
        violations_.add("aborted_records_stay_hidden", "{} was given {}, which is aborted.",
                        story.grants.front().exchange->clientId, describe(place));
    }
    if (isHidden || copy.commits) {
        return {0, seen + blind};
    }
    int64_t deliveries = 0;
    for (const ShareTraffic::Grant& grant : story.grants) {
        deliveries = std::max<int64_t>(deliveries, grant.deliveryCount);
    }
    if (std::ranges::none_of(story.answers, finishes) &&
        std::min(deliveries, seen) + blind < queue_.deliveryLimit) {
        violations_.add("nothing_archived_unseen",
                        "Group {} is done with {}, which nobody accepted or rejected. It was delivered {} "
                        "times at most, and the limit is {}.",
                        queue_.group, describe(place), std::min(deliveries, seen) + blind,
                        queue_.deliveryLimit);
    }
    return {seen, seen + blind};
}

void ShareChecks::judgeDeliveries() {
    for (const auto& [place, story] : traffic_.stories()) {
        checkHolders(place, story);
        checkFinished(place, story);
    }
}

void ShareChecks::judge(const TraceChecks::Verdicts& verdicts, VerdictTally& tally) {
    judgeDeliveries();
    Deliveries all;
    Deliveries again;
    for (const auto& [name, partition] : traces_.appends().partitions()) {
        for (const auto& [at, copy] : partition.copies) {
            if (name.topic == queue_.topic && partition.isKept(at.first, at.second)) {
                const auto [least, most] =
                    checkSeen({name.partition, at.first}, copy, partition.isAborted(at.first, copy));
                all = {all.least + least, all.most + most};
                again = {again.least + std::max<int64_t>(least - 1, 0),
                         again.most + std::max<int64_t>(most - 1, 0)};
            }
        }
    }
    const auto found = verdicts.counts.reads.find(queue_.group);
    const auto counts = found != verdicts.counts.reads.end() ? found->second : cluster::ReadCounts();
    tally.redelivered += counts.redelivered;
    tally.acquired += counts.fetched;
    const bool hasGaps = std::ranges::any_of(verdicts.gaps, [&](const trace::Gap& gap) {
        return !gap.records || gap.records->partition.topic == queue_.topic;
    });
    for (const auto& [what, count, truth] :
         {std::tuple("deliveries", counts.fetched, all), {"redeliveries", counts.redelivered, again}}) {
        if (count > truth.most || (count < truth.least && !hasGaps)) {
            violations_.add(count > truth.most ? noFalseVerdict : noMissedVerdict,
                            "The trace counts {} {} to share group {}. There were from {} to {}.", count,
                            what, queue_.group, truth.least, truth.most);
        }
    }
}

} // namespace vitrine::campaign
