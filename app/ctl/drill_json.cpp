#include "app/ctl/drill_report.h"

#include "app/ctl/json.h"
#include "core/worlds/supervisor/build_id.h"

#include <chrono>

namespace vitrine::ctl {
namespace {

Json sentenceOrNull(const cluster::Phrase& phrase) {
    return textOrNull(toText(phrase));
}

Json describeStrike(const drill::StrikeResult& strike) {
    return {{"name", strike.name},
            {"fired", strike.fired},
            {"title", toText(strike.title)},
            {"why_not", sentenceOrNull(strike.whyNot)},
            {"steps", listOf(strike.steps, sentenceOrNull)},
            {"elapsed_ms", strike.elapsedMs}};
}

Json describeHarm(const drill::Finding& finding) {
    return {{"kind", drill::kindName(finding.kind)},
            {"ids", finding.ids},
            {"strike", finding.strike},
            {"what", toText(finding.what)},
            {"why", toText(finding.why)},
            {"cure", toText(finding.cure)},
            {"steps", listOf(finding.steps, sentenceOrNull)},
            {"lesson", textOrNull(finding.lesson)},
            {"records", listOf(finding.records, describeRange)}};
}

Json describeVerdict(const drill::Verdict& verdict) {
    return {{"passed", verdict.passed},
            {"seed", verdict.seed},
            {"program", verdict.program},
            {"summary", toText(verdict.summary)},
            {"strikes", listOf(verdict.strikes, describeStrike)},
            {"findings", listOf(verdict.findings, describeHarm)},
            {"notes", listOf(verdict.notes, sentenceOrNull)},
            {"problem", sentenceOrNull(verdict.problem)},
            {"output", textOrNull(verdict.output)},
            {"records", verdict.records},
            {"arrived", verdict.arrived},
            {"elapsed_ms", verdict.elapsedMs}};
}

Json describeLab(const DrillPlan& plan) {
    return {{"title", plan.lab->title.in(plan.command.language)}, {"digest", plan.lab->digest}};
}

Json describeMarks(const DrillReport& report) {
    const auto describe = [](const drill::Mark& mark) -> Json {
        return {{"promise", drill::goalName(mark.goal)},
                {"earned", mark.earned},
                {"possible", mark.possible},
                {"why", toText(mark.why)}};
    };
    return {{"lab", describeLab(report.plan)},
            {"marks", listOf(report.marks, describe)},
            {"total", {{"earned", report.earned}, {"possible", report.possible}}}};
}

} // namespace

std::string verdictJson(const DrillReport& report) {
    Json json = describeVerdict(report.verdict);
    if (!report.marks.empty()) {
        json.update(describeMarks(report));
    }
    return dump(json);
}

std::string resultJson(const DrillReport& report) {
    Json json = describeMarks(report);
    json["time"] = std::chrono::system_clock::now().time_since_epoch() / 1ms;
    json["version"] = live::buildId();
    json["verdict"] = describeVerdict(report.verdict);
    return dump(json);
}

std::string taskJson(const DrillPlan& plan) {
    const auto describe = [](const auto& points) -> Json {
        return {{"promise", drill::goalName(points.first)}, {"possible", points.second}};
    };
    return dump({{"lab", describeLab(plan)},
                 {"task", plan.lab->task.in(plan.command.language)},
                 {"marks", listOf(plan.lab->points, describe)}});
}

} // namespace vitrine::ctl
