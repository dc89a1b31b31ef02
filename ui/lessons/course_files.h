#pragma once

#include "core/control/scenario/course.h"

#include <QString>

namespace vitrine::ui {

/// The YAML files of a folder. One that does not exist has none.
scenario::CourseFolder courseFilesIn(const QString& folder);
QString incidentsFolderOf(const QString& course);

} // namespace vitrine::ui
