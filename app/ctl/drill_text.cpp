#include "app/ctl/drill_text.h"

#include "app/ctl/columns.h"
#include "app/ctl/prose.h"
#include "core/control/drill/report.h"
#include "core/worlds/os/console.h"

#include <span>

#include <fmt/ranges.h>

namespace vitrine::ctl {
namespace {

/// Nothing if there is nothing to say.
std::string saying(std::string_view start, const cluster::Phrase& phrase, size_t width) {
    return phrase.text.empty() ? "" : paragraph(start, toText(phrase), width);
}

std::string someIds(const std::vector<std::string>& ids) {
    const size_t shown = std::min<size_t>(ids.size(), 3);
    return printable(fmt::to_string(fmt::join(std::span(ids).first(shown), ", "))) +
           (shown < ids.size() ? fmt::format(" and {} more", ids.size() - shown) : "");
}

/// The first in full. The others have the same kind and cure.
std::string findingsText(const DrillPlan& plan, const std::vector<const drill::Finding*>& alike,
                         size_t width) {
    const drill::Finding& first = *alike.front();
    std::string text = first.strike == drill::calmRound
                           ? "  Strike: none. This happened in the calm round.\n"
                           : fmt::format("  Strike: {}\n", printable(first.strike));
    text += storyText(first, width);
    // A script that looks for the command finds all of it on one line.
    text += commandLine("  Again:  ", plan.again(first.strike), live::isTerminal(stdout) ? width : SIZE_MAX);
    for (const drill::Finding* other : std::span(alike).subspan(1)) {
        text += paragraph(other == alike[1] ? "  Also:   " : "          ",
                          printable(other->strike) + ": " + toText(other->what), width);
    }
    return text;
}

std::vector<std::vector<const drill::Finding*>> byKindAndCure(const std::vector<drill::Finding>& findings) {
    std::vector<std::vector<const drill::Finding*>> groups;
    for (const drill::Finding& finding : findings) {
        const auto group = std::ranges::find_if(groups, [&](const auto& alike) {
            return alike.front()->kind == finding.kind && toText(alike.front()->cure) == toText(finding.cure);
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&finding);
    }
    return groups;
}

std::string marksText(const DrillPlan& plan, const drill::Verdict& verdict, size_t width) {
    if (!plan.givesMarks()) {
        return plan.lab ? "\nThere are no marks, since --strike tries only a part of the lab.\n" : "";
    }
    const std::vector<drill::Mark> marks = drill::mark(*plan.lab, verdict);
    const drill::Mark total = drill::totalOf(marks);
    const std::string title = plan.lab->title.in(plan.command.language);
    std::string text = fmt::format("\n{}: {} of {} points\n", printable(title), total.earned, total.possible);
    for (const drill::Mark& mark : marks) {
        text += paragraph(
            fmt::format("  {:<13} {:>3} of {:<3} ", drill::goalName(mark.goal), mark.earned, mark.possible),
            toText(mark.why), width);
    }
    return text;
}

} // namespace

std::string storyText(const drill::Finding& finding, size_t width) {
    std::string text;
    for (size_t number = 1; const cluster::Phrase& step : finding.steps) {
        text += saying(fmt::format("  {}. ", number++), step, width);
    }
    text += saying("  Why:    ", finding.why, width) + saying("  Cure:   ", finding.cure, width);
    if (!finding.ids.empty()) {
        text += paragraph("  Ids:    ", someIds(finding.ids), width);
    }
    if (!finding.lesson.empty()) {
        text += fmt::format("  Lesson: vitrinectl scenario run {}\n", finding.lesson);
    }
    return text;
}

std::string verdictText(const DrillPlan& plan, const drill::Verdict& verdict) {
    const size_t width = lineWidthOf(stdout);
    std::string text = paragraph(verdict.passed ? "PASS  " : "FAIL  ", toText(verdict.summary), width);
    if (!toText(verdict.summary).contains(toText(verdict.problem))) {
        text += saying("      ", verdict.problem, width);
    }
    text += fmt::format("      The drill took {:.0f} s, with seed {}.\n",
                        static_cast<double>(verdict.elapsedMs) / 1000, verdict.seed);
    for (const auto& alike : byKindAndCure(verdict.findings)) {
        const drill::Finding& first = *alike.front();
        const bool isTold =
            &first == verdict.findings.data() && toText(first.what) == toText(verdict.summary);
        text += '\n' + (isTold ? "" : saying("", first.what, width)) + findingsText(plan, alike, width);
    }
    text += verdict.notes.empty() ? "" : "\n";
    for (const cluster::Phrase& note : verdict.notes) {
        text += saying("Note: ", note, width);
    }
    if (!verdict.output.empty()) {
        text += "\nThe end of its output:\n" + printableLines(verdict.output, "  | ");
    }
    return text + marksText(plan, verdict, width);
}

std::string taskText(const DrillPlan& plan) {
    const drill::Lab& lab = *plan.lab;
    const std::string& language = plan.command.language;
    const size_t width = lineWidthOf(stdout);
    std::vector<Row> points{{"PROMISE", "POINTS"}};
    for (const auto& [goal, worth] : lab.points) {
        points.push_back({std::string(drill::goalName(goal)), std::to_string(worth)});
    }
    std::vector<std::string> words{"vitrinectl", "drill", "--lab", plan.command.lab};
    if (lab.terms.outputs.empty()) {
        words.insert(words.end(), {"--output-command", "COMMAND"});
    }
    words.insert(words.end(), {"--", "PROGRAM"});
    return fmt::format("{}\n\n{}{}\n{}", printable(lab.title.in(language)),
                       reflowed(lab.task.in(language), width), section(points),
                       commandLine("To get marks: ", words, width));
}

} // namespace vitrine::ctl
