#include "core/control/drill/catalog.h"
#include "core/control/drill/findings.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;
using Phase = Verdict::Phase;

namespace {

constexpr int32_t partitionsOfNewTopics = 3;
/// How long a program must be quiet before a record is called lost. In the calm round its pace is less
/// certain.
constexpr Duration finalQuiet = 3s;
constexpr Duration calmQuiet = 15s;
/// How long the doctor may take to prove a producer's harm.
constexpr Duration traceDelay = 2s;

void prepareCluster(const Terms& terms, Stage& stage) {
    const auto require = [&](const cluster::Action& action) {
        if (const auto done = stage.perform(action);
            !done && done.error().code != ErrorCode::TopicAlreadyExists) {
            throw Problem::ofCluster(done.error());
        }
    };
    // Its clients would be taken for the program's.
    if (stage.view()->demoRunning) {
        throw Problem(phrase("Events", "A drill needs its cluster for itself, without the demo shop."));
    }
    std::vector<std::string> topics = terms.inputs;
    topics.insert(topics.end(), terms.outputs.begin(), terms.outputs.end());
    for (const std::string& topic : topics) {
        if (stage.view()->topic(topic) == nullptr) {
            require(cluster::actions::CreateTopic{topic, partitionsOfNewTopics});
        }
    }
    while (!std::ranges::all_of(topics,
                                [&](const auto& topic) { return stage.view()->topic(topic) != nullptr; })) {
        stage.wait(20ms);
    }
}

std::string joinedName(const std::vector<const Strike*>& parts) {
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), &Strike::name);
    return fmt::format("{}", fmt::join(names, "+"));
}

StrikeResult plannedAs(const std::vector<const Strike*>& parts) {
    return {joinedName(parts), parts.size() == 1
                                   ? parts.front()->title
                                   : phrase("Events", "Several strikes, with no rest between them")};
}

/// The order of a drill's rounds.
class Plan {
public:
    explicit Plan(Run& run) : run_(run), verdict_(run.verdict) {}

    void play() {
        warmUp(run_);
        enter(Phase::Calm);
        if (!playCalmRound()) {
            return;
        }
        enter(Phase::Striking);
        for (size_t index = 0; index < verdict_.strikes.size() && !stuck_; ++index) {
            playStrike(index);
        }
        combine();
        judge(finalQuiet);
    }

private:
    void enter(Phase phase) {
        verdict_.phase = phase;
        for (const cluster::GroupView& group : run_.view().groups) {
            verdict_.program = run_.view().groups.size() == 1 ? group.id : verdict_.program;
        }
        run_.show();
    }

    bool playCalmRound() {
        measure(run_);
        if (!run_.awaited().empty()) {
            settleRound();
        }
        if (stuck_ || seemsHarmed(run_, 0)) {
            judge(calmQuiet);
            if (!verdict_.findings.empty()) {
                return false;
            }
            // They were only late.
            run_.pace.silence = std::max(run_.pace.silence, calmQuiet);
            run_.program.restart();
        }
        if (run_.terms.outputs.size() > 1) {
            // The last inputs may have reached only one of their outputs so far.
            run_.awaitWhileBusy([] { return false; }, run_.pace.quiet());
            run_.stage.catchUp();
            run_.look();
        }
        run_.audit.learnFanOut();
        return true;
    }

    void settleRound() {
        if (!settle(run_)) {
            stuck_ = findStuck(run_);
            verdict_.output = run_.program.output();
        }
    }

    void playStrike(size_t index) {
        const Duration start = run_.stage.elapsed();
        StrikeResult& result = verdict_.strikes[index];
        result.state = StrikeResult::State::Running;
        run_.beginRound(result.name, index);
        run_.diagnose();
        run_.show();
        for (const Strike* strike : strikesNamed(result.name)) {
            Phrase whyNot = strike->play(run_);
            result.fired |= whyNot.text.empty();
            result.whyNot = result.fired ? Phrase() : std::move(whyNot);
        }
        if (result.fired || run_.audit.inputs().size() > run_.rounds.back().firstInput) {
            settleRound();
        }
        result.state = StrikeResult::State::Done;
        result.elapsedMs = toMilliseconds(run_.stage.elapsed() - start);
        run_.show();
    }

    /// Whether it did harm.
    bool tryCombination(const std::vector<const Strike*>& parts) {
        verdict_.strikes.push_back(plannedAs(parts));
        playStrike(verdict_.strikes.size() - 1);
        return stuck_ || seemsHarmed(run_, run_.rounds.size() - 1);
    }

    /// Combinations would only find again what a single strike has found.
    void combine() {
        std::vector<const Strike*> pool;
        for (size_t round = 0; round < run_.rounds.size(); ++round) {
            if (stuck_ || run_.stage.elapsed() >= run_.terms.length || seemsHarmed(run_, round)) {
                return;
            }
            if (const auto index = run_.rounds[round].strike; index && verdict_.strikes[*index].fired) {
                std::ranges::copy(strikesNamed(verdict_.strikes[*index].name), std::back_inserter(pool));
            }
        }
        Random random = Random(run_.terms.seed).fork("combinations");
        while (!pool.empty() && run_.stage.elapsed() < run_.terms.length) {
            std::vector<const Strike*> parts(static_cast<size_t>(random.between(2, 4)));
            std::ranges::generate(parts, [&] { return pool[random.index(pool.size())]; });
            if (tryCombination(parts)) {
                return shrink(parts);
            }
        }
    }

