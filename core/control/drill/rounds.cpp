// What every round has: measuring the pace, waiting for the program to catch up, and the last look.

#include "core/control/drill/run.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;

namespace {

constexpr size_t calmWaves = 4;
/// A slow program gets fewer waves.
constexpr Duration calmLength = 10s;
/// Just over the default intervals of auto-commit and of Kafka Streams.
constexpr Duration autoCommitPatience = 6s;
constexpr Duration streamsCommitPatience = 35s;
constexpr Duration listingPatience = 60s;

/// Times the calm round's outputs and commits.
class Stopwatch {
public:
    explicit Stopwatch(Run& run) : run_(run), start_(run.stage.elapsed()), arrivedAt_(start_) { look(); }

    void look() {
        const Duration now = run_.stage.elapsed();
        if (const int64_t arrived = run_.audit.firstCopies();
            std::exchange(arrived_, arrived) != arrived || run_.awaited().empty()) {
            run_.pace.silence = std::max(run_.pace.silence, now - std::exchange(arrivedAt_, now));
        }
        int64_t sum = 0;
        hasCommittedAll_ = true;
        for (const TopicPartition& partition : run_.feeder.partitions()) {
            const auto committed = committedOffset(run_.view(), partition);
            sum += raw(committed.value_or(Offset{}));
            hasCommittedAll_ &= committed.has_value();
        }
        if (sum > committed_) {
            run_.pace.commitGap = std::max(run_.pace.commitGap, now - committedAt_.value_or(start_));
            run_.pace.recordsPerCommit =
                std::max(run_.pace.recordsPerCommit, static_cast<size_t>(sum - committed_));
            committed_ = sum;
            committedAt_ = now;
            ++commits_;
        }
    }

    bool hasSeenEnough() const {
        const Duration length = run_.stage.elapsed() - start_;
        // A first commit that took nearly as long as auto-commit does tells the gap by itself.
        const bool knowsCommits = hasCommittedAll_ && (commits_ > 2 || run_.pace.commitGap > 4s);
        const Duration patience = run_.habits.joinsGroup() ? streamsCommitPatience : autoCommitPatience;
        return (knowsCommits || length > patience + run_.pace.silence) &&
               (run_.verdict.records >= static_cast<int64_t>(calmWaves * run_.feeder.waveSize()) ||
                length > calmLength);
    }

private:
    Run& run_;
    Duration start_;
    int64_t arrived_ = 0;
    Duration arrivedAt_;
    int64_t committed_ = 0;
    std::optional<Duration> committedAt_;
    int64_t commits_ = 0;
    bool hasCommittedAll_ = false;
};

/// Whether records still wait in a topic between two stages of the program. A transaction's marker does not.
bool hasInnerBacklog(const Run& run) {
    return std::ranges::any_of(run.view().groups, [&](const cluster::GroupView& group) {
        return std::ranges::any_of(group.partitions, [&](const cluster::GroupPartitionView& each) {
            return each.backlog > 1 && std::ranges::count(run.terms.inputs, each.partition.topic) == 0;
        });
    });
}

int64_t outputOffsets(const Run& run) {
    int64_t sum = 0;
    for (const std::string& name : run.terms.outputs) {
        const cluster::TopicView* topic = run.view().topic(name);
        sum += topic != nullptr ? recordsIn(*topic) : 0;
    }
    return sum;
}

/// Feeds one more wave, whose arrival shows that the program has also got through what it had to repeat.
bool catchUp(Run& run, Duration patience) {
    const int64_t writtenBefore = outputOffsets(run);
    run.feedWave();
    bool hasAborted = false;
    const auto isDone = [&] {
        // A successor that has got through new records is not going to resume the old transaction.
        if (!run.program.orphans().empty() &&
            (run.hasPassedAll() ||
             (outputOffsets(run) >= writtenBefore + std::ssize(run.feeder.partitions()) &&
              !run.habits.commits() && run.isQuietFor(run.pace.startup + run.pace.quiet())))) {
            run.program.abortOrphans();
            // Only once, since a program that keeps crashing leaves a new one each time.
            if (!std::exchange(hasAborted, true)) {
                run.resetQuiet();
            }
        }
        return run.awaited().empty() ||
               (run.hasPassedAll() && run.isQuietFor(run.pace.quiet()) && !hasInnerBacklog(run));
    };
    if (run.awaitWhileBusy(isDone, patience)) {
        return true;
    }
    const bool mayBeBlocked = !run.program.orphans().empty();
    run.program.abortOrphans();
    return mayBeBlocked && run.awaitWhileBusy(isDone, patience);
}

/// A producer may have nothing more to say, so it is never called stuck.
void awaitNextWrite(Run& run) {
    run.diagnose();
    const int64_t before = run.verdict.records;
    const auto hasWritten = [&] {
        run.diagnose();
        return run.verdict.records > before;
    };
    run.await(hasWritten, run.pace.startup + 5s);
    // That write may have gone to another broker, while a retry still waits.
    run.pause(run.pace.quiet());
    run.program.abortOrphans();
}

} // namespace

