#include "core/control/actions/aging.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace vitrine::cluster {
namespace {

/// Each partition as its true leader sees it. A deposed leader may have answered too.
Result<AgeSurvey> joinSurveys(const ClusterView& view, const std::vector<AgeSurvey>& surveys) {
    std::map<std::tuple<Uuid, int32_t, LeaderEpoch>, std::pair<int64_t, const AgedPartition*>> answers;
    for (const AgeSurvey& survey : surveys) {
        for (const AgedPartition& each : survey.partitions) {
            answers[{each.topicId, each.partition.partition, each.epoch}] = {survey.lastAge, &each};
        }
    }
    AgeSurvey joined;
    for (const AgeSurvey& survey : surveys) {
        joined.lastAge = std::max(joined.lastAge, survey.lastAge);
    }
    for (const TopicView& topic : view.topics) {
        for (const PartitionView& partition : topic.partitions) {
            const auto found = answers.find({topic.id, partition.index, partition.leaderEpoch});
            if (partition.leader == noNode) {
                return fail(ErrorCode::LeaderNotAvailable,
                            fmt::format("Partition {}-{} has no leader.", topic.name, partition.index));
            }
            if (found == answers.end() || found->second.first != joined.lastAge) {
                return fail(ErrorCode::LeaderNotAvailable,
                            fmt::format("Broker {}, the leader of {}-{}, is down or out of touch.",
                                        partition.leader, topic.name, partition.index));
            }
            joined.partitions.push_back(*found->second.second);
        }
    }
    return surveys.empty() ? fail(ErrorCode::BrokerNotAvailable, "No broker answered.")
                           : Result<AgeSurvey>(std::move(joined));
}

std::vector<Expiry> takeExpiries(AgeSurvey& survey) {
    std::vector<Expiry> all;
    for (AgedPartition& partition : survey.partitions) {
        std::ranges::move(std::exchange(partition.expiries, {}), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &Expiry::kind);
    return all;
}

/// Passes a result on. An error's message goes between two sentences: how far the age got, and what to do.
template <typename T>
client::Done<T> explaining(std::string_view state, std::string_view advice, client::Done<T> done) {
    return [state, advice, done = std::move(done)](Result<T> result) mutable {
        done(result ? std::move(result)
                    : fail(fmt::format("{} {} {}", state, result.error().message, advice)));
    };
}

} // namespace

void Aging::perform(const actions::Age& age, client::Done<Outcome> done) {
    if (age.ms <= 0 || age.ms > longest.count()) {
        done(fail(ErrorCode::InvalidRequest, "The age must be from 1 ms to 100 years (36500d)."));
        return;
    }
    queue_.emplace_back(age, std::move(done));
    if (queue_.size() == 1) {
        performFirst();
    }
}

void Aging::performFirst() {
    const actions::Age age = queue_.front().first;
    client::Done<Outcome> finish = [this](Result<Outcome> result) {
        client::Done<Outcome> done = std::move(queue_.front().second);
        queue_.pop_front();
        if (!queue_.empty()) {
            performFirst();
        }
        done(std::move(result));
    };
    auto proceed = [this, age](AgeSurvey surveyed, client::Done<Outcome> done) {
        age.dryRun ? done(Outcome{.expiries = takeExpiries(surveyed)})
                   : store(age.ms, std::move(surveyed), std::move(done));
    };
    retrier_.run<AgeSurvey>([this, age](client::Done<AgeSurvey> done) { prepare(age, std::move(done)); },
                            explaining<AgeSurvey>("Nothing was made older.",
                                                  "Start, thaw or heal the nodes, and try again.",
                                                  client::andThen(std::move(finish), proceed)));
}

// It looks first, so that an age that is refused has not rolled segments at each attempt.
void Aging::prepare(const actions::Age& age, client::Done<AgeSurvey> done) {
    if (const auto controller = activeController(); !controller && !age.dryRun) {
        done(std::unexpected(controller.error()));
        return;
    }
    survey(age.ms, AgeStep::Look,
           client::andThen(std::move(done), [this, age](AgeSurvey seen, client::Done<AgeSurvey> rolled) {
               age.dryRun ? rolled(std::move(seen)) : survey(age.ms, AgeStep::Roll, std::move(rolled));
           }));
}

// The command is made once, so that sending it again after a failover never ages twice.
void Aging::store(int64_t ms, AgeSurvey surveyed, client::Done<Outcome> done) {
    const std::vector<Expiry> expiries = takeExpiries(surveyed);
    const int64_t id = std::max(env_.wallClock(), surveyed.lastAge + 1);
    auto awaitEffects = [this, id, expiries](client::Done<Outcome> settled) {
        retrier_.run<void>(
            [this, id, expiries](client::Done<> answer) { settle(id, expiries, std::move(answer)); },
            explaining<void>("Everything is older now, but not all that has expired is gone yet.",
                             "The cluster goes on with that, so do not repeat the age.",
                             client::andThen(std::move(settled), [expiries](client::Done<Outcome> answer) {
                                 answer(Outcome{.expiries = expiries});
                             })));
    };
    retrier_.run<void>(
        [this, command = node::StoreAge{id, ms, std::move(surveyed)}](client::Done<> answer) {
            tellController(command, std::move(answer));
        },
        explaining<void>(
            "The age was not confirmed.",
            "It takes effect whole or not at all, so look at the cluster's events before you repeat it.",
            client::andThen(std::move(done), std::move(awaitEffects))));
}

void Aging::tellController(const node::StoreAge& command, client::Done<> done) {
    const auto controller = activeController();
    if (!controller) {
        done(std::unexpected(controller.error()));
        return;
    }
    // A mark covers all of its millisecond, so what a client commits once the Action is done must be later.
    ask(**controller, command, [this, done = std::move(done)](const Result<>& result) mutable {
        env_.schedule(1ms, lifetime_.guard([result, done = std::move(done)]() mutable { done(result); }));
    });
}

void Aging::settle(int64_t id, const std::vector<Expiry>& expiries, client::Done<> done) {
    std::set<std::pair<Expiry::Kind, std::string>> promised;
    for (const Expiry& expiry : expiries) {
        promised.emplace(expiry.kind, expiry.name);
    }
    auto check = [id, promised = std::move(promised)](AgeSurvey left, client::Done<> answer) {
        if (left.lastAge != id) {
            answer(fail(ErrorCode::LeaderNotAvailable, "The brokers have not heard of it."));
            return;
        }
        for (const Expiry& expiry : takeExpiries(left)) {
            if (promised.contains({expiry.kind, expiry.name})) {
                answer(fail(ErrorCode::RequestTimedOut,
                            fmt::format("{} has yet to be applied to {}.", expiry.setting, expiry.name)));
                return;
            }
        }
        answer({});
    };
    survey(0, AgeStep::Sweep, client::andThen(std::move(done), std::move(check)));
}

void Aging::survey(int64_t ms, AgeStep step, client::Done<AgeSurvey> done) {
    struct Gathering {
        client::Done<AgeSurvey> done;
        std::vector<AgeSurvey> surveys;
        size_t missing = 1;
    };
    const auto all = std::make_shared<Gathering>(std::move(done));
    // A survey comes with a report, so the view then knows every topic that those brokers know.
    const auto countDown = [this, all] {
        if (--all->missing == 0) {
            all->done(joinSurveys(*machine_.freshView(), all->surveys));
        }
    };
    for (ManagedNode* node : machine_.managedNodes()) {
        if (node->hasStarted() && raw(node->id()) <= machine_.spec().brokers) {
            ++all->missing;
            ask(*node, node::SurveyAge{ms, step}, [node, all, countDown](const Result<>& answered) {
                if (auto surveyed = node->takeAgeSurvey(); answered && surveyed) {
                    all->surveys.push_back(std::move(*surveyed));
                }
                countDown();
            });
        }
    }
    countDown();
}

// The node's answer or the timeout, whichever comes first.
void Aging::ask(ManagedNode& node, node::Command command, client::Done<> done) {
    const auto first = [waiting = std::make_shared<client::Done<>>(std::move(done))](const Result<>& result) {
        if (auto pending = std::exchange(*waiting, nullptr)) {
            pending(result);
        }
    };
    env_.schedule(answerTimeout_, lifetime_.guard([first, id = node.id()] {
        first(fail(ErrorCode::RequestTimedOut, fmt::format("Node {} did not answer.", id)));
    }));
    node.perform(std::move(command), lifetime_.guard(first));
}

// A leader that has lost its majority would take the marks, and they would take effect whenever that returns.
Result<ManagedNode*> Aging::activeController() const {
    const auto nodes = machine_.managedNodes();
    const auto votes = std::ranges::count_if(
        nodes, [](const ManagedNode* node) { return node->isVoter() && node->isRunning(); });
    const auto active = machine_.freshView()->activeController;
    for (ManagedNode* node : nodes) {
        if (active == node->id() && node->isActiveController() && votes > machine_.spec().controllers / 2) {
            return node;
        }
    }
    return fail(ErrorCode::NotController, "There is no active controller.");
}

} // namespace vitrine::cluster
