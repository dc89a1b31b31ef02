#include "core/control/drill/findings.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;
using Kind = Finding::Kind;

namespace {

constexpr size_t mostRecordsShown = 5;
constexpr size_t mostPlacesNamed = 1000;

using Harms = std::map<std::pair<Kind, size_t>, std::vector<Audit::Harm>>;

Harms harmsOf(const Run& run) {
    Harms harms;
    const auto add = [&](Kind kind, const Audit::Harm& harm) {
        if (!run.rounds[harm.round].name.empty()) {
            harms[{kind, harm.round}].push_back(harm);
        }
    };
    for (const Audit::Input* input : run.audit.missing()) {
        if (run.isPassed(*input)) {
            add(Kind::Lost, {input, input->round});
        }
    }
    if (run.terms.promise == Promise::ExactlyOnce) {
        std::ranges::for_each(run.audit.duplicated(), [&](const auto& harm) { add(Kind::Duplicated, harm); });
    }
    if (run.terms.ordered) {
        std::ranges::for_each(run.audit.reordered(), [&](const auto& harm) { add(Kind::Reordered, harm); });
    }
    return harms;
}

void showRecord(Finding& finding, const Place& place) {
    if (!place.partition.topic.empty() && finding.records.size() < mostRecordsShown) {
        finding.records.push_back({place.partition, place.offset, place.offset + 1});
    }
}

std::vector<trace::Journey> journeysAt(Run& run, const TopicPartition& partition, Offset offset) {
    auto answer = run.stage.ask({trace::Follow{{{partition, offset}}}});
    return answer ? std::move(answer->journeys) : std::vector<trace::Journey>();
}

/// When the strike came that did this harm. A duplicate's retry may come as late as the next round.
Timestamp struckAt(Run& run, const cluster::Finding& harm) {
    Timestamp time = harm.first;
    for (const cluster::RecordRange& range : harm.records) {
        for (const trace::Journey& copy : journeysAt(run, range.partition, range.from)) {
            for (const trace::Journey& original : copy.copyOf ? journeysAt(run, range.partition, *copy.copyOf)
                                                              : std::vector<trace::Journey>()) {
                time = original.steps.empty()
                           ? time
                           : std::min(time, original.steps.front().time + original.steps.front().slackMs);
            }
        }
    }
    return time;
}

/// Says which records the story is about: those of the first harmed input's partition.
Phrase openingOf(Run& run, const std::vector<Audit::Harm>& harms) {
    const Audit::Harm& earliest = harms.front();
    const Place& first = (earliest.overtaken != nullptr ? earliest.overtaken : earliest.input)->place;
    Offset last = first.offset;
    for (const Audit::Harm& harm : harms) {
        last = harm.input->place.partition == first.partition ? harm.input->place.offset : last;
    }
    const auto journeys = journeysAt(run, first.partition, first.offset);
    const bool wasFetched =
        journeys.empty() || std::ranges::any_of(journeys.back().steps, [](const trace::Step& step) {
            return step.type == trace::StepType::Fetched || step.type == trace::StepType::Acquired ||
                   step.type == trace::StepType::Gap;
        });
    return (!wasFetched            ? phrase("Events", "It never fetched %1, offset %2.")
            : last == first.offset ? phrase("Events", "It fetched %1, offset %2.")
                                   : phrase("Events", "It fetched %1, offsets %2 to %3."))
        .with(first.partition, first.offset, last);
}

Phrase endingOf(const Run& run, Kind kind, const Audit::Harm& harm) {
    const Audit::Input& input = *harm.input;
    if (kind == Kind::Lost && !input.copies.empty()) {
        return phrase("Events", "Record %1 reached %2, but never %3.")
            .with(input.id, input.copies.front().place.partition.topic,
                  *run.audit.outputsMissed(input).begin());
    }
    if (kind == Kind::Lost && run.habits.shares()) {
        return phrase("Events", "Record %1 has no output, and the share group is done with it.")
            .with(input.id);
    }
    if (kind == Kind::Lost) {
        return (run.habits.commits()
                    ? phrase("Events", "Record %1 has no output, and the group has committed past it.")
                    : phrase("Events", "Record %1 has no output, and the program has gone on past it."))
            .with(input.id);
    }
    if (kind == Kind::Reordered) {
        return phrase("Events", "Under the key %1, offset %2 came out before offset %3.")
            .with(input.key.value_or(""), input.place.offset, harm.overtaken->place.offset);
    }
    return phrase("Events", "Record %1 came out again.").with(input.id);
}

/// The output topics in which that input is missing, or is more than once.
std::set<std::string> topicsHarmed(const Run& run, Kind kind, const Audit::Input& input) {
    if (kind == Kind::Lost) {
        return run.terms.outputs.size() == 1 ? std::set{run.terms.outputs.front()}
                                             : run.audit.outputsMissed(input);
    }
    std::set<std::string> reached;
    std::set<std::string> repeated;
    for (const Audit::Copy& copy : input.copies) {
        if (const std::string& topic = copy.place.partition.topic;
            !reached.insert(topic).second && !topic.empty()) {
            repeated.insert(topic);
        }
    }
    return repeated;
}

Phrase headlineOf(const Run& run, Kind kind, const std::vector<Audit::Harm>& harms) {
    std::set<std::string> ids;
    std::set<std::string> topics;
    for (const Audit::Harm& harm : harms) {
        ids.insert(harm.input->id);
        topics.merge(topicsHarmed(run, kind, *harm.input));
    }
    const bool toTopics = topics.size() == 1;
    const Phrase headline =
        kind == Kind::Lost
            ? (toTopics ? phrase("Events", "%1 loses records: %2 of %3 never reached %4.")
                        : phrase("Events", "%1 loses records: %2 of %3 never reached the output."))
        : kind == Kind::Duplicated
            ? (toTopics ? phrase("Events", "%1 repeats records: %2 of %3 reached %4 more than once.")
                        : phrase("Events", "%1 repeats records: %2 of %3 reached the output more than once."))
            : phrase("Events", "%1 reorders records: %2 of %3 overtook an earlier one with the same key.");
    return headline.with(run.verdict.program, std::ssize(ids), run.verdict.records,
                         toTopics ? *topics.begin() : "");
}

Finding findingOf(Run& run, Kind kind, const Round& round, const std::vector<Audit::Harm>& harms) {
    Finding finding{.kind = kind, .strike = round.name, .what = headlineOf(run, kind, harms)};
    for (const Audit::Harm& harm : harms) {
        finding.ids.push_back(harm.input->id);
        showRecord(finding, harm.input->place);
        for (const Audit::Copy& copy : harm.input->copies) {
            showRecord(finding, copy.place);
        }
    }
    finding.steps.push_back(openingOf(run, harms));
    finding.steps.insert(finding.steps.end(), round.steps.begin(), round.steps.end());
    finding.steps.push_back(endingOf(run, kind, harms.front()));
    return finding;
}

/// A producer's harm is what the doctor has proved from the trace. Returns each finding with its round.
std::vector<std::pair<size_t, Finding>> findProducersHarm(Run& run) {
    std::vector<std::pair<size_t, Finding>> found;
    const cluster::Applications applications = run.diagnose();
    for (const cluster::Finding& seen : applications.findings) {
        const bool isLoss = seen.code == "records_lost";
        if (seen.severity != cluster::Severity::Error ||
            (!isLoss && (seen.code != "records_duplicated" || run.terms.promise != Promise::ExactlyOnce))) {
            continue;
        }
        const Timestamp time = struckAt(run, seen);
        size_t round = run.rounds.size() - 1;
        while (round > 0 && (run.rounds[round].startedAt > time || run.rounds[round].steps.empty())) {
            --round;
        }
        Finding finding{.kind = isLoss ? Kind::Lost : Kind::Duplicated,
                        .strike = run.rounds[round].name,
                        .steps = run.rounds[round].steps,
                        .records = seen.records};
        int64_t count = 0;
        for (const auto& [client, writes] : applications.writes) {
            count += isLoss ? writes.lost : writes.duplicated;
        }
        for (const cluster::RecordRange& range : seen.records) {
            for (Offset at = range.from; at < range.to && finding.ids.size() < mostPlacesNamed; at = at + 1) {
                finding.ids.push_back(fmt::format("{}@{}", range.partition.toString(), raw(at)));
            }
        }
        finding.what =
            (isLoss ? phrase("Events", "%1 loses records: %2 of %3 that were acknowledged are gone.")
                    : phrase("Events", "%1 repeats records: %2 of %3 were stored more than once."))
                .with(run.verdict.program, count, run.verdict.records);
        finding.steps.push_back(seen.why);
        found.emplace_back(round, std::move(finding));
    }
    return found;
}

} // namespace