    /// Leaves out one strike after another, for as long as the rest still does harm.
    void shrink(std::vector<const Strike*> parts) {
        for (size_t index = 0; index < parts.size() && parts.size() > 1 && !stuck_;) {
            auto fewer = parts;
            fewer.erase(fewer.begin() + static_cast<int64_t>(index));
            if (tryCombination(fewer)) {
                parts = std::move(fewer);
            } else {
                ++index;
            }
        }
    }

    void judge(Duration quiet) {
        enter(Phase::Judging);
        if (run_.terms.isProducer()) {
            run_.pause(traceDelay);
        }
        close(run_, std::max(quiet, 2 * run_.pace.quiet()), stuck_.has_value());
        run_.show();
        verdict_.findings = findHarm(run_);
        if (stuck_) {
            verdict_.findings.push_back(*stuck_);
        }
        if (!verdict_.findings.empty()) {
            verdict_.summary = summaryOf(run_, verdict_.findings);
        }
    }

    Run& run_;
    Verdict& verdict_;
    std::optional<Finding> stuck_;
};

void noteWhatWasSpared(Run& run) {
    const Orchestrator& program = run.program;
    if (program.exits() > 0 && run.verdict.problem.text.empty()) {
        run.note(
            (program.exits() == 1
                 ? phrase("Events", "It exited by itself once, with status %2, and was restarted.")
                 : phrase("Events",
                          "It exited by itself %1 times, the last time with status %2, and was restarted."))
                .with(program.exits(), program.lastStatus()));
    }
    // A share consumer's records are released as its connections end, so nobody waits for its session.
    if (program.expulsions() > 0 && !run.habits.shares() && run.verdict.problem.text.empty()) {
        run.note(phrase("Events",
                        "The drill ended the session of each dead instance at once. Kafka would have waited "
                        "up to %1 each time.")
                     .with(cluster::durationText(run.habits.sessionTimeoutMs)));
    }
    if (program.aborts() > 0) {
        run.note(phrase("Events",
                        "The drill aborted what a dead instance had left of a transaction. Kafka would have "
                        "waited up to %1 for that.")
                     .with(cluster::durationText(program.transactionTimeoutMs())));
    }
}

void conclude(Verdict& verdict, const Terms& terms) {
    for (StrikeResult& strike : verdict.strikes) {
        if (std::exchange(strike.state, StrikeResult::State::Done) != StrikeResult::State::Done) {
            strike.whyNot = phrase("Events", "The drill ended before this strike.");
        }
    }
    const int64_t fired = std::ranges::count(verdict.strikes, true, &StrikeResult::fired);
    verdict.passed = fired > 0 && verdict.findings.empty() && verdict.problem.text.empty();
    verdict.phase = Phase::Done;
    if (!verdict.problem.text.empty()) {
        verdict.summary = phrase("Events", "The drill could not judge %1.").with(verdict.program);

    } else if (fired == 0 && verdict.findings.empty()) {
        verdict.summary =
            phrase("Events", "No strike fired, so %1 was not put to the test.").with(verdict.program);
    } else if (verdict.passed) {
        verdict.summary =
            (terms.promise == Promise::ExactlyOnce
                 ? phrase("Events", "%1 lost and repeated none of %2 records. Strikes that fired: %3 of %4.")
                 : phrase("Events", "%1 lost none of %2 records. Strikes that fired: %3 of %4."))
                .with(verdict.program, verdict.records, fired, std::ssize(verdict.strikes));
    }
}

} // namespace

Verdict run(const Terms& terms, Stage& stage) {
    Verdict verdict{.seed = terms.seed, .program = stage.instances().name()};
    for (const std::string& name : terms.strikes) {
        verdict.strikes.push_back(plannedAs(strikesNamed(name)));
    }
    for (const Strike& strike : allStrikes()) {
        if (terms.strikes.empty() && (strike.isForProducers || !terms.isProducer())) {
            verdict.strikes.push_back(plannedAs({&strike}));
        }
    }
    stage.show(verdict);
    std::optional<Run> running;
    try {
        prepareCluster(terms, stage);
        Plan(running.emplace(terms, stage, verdict)).play();
    } catch (const Problem& problem) {
        verdict.problem = problem.why;
        verdict.output = running && problem.output.empty() ? running->program.output() : problem.output;
    }
    if (running) {
        running->program.kill();
        noteWhatWasSpared(*running);
    }
    conclude(verdict, terms);
    verdict.elapsedMs = toMilliseconds(stage.elapsed());
    stage.show(verdict);
    return verdict;
}

} // namespace vitrine::drill
