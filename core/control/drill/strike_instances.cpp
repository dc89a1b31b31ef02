// The strikes of a deployment: instances that come, go and hang while the program is in mid-batch.

#include "core/control/drill/strikes.h"

#include <algorithm>

namespace vitrine::drill::strikes {

using cluster::phrase;
using protocol::ApiKey;

namespace {

constexpr int firstInstance = Orchestrator::first;
constexpr int secondInstanceNumber = Orchestrator::second;

/// A program's loop may take a poll's timeout to notice a signal.
constexpr Duration signalNotice = 2s;

/// A member hears of a rebalance with its next heartbeat: by default within 3 s, or in the newer protocols
/// 5 s.
Duration rebalanceNotice(const Run& run) {
    return run.habits.sends(ApiKey::ConsumerGroupHeartbeat) || run.habits.shares() ? 5500ms : 3500ms;
}

/// Leaves it with records that it has fetched and not finished. Without a write to hold, that takes a burst.
bool catchInMidBatch(Run& run, std::optional<int32_t> writesHeld) {
    if (run.habits.writes()) {
        return provoke(run, {.fate = events::RequestFate::Hold, .api = ApiKey::Produce, .count = writesHeld});
    }
    // It may still be starting, after the strike before.
    run.feedWave();
    run.awaitWhileBusy([&] { return run.awaited().empty(); }, run.pace.startup + run.pace.quiet());
    run.feedWave();
    run.feedWave();
    run.stage.wait(run.random.between(5ms, 30ms));
    return true;
}

/// Whether, with its writes held, it has committed what it has not finished.
bool hasAbandoned(const Run& run) {
    return run.habits.writes() && !run.abandoned().empty();
}

/// The second instance of a strike, and what becomes of it.
class Newcomer {
public:
    explicit Newcomer(Run& run) : run_(run), old_(membersIn(run.view())), since_(run.program.now()) {
        run.program.leaveAlone();
        run.program.start(secondInstanceNumber);
    }

    bool hasJoined() const { return !std::ranges::includes(old_, membersIn(run_.view())); }
    bool ownsPartitions() const { return !std::ranges::includes(old_, membersIn(run_.view(), true)); }
    bool isGone() const { return !run_.program.isRunning(secondInstanceNumber); }

    /// It may wait for a lock instead, and for ever.
    void awaitJoin(const Run::Condition& orElse, Run::Flow flow) {
        run_.await([&] { return hasJoined() || isGone() || orElse(); }, 5s + 4 * run_.pace.startup, flow);
    }

    /// Empty if it has joined, and runs.
    Phrase whyAbsent() const {
        if (isGone()) {
            return phrase("Events", "A second instance cannot run: it exited with status %1.")
                .with(run_.stage.instances().status(secondInstanceNumber).value_or(0));
        }
        return hasJoined() ? Phrase() : phrase("Events", "A second instance did not join the group.");
    }

