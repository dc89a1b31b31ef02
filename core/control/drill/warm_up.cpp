// From the program's start to its first outputs, and what is wrong if none come.

#include "core/base/text.h"
#include "core/control/drill/ids.h"
#include "core/control/drill/run.h"

#include <algorithm>
#include <cctype>

namespace vitrine::drill {

using cluster::phrase;

namespace {

constexpr Duration checkInterval = 250ms;
constexpr Duration hintDelay = 5s;
/// A program that has used less than a twentieth of a processor for this long is no longer starting.
constexpr Duration idleSpan = 2s;
constexpr int64_t mostEarlyExits = 3;
constexpr uint16_t usualKafkaPort = 9092;

std::string listOf(const auto& names) {
    return fmt::format("{}", fmt::join(names, ", "));
}

/// Kafka's libraries all say so, when they cannot reach a broker. A vague line may be about another server,
/// so it counts only from a program that has given up.
bool complainsOfBroker(std::string line, bool hasExited) {
    std::ranges::transform(line, line.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return line.contains(word); });
    };
    return (has({"/bootstrap:", "bootstrap broker", "connection to node", R"("broker":)", ":9092"}) ||
            (hasExited && has({"bootstrap", "broker", "kafka"}))) &&
           has({"refused", "could not be established", "resolve", "enotfound", "no such host",
                "disconnected"});
}

class WarmUp {
public:
    explicit WarmUp(Run& run) : run_(run), start_(run.stage.elapsed()), busyAt_(start_) {
        for (const cluster::TopicView& topic : run.view().topics) {
            seeds_ += topic.internal ? 0 : recordsIn(topic);
        }
    }

    void play() {
        run_.feeder.probe(run_.feeder.partitions());
        run_.program.start(Orchestrator::first);
        run_.resetQuiet();
        run_.await([this] { return isOver(); }, 24h);
    }

private:
    bool isOver() {
        const Duration now = run_.stage.elapsed();
        // The trace knows of a write a moment before the brokers tell whose request it was.
        const bool hasOutput = run_.terms.isProducer() ? run_.verdict.records > 0 && run_.habits.writes()
                                                       : run_.audit.copies() > 0;
        if (hasOutput && run_.pace.startup == Duration{}) {
            run_.pace.startup = now - start_;
            run_.pace.silence = now - readingSince_.value_or(now);
        }
        // The calm round judges a program that reads only some partitions.
        if (hasOutput && (silentPartitions().empty() || run_.isQuietFor(run_.pace.patience()))) {
            return true;
        }
        if (now >= checkedAt_ + checkInterval) {
            checkedAt_ = now;
            const cluster::Applications applications = run_.diagnose();
            watchProcessor();
            keepProbing();
            if (Phrase why = hasOutput || run_.verdict.records > 0 ? Phrase() : whatIsWrong(applications);
                !why.text.empty()) {
                throw Problem(std::move(why));
            }
        }
        return false;
    }

    std::vector<TopicPartition> silentPartitions() const {
        auto partitions = run_.feeder.partitions();
        for (const Audit::Input& input : run_.audit.inputs()) {
            if (!input.copies.empty()) {
                std::erase(partitions, input.place.partition);
            }
        }
        return partitions;
    }

    /// A program that starts at the latest offset sees only what is fed after that.
    void keepProbing() {
        const auto isRead = [&](const std::string& input) { return run_.habits.reads.contains(input); };
        if (!readingSince_ && std::ranges::any_of(run_.terms.inputs, isRead)) {
            readingSince_ = checkedAt_;
            run_.resetQuiet();
        }
        if (readingSince_ && checkedAt_ >= nextProbe_) {
            run_.feeder.probe(silentPartitions());
            nextProbe_ = checkedAt_ + 500ms + (checkedAt_ - *readingSince_);
        }
    }

    void watchProcessor() {
        const bool wasRunnable = activity_.isRunnable;
        activity_ = run_.stage.instances().activity(Orchestrator::first);
        // On an overloaded machine, a program that works gets hardly any time.
        if ((wasRunnable && activity_.isRunnable) ||
            std::chrono::abs(activity_.processorTime - used_) >= idleSpan / 20) {
            used_ = activity_.processorTime;
            busyAt_ = checkedAt_;
        }
    }

