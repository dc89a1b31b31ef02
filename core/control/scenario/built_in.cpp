#include "core/control/scenario/built_in.h"

#include <map>

namespace vitrine::scenario {

std::string_view builtInFile(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "core/control/scenario/lessons.inc"
    };
    const auto found = files.find(name);
    return found != files.end() ? found->second : "";
}

std::string_view version() {
    return VITRINE_VERSION;
}

} // namespace vitrine::scenario
