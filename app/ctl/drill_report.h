#pragma once

#include "app/ctl/drill_plan.h"

// The forms in which a drill's verdict is written. Only `verdictText` shows the program's command line.

namespace vitrine::ctl {

struct DrillReport {
    DrillReport(const DrillPlan& plan, drill::Verdict outcome)
        : plan(plan), verdict(std::move(outcome)),
          marks(plan.resultFile.empty() ? std::vector<drill::Mark>() : drill::mark(*plan.lab, verdict)) {
        for (const drill::Mark& mark : marks) {
            earned += mark.earned;
            possible += mark.possible;
        }
    }

    const DrillPlan& plan;
    drill::Verdict verdict;
    std::vector<drill::Mark> marks;
    int64_t earned = 0;
    int64_t possible = 0;
};

std::string verdictText(const DrillReport& report);
std::string verdictJson(const DrillReport& report);
/// What a student hands in.
std::string resultJson(const DrillReport& report);
std::string junitXml(const drill::Verdict& verdict);

/// Its steps, its reason, its cure and its lesson.
std::string storyText(const drill::Finding& finding, size_t width);

/// The plan has a lab.
std::string taskText(const DrillPlan& plan);
std::string taskJson(const DrillPlan& plan);

} // namespace vitrine::ctl