    bool isIdle() const { return checkedAt_ - busyAt_ >= idleSpan; }

    /// A start timeout above the default stretches these shorter waits too.
    bool isQuietFor(Duration usual) const {
        return run_.isQuietFor(
            std::max(usual, usual * (run_.terms.startPatience / 1s) / (Terms().startPatience / 1s)));
    }

    bool isOutOfTime() const {
        const Duration patience = run_.terms.startPatience * (readingSince_ ? 2 : 1);
        return (isIdle() && run_.isQuietFor(patience)) || checkedAt_ - start_ > 4 * patience;
    }

    /// Empty while there is hope.
    Phrase whatIsWrong(const cluster::Applications& applications) {
        if (!run_.habits.hasConnected && run_.view().clients.empty()) {
            return whyUnconnected();
        }
        if (run_.terms.isProducer() && run_.habits.setting("acks") == "0") {
            return phrase("Events",
                          "It writes with acks=0. Kafka then acknowledges nothing, and any fault can "
                          "lose its records. Set acks=all.");
        }
        const bool keepsExiting = run_.program.exits() >= mostEarlyExits;
        const bool isFinal = keepsExiting || isOutOfTime();
        Phrase why = readingSince_ ? whyNoOutput(isFinal) : whyNotReading(applications, isFinal);
        if (!why.text.empty() || !isFinal) {
            return why;
        }
        if (keepsExiting) {
            return phrase("Events",
                          "It exited %1 times before its first output, the last time with status %2.")
                .with(run_.program.exits(), run_.program.lastStatus());
        }
        if (run_.terms.isProducer()) {
            return phrase("Events", "It connected, but wrote nothing within %1.").with(lengthText());
        }
        return (readingSince_ ? phrase("Events", "It reads %1, but gave no output within %2. If it is only "
                                                 "slow, raise --start-timeout.")
                              : phrase("Events", "It connected, but did not read %1 within %2. If it only "
                                                 "starts slowly, raise --start-timeout."))
            .with(listOf(run_.terms.inputs), lengthText());
    }

    Phrase whyUnconnected() {
        const auto own = run_.view().spec.endpoints();
        for (const Endpoint& peer : activity_.peers) {
            if (peer.port == usualKafkaPort && std::ranges::count(own, peer.port, &Endpoint::port) == 0) {
                return phrase("Events",
                              "It connects to %1, which is not the drill's cluster. Have it take the "
                              "address from KAFKA_BOOTSTRAP_SERVERS.")
                    .with(peer.toString());
            }
        }
        const std::string output = run_.program.output();
        for (const std::string_view line : split(output, "\n")) {
            const auto isNamed = [&](const Endpoint& each) {
                return line.contains(fmt::format(":{}", each.port));
            };
            if (complainsOfBroker(std::string(line), run_.program.exits() > 0) &&
                std::ranges::none_of(own, isNamed)) {
                return phrase("Events",
                              "It looks for Kafka at another address. Have it take the address from "
                              "KAFKA_BOOTSTRAP_SERVERS.");
            }
        }
        // The brokers may not have told yet of a program that was quick.
        if (std::exchange(hadExited_, run_.program.exits() > 0)) {
            return phrase("Events", "It exited with status %1, before it had connected to the cluster.")
                .with(run_.program.lastStatus());
        }
        if (isOutOfTime()) {
            return phrase("Events",
                          "It did not connect within %1. Have it take the cluster's address from "
                          "KAFKA_BOOTSTRAP_SERVERS, or if it only starts slowly, raise --start-timeout.")
                .with(lengthText());
        }
        if (checkedAt_ - start_ >= hintDelay && isIdle()) {
            run_.note(phrase("Events", "It had not connected after %1. The cluster's address is in "
                                       "KAFKA_BOOTSTRAP_SERVERS.")
                          .with(cluster::durationText(toMilliseconds(hintDelay))));
        }
        return {};
    }

