#include "core/control/incident/replay.h"

#include "core/control/scenario/action_format.h"
#include "core/control/scenario/scenario_reader.h"

#include <fmt/ranges.h>

namespace vitrine::incident {

namespace {

/// Deeds that follow each other this closely are told together. Telling takes a millisecond of the run.
constexpr int64_t togetherMs = 2000;

Tree inBoth(const std::string& english, const std::string& portuguese) {
    Tree text;
    text.add("en", Tree::of(english));
    text.add("pt_BR", Tree::of(portuguese));
    return text;
}

/// Names are users' text, in which nothing may pass for a figure or end the code.
std::string asCode(std::string_view text) {
    std::string code = "`";
    for (const char letter : text) {
        code += letter == '{' ? "{{" : letter == '`' ? "'" : std::string(1, letter);
    }
    return code + '`';
}

/// The cluster refuses some Actions that a file may not even hold, such as one with a misspelt setting.
bool canBeWritten(const Tree& step) try {
    Tree file;
    file.add("steps", {}).add("", step);
    scenario::readScenario(std::move(file));
    return true;
} catch (const scenario::Mistake&) {
    return false;
}

bool isPreview(const cluster::Action& action) {
    const auto* rewind = cluster::actionAs<cluster::actions::Rewind>(action);
    return rewind != nullptr && rewind->dryRun;
}

Tree accountOf(const std::vector<std::string>& done, int64_t afterPageMs) {
    const std::string list = fmt::to_string(fmt::join(done, ", "));
    const std::string after = fmt::format("{{{} as duration}}", afterPageMs);
    return afterPageMs < 1000 ? inBoth("At the page, this was done: " + list + '.',
                                       "No momento do alerta, foi feito isto: " + list + '.')
                              : inBoth(after + " after the page, this was done: " + list + '.',
                                       after + " depois do alerta, foi feito isto: " + list + '.');
}

void addDeeds(Tree& steps, const std::vector<Deed>& deeds) {
    std::vector<std::string> untold;
    int64_t firstMs = 0;
    for (size_t index = 0; index < deeds.size(); ++index) {
        const Deed& deed = deeds[index];
        const Tree written = scenario::writeAction(deed.action);
        Tree step = deed.moment;
        step.add(written.key, written);
        if (!canBeWritten(step)) {
            continue;
        }
        if (!isPreview(deed.action)) {
            firstMs = untold.empty() ? deed.afterPageMs : firstMs;
            untold.push_back(asCode(shortFormOf(deed.action)));
        }
        if (!untold.empty() &&
            (index + 1 == deeds.size() || deeds[index + 1].afterPageMs - deed.afterPageMs >= togetherMs)) {
            step.add("say", accountOf(std::exchange(untold, {}), firstMs));
        }
        steps.add("", std::move(step));
    }
}

Tree outcomeOf(const Toll& toll) {
    const std::string after = fmt::format("**{{{} as duration}}**", toll.mendedAfterMs.value_or(0));
    return inBoth(fmt::format("{} Records lost: {}. Repeated: {}. Skipped: {}.",
                              toll.mendedAfterMs ? "It was mended " + after + " after the page."
                                                 : "It was **not mended**.",
                              toll.lost, toll.duplicated, toll.skipped),
                  fmt::format("{} Registros perdidos: {}. Repetidos: {}. Pulados: {}.",
                              toll.mendedAfterMs ? "O problema foi resolvido " + after + " depois do alerta."
                                                 : "O problema **não foi resolvido**.",
                              toll.lost, toll.duplicated, toll.skipped));
}

} // namespace

std::string shortFormOf(const cluster::Action& action) {
    const auto [verb, target] = scenario::verbAndTargetOf(action);
    return target.empty() ? verb : verb + ' ' + target;
}

std::string replayOf(const Case& played, const std::vector<Deed>& deeds, const Tree& end, const Toll& toll) {
    Tree file = played.opening;
    Tree& steps = file.items.back();
    const Tree page = steps.items.at(played.pageStep());
    addDeeds(steps, deeds);
    Tree& last = steps.add("", end);
    last.add("say", outcomeOf(toll));
    if (const Tree* shown = page.find("show")) {
        last.add("show", *shown);
    }
    Tree& recap = file.add("recap", {});
    recap.add("", played.cause.at("is"));
    recap.add("", played.cause.at("remedy"));
    return file.toYaml();
}

} // namespace vitrine::incident