std::string_view kindName(Kind kind) {
    constexpr std::array<std::string_view, 4> names{"lost", "duplicated", "reordered", "stuck"};
    return names.at(static_cast<size_t>(kind));
}

bool seemsHarmed(Run& run, size_t round) {
    if (run.terms.isProducer()) {
        return std::ranges::any_of(findProducersHarm(run),
                                   [&](const auto& each) { return each.first == round; });
    }
    return std::ranges::any_of(harmsOf(run), [&](const auto& each) { return each.first.second == round; });
}

std::vector<Finding> findHarm(Run& run) {
    std::vector<Finding> findings;
    bool commitsEarly = false;
    if (run.terms.isProducer()) {
        for (auto& [round, finding] : findProducersHarm(run)) {
            findings.push_back(std::move(finding));
        }
    }
    for (const auto& [key, harms] : harmsOf(run)) {
        const Round& round = run.rounds[key.second];
        findings.push_back(findingOf(run, key.first, round, harms));
        commitsEarly |=
            key.first == Kind::Lost &&
            (round.committedEarly || round.name.starts_with("crash-") || round.name == "hold-writes");
    }
    for (Finding& finding : findings) {
        explain(finding, run, commitsEarly);
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::pair(finding.kind, std::ranges::count(finding.strike, '+'));
    });
    return findings;
}

Phrase summaryOf(const Run& run, const std::vector<Finding>& findings) {
    const Finding& first = findings.front();
    if (run.terms.isProducer() || first.kind == Kind::Stuck) {
        return first.what;
    }
    std::vector<Audit::Harm> all;
    for (const auto& [key, harms] : harmsOf(run)) {
        if (key.first == first.kind) {
            all.insert(all.end(), harms.begin(), harms.end());
        }
    }
    return headlineOf(run, first.kind, all);
}

Finding findStuck(const Run& run) {
    const Round& round = run.rounds.back();
    Finding finding{.kind = Kind::Stuck, .strike = round.name, .steps = round.steps};
    for (const Audit::Input* input : run.awaited()) {
        if (!run.isPassed(*input)) {
            finding.ids.push_back(input->id);
            showRecord(finding, input->place);
        }
    }
    finding.what = phrase("Events", "%1 is stuck: %2 of %3 records still wait for it.")
                       .with(run.verdict.program, std::ssize(finding.ids), run.verdict.records);
    finding.steps.push_back(
        phrase("Events", "With no fault left, a fresh instance made no progress for %1 either.")
            .with(cluster::durationText(toMilliseconds(3 * run.pace.patience()))));
    explain(finding, run, false);
    return finding;
}

} // namespace vitrine::drill