    Phrase whyNotReading(const cluster::Applications& applications, bool isFinal) {
        std::set<std::string> wanted;
        for (const cluster::GroupView& group : run_.view().groups) {
            for (const MemberReport& member : group.members) {
                wanted.insert(member.subscription.begin(), member.subscription.end());
            }
        }
        for (const cluster::Finding& finding : applications.findings) {
            if (finding.code == "unknown_topic") {
                wanted.insert(finding.topic);
            }
        }
        // A program may load a table from another topic before it turns to its input.
        const Duration patience = wanted.empty() ? 10s : 2s;
        wanted.insert(run_.habits.reads.begin(), run_.habits.reads.end());
        const auto isWanted = [&](const std::string& input) { return wanted.contains(input); };
        if (run_.terms.isProducer() || wanted.empty() || std::ranges::any_of(run_.terms.inputs, isWanted)) {
            return {};
        }
        straySince_ = straySince_.value_or(checkedAt_);
        return isFinal || (isIdle() && checkedAt_ - *straySince_ >= patience)
                   ? phrase("Events",
                            "It asks for %1, but the drill feeds %2. Name the topic that it reads with "
                            "--input.")
                         .with(listOf(wanted), listOf(run_.terms.inputs))
                   : Phrase();
    }

    Phrase whyNoOutput(bool isFinal) const {
        const Terms& terms = run_.terms;
        const bool hasCommitted = std::ranges::any_of(run_.audit.inputs(), [&](const Audit::Input& input) {
            return isCommittedPast(run_.view(), input.place);
        });
        const bool hasFinished = isFinal || isQuietFor(hasCommitted ? 2s : 8s);
        if (run_.audit.strangers() > seeds_ && (isFinal || run_.isQuietFor(1500ms))) {
            const Output& stranger = run_.audit.stranger();
            if (stranger.id) {
                return phrase("Events",
                              "Its output has ids that the drill did not feed, such as %1. It must pass "
                              "on each input's id.")
                    .with(*stranger.id);
            }
            return phrase("Events",
                          "Its records in %1 have no id at %2, such as: %3. Pass on each input's id, or "
                          "say where it is with --output-id.")
                .with(stranger.place.partition.topic, toString(terms.outputId), stranger.excerpt);
        }
        if (run_.listingError && !run_.listedAt && (isFinal || (hasCommitted && isQuietFor(10s)))) {
            run_.blameOutputCommand(phrase("Events", "The output command never succeeded. %1"));
        }
        std::set<std::string> others = run_.habits.writesTo;
        std::erase_if(others, [&](const std::string& topic) {
            return run_.habits.reads.contains(topic) || topic.ends_with("-changelog") ||
                   topic.ends_with("-repartition");
        });
        const auto isWritten = [&](const std::string& output) { return others.contains(output); };
        if (hasFinished && !others.empty() && !terms.outputs.empty() &&
            std::ranges::none_of(terms.outputs, isWritten)) {
            return phrase("Events",
                          "It writes to %1, but the drill reads %2. Name the topic that it writes with "
                          "--output.")
                .with(listOf(others), listOf(terms.outputs));
        }
        if (hasCommitted && (isFinal || isQuietFor(15s))) {
            return phrase("Events",
                          "It reads and commits %1, but none of those records reaches the output. If it "
                          "needs other records, give some with --records.")
                .with(listOf(terms.inputs));
        }
        return {};
    }

    std::string lengthText() const { return cluster::durationText(toMilliseconds(checkedAt_ - start_)); }

    Run& run_;
    Duration start_;
    /// The records that a cluster file has put there, whose outputs have no id of the drill's.
    int64_t seeds_ = 0;
    Duration checkedAt_{};
    Instances::Activity activity_;
    Duration used_{};
    Duration busyAt_;
    bool hadExited_ = false;
    std::optional<Duration> straySince_;
    std::optional<Duration> readingSince_;
    Duration nextProbe_{};
};

} // namespace

void warmUp(Run& run) {
    WarmUp(run).play();
    run.diagnose();
    const auto isWritten = [&](const std::string& output) { return run.habits.writesTo.contains(output); };
    if (run.terms.isProducer() && !run.terms.outputs.empty() && !run.habits.writesTo.empty() &&
        !run.await([&] { return run.diagnose(), std::ranges::any_of(run.terms.outputs, isWritten); },
                   hintDelay)) {
        throw Problem(phrase("Events",
                             "It writes to %1, but the drill reads %2. Name the topic that it writes with "
                             "--output.")
                          .with(listOf(run.habits.writesTo), listOf(run.terms.outputs)));
    }
}

} // namespace vitrine::drill