void measure(Run& run) {
    if (!run.terms.isProducer()) {
        Stopwatch stopwatch(run);
        const auto isMeasured = [&] {
            stopwatch.look();
            return stopwatch.hasSeenEnough();
        };
        run.awaitWhileBusy(isMeasured, run.pace.patience(), Run::Flow::Steady);
        const auto isDrained = [&] {
            stopwatch.look();
            return run.awaited().empty();
        };
        run.awaitWhileBusy(isDrained, 3 * run.pace.quiet());
    }
    run.diagnose();
    run.habits.acknowledgesApart = run.habits.sends(protocol::ApiKey::ShareAcknowledge);
}

bool settle(Run& run) {
    if (run.terms.isProducer()) {
        awaitNextWrite(run);
        return true;
    }
    if (catchUp(run, run.pace.patience())) {
        return true;
    }
    const std::string waited = cluster::durationText(toMilliseconds(run.pace.patience()));
    const bool hadPassedAll = run.hasPassedAll();
    run.tell(phrase("Events", "It made no progress for %1, so the drill restarted it.").with(waited));
    run.program.restart();
    if (!catchUp(run, 3 * run.pace.patience())) {
        return run.hasPassedAll();
    }
    if (!hadPassedAll) {
        run.note(phrase("Events", "In the round %1, it made no progress for %2. It went on after a restart.")
                     .with(run.rounds.back().name, waited));
    }
    return true;
}

void stopProgram(Run& run) {
    run.program.terminate();
    if (!run.await([&] { return !run.program.isAnyRunning(); }, run.pace.grace())) {
        run.note(phrase("Events", "It still ran %1 after SIGTERM, and was killed.")
                     .with(cluster::durationText(toMilliseconds(run.pace.grace()))));
    }
    run.program.kill();
}

void redeploy(Run& run) {
    stopProgram(run);
    run.program.restart();
}

void close(Run& run, Duration quiet, bool isStuck) {
    if (!run.terms.outputs.empty()) {
        run.stage.catchUp();
    }
    run.look();
    // What the drill does from here on is no strike, so its harm belongs to no finding.
    run.beginRound({});
    if (!isStuck && !run.audit.missing().empty()) {
        redeploy(run);
        catchUp(run, run.pace.patience());
        run.awaitWhileBusy([&] { return run.audit.missing().empty(); }, quiet);
    }
    if (run.audit.missing().empty()) {
        run.program.kill();
        return;
    }
    stopProgram(run);
    const Duration endedAt = run.stage.elapsed();
    run.program.expel();
    // An open transaction would hide the committed records behind it.
    const auto isAllVisible = [&] {
        run.program.abortOrphans();
        return run.stage.elapsed() > endedAt + 500ms && run.view().transactions.empty() &&
               (!run.terms.outputs.empty() || run.listedAt > endedAt);
    };
    if (!run.await(isAllVisible, listingPatience)) {
        if (run.listingError) {
            run.blameOutputCommand(phrase("Events", "The output command failed at the end. %1"));
        }
        throw Problem(phrase("Events", "The drill could not read the output to its end."));
    }
    if (!run.terms.outputs.empty()) {
        run.stage.catchUp();
    }
    run.look();
}

} // namespace vitrine::drill
