#pragma once

#include "core/control/drill/lab.h"

// What the command line and the window both write about a drill. docs/drills.md has the fields of the JSON.

namespace vitrine::drill {

std::string verdictJson(const Verdict& verdict);
/// With the lab's marks too.
std::string verdictJson(const Verdict& verdict, const Lab& lab, std::string_view language);
std::string taskJson(const Lab& lab, std::string_view language);

/// The file that a student hands in. `version` is Vitrine's.
std::string labResult(const Lab& lab, const Verdict& verdict, std::string_view language, Timestamp time,
                      std::string_view version);
/// Its default name: `orders.result.json` for `labs/orders.yaml`.
std::string labResultName(std::string_view labPath);

/// The sums of their points, without a goal or a reason.
Mark totalOf(const std::vector<Mark>& marks);

/// Quoted where a shell needs that. It holds no control character.
std::string shellWord(const std::string& word);

} // namespace vitrine::drill