    /// Whether the two have the same transactional id, or the same static member's id.
    bool sharesIdentity() const {
        const auto clients = run_.diagnose().clients;
        for (const char* setting : {"transactional.id", "group.instance.id"}) {
            std::set<std::string> earlier;
            for (const cluster::Client& client : clients) {
                if (const auto id = client.settings.find(setting); id == client.settings.end()) {
                    continue;
                } else if (client.firstSeen < since_) {
                    earlier.insert(id->second);
                } else if (earlier.contains(id->second)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    Run& run_;
    std::set<std::string> old_;
    Timestamp since_;
};

/// False if it makes no progress.
bool awaitWork(Run& run, const Run::Condition& orElse) {

    return run.awaitWhileBusy([&] { return run.hasPassedAll() || orElse(); }, run.pace.patience());
}

Phrase lacksGroup(const Run& run) {
    return run.habits.joinsGroup()
               ? Phrase()
               : phrase("Events", "It joins no group, so two instances would not share the work.");
}

} // namespace

Phrase secondInstance(Run& run) {
    if (Phrase why = lacksGroup(run); !why.text.empty()) {
        return why;
    }
    if (!catchInMidBatch(run, std::nullopt)) {
        return neverCame();
    }
    const Run::Flow flow = run.habits.writes() ? Run::Flow::Steady : Run::Flow::Full;
    const auto isOver = [&] { return hasAbandoned(run) || !run.program.isRunning(firstInstance); };
    Newcomer newcomer(run);
    run.tell(phrase("Events", "A second instance was started, while the first was in mid-batch."));
    newcomer.awaitJoin([&] { return hasAbandoned(run); }, flow);
    run.rounds.back().committedEarly |= hasAbandoned(run) && !newcomer.hasJoined();
    Phrase why = hasAbandoned(run) ? Phrase() : newcomer.whyAbsent();
    if (why.text.empty() && newcomer.sharesIdentity()) {
        why = phrase("Events", "A second instance cannot run: it has the first one's transactional.id or "
                               "group.instance.id.");
    }
    if (why.text.empty() && newcomer.hasJoined()) {
        run.tell(run.habits.shares()
                     ? phrase("Events", "It joined the group, and shared the work with the first.")
                     : phrase("Events", "It joined the group, so the first had to give up partitions."));
        run.await([&] { return isOver() || newcomer.ownsPartitions(); },
                  rebalanceNotice(run) + run.pace.silence, flow);
    }
    if (hasAbandoned(run) && tellAbandoned(run)) {
        crash(run);
        run.tell(phrase("Events", "It was killed, and its waiting writes went with it."));
        return {};
    }
    run.heal();
    if (why.text.empty()) {
        const auto hasEnded = [&] { return !run.program.isRunning(firstInstance) || newcomer.isGone(); };
        run.await([&] { return hasEnded() || newcomer.ownsPartitions(); },
                  2 * rebalanceNotice(run) + run.pace.quiet());
        run.feedWave();
        awaitWork(run, hasEnded);
    }
    // Restarting both spares the wait for a rebalance.
    redeploy(run);
    return why;
}

Phrase terminate(Run& run) {
    if (!catchInMidBatch(run, std::nullopt)) {
        return neverCame();
    }
    run.rounds.back().committedEarly |= hasAbandoned(run);
    run.program.terminate();
    run.tell(phrase("Events", "It got SIGTERM in mid-batch."));
    const auto hasEnded = [&] { return !run.program.isAnyRunning(); };
    run.await([&] { return hasEnded() || hasAbandoned(run); }, signalNotice + run.pace.silence);
    if (hasEnded() || hasAbandoned(run)) {
        const bool endedItself = hasEnded();
        crash(run);
        tellAbandoned(run);
        run.tell(endedItself ? phrase("Events", "It exited, and was restarted.")
                             : phrase("Events", "It was killed, and its waiting writes went with it."));
        return {};
    }
    run.heal();
    run.tell(run.await(hasEnded, run.pace.grace())
                 ? phrase("Events", "It exited, and was restarted.")
                 : phrase("Events", "It did not exit in time, so it was killed and restarted."));
    run.program.restart();
    return {};
}

Phrase zombie(Run& run) {
    if (Phrase why = lacksGroup(run); !why.text.empty()) {
        return why;
    }
    if (!catchInMidBatch(run, 1)) {
        return neverCame();
    }
    run.stage.instances().signal(firstInstance, Instances::Signal::Freeze);
    run.program.expel();
    run.tell(phrase("Events", "It froze in mid-batch, and its session ended."));
    Newcomer newcomer(run);
    newcomer.awaitJoin([] { return false; }, Run::Flow::Off);
    Phrase why = newcomer.whyAbsent();
    if (why.text.empty()) {
        const bool hasWorked = awaitWork(run, [&] { return newcomer.isGone(); });
        why = newcomer.isGone() ? newcomer.whyAbsent()
              : hasWorked       ? Phrase()
                          : phrase("Events", "A second instance made no progress beside the frozen one.");
    }
    if (why.text.empty()) {
        run.tell(run.habits.shares()
                     ? phrase("Events", "A second instance got its records, once their locks had run out.")
                     : phrase("Events", "A second instance took over, from the last commit."));
    }
    run.heal();
    run.stage.instances().signal(firstInstance, Instances::Signal::Thaw);
    run.tell(phrase("Events", "The first one woke up, and went on with its batch."));
    run.awaitWhileBusy([&] { return !run.program.isRunning(firstInstance); }, run.pace.quiet());
    redeploy(run);
    return why;
}

} // namespace vitrine::drill::strikes
