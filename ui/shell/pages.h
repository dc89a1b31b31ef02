#pragma once

#include "ui/widgets/session_widget.h"

namespace vitrine::ui {

/// The page that `scenario::pageNames` calls so, by itself. Null for any other name.
SessionWidget* makePage(std::string_view name, Session& session);

} // namespace vitrine::ui
