#pragma once

#include "app/ctl/output.h"
#include "core/control/scenario/course.h"

#include <filesystem>

namespace vitrine::ctl {

/// In the order of their names. Throws `Failure`.
std::vector<std::filesystem::directory_entry> entriesOf(const std::filesystem::path& folder);
scenario::CourseFolder filesIn(const std::filesystem::path& path);

/// Whether the course has no mistake.
bool checkCourse(const Context& context, const commands::CheckCourse& command);
void sumResults(const Context& context, const commands::SumResults& command);
void showGlossary(const Context& context, const commands::Glossary& command);

} // namespace vitrine::ctl
