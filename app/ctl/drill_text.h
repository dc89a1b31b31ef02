#pragma once

#include "app/ctl/drill_plan.h"

// A drill's verdict, for people and for CI.

namespace vitrine::ctl {

/// The only form that shows the program's command line.
std::string verdictText(const DrillPlan& plan, const drill::Verdict& verdict);
std::string junitXml(const drill::Verdict& verdict);

/// Its steps, its reason, its cure and its lesson.
std::string storyText(const drill::Finding& finding, size_t width);

/// The plan has a lab.
std::string taskText(const DrillPlan& plan);

} // namespace vitrine::ctl
