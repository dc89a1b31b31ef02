#pragma once

#include "core/control/incident/catalog.h"
#include "ui/incidents/on_call.h"

#include <QWidget>

namespace vitrine::ui {

class CourseCard;

/// The course's incidents by level, with what has been solved. It must be made anew when the course changes.
class IncidentList : public QWidget {
    Q_OBJECT

public:
    explicit IncidentList(OnCall& onCall);

    /// Reads the student's results again. Returns how many incidents they have solved.
    int mark();
    int count() const { return static_cast<int>(cards_.size()); }
    /// Why files were left out.
    const std::vector<std::string>& mistakes() const { return catalog_.mistakes; }

private:
    OnCall& onCall_;
    incident::Catalog catalog_;
    std::map<std::string, CourseCard*> cards_;
};

} // namespace vitrine::ui
