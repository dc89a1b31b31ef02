#pragma once

#include "app/ctl/output.h"
#include "core/control/incident/catalog.h"

namespace vitrine::ctl {

/// Those of a course folder, or without one the built-in ones.
incident::Catalog incidentsOf(const std::optional<std::string>& folder);

void listIncidents(const Context& context, const commands::ListIncidents& command);
/// Whether the reference cure mended it.
bool runIncident(const Context& context, const commands::RunIncident& command);

} // namespace vitrine::ctl
