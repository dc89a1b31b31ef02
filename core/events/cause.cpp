#include "core/events/cause.h"

#include "core/base/text.h"

#include <array>

namespace vitrine {

std::string causeName(CauseKind kind) {
#define VITRINE_NAME(name) #name,
    static constexpr std::array names = {VITRINE_CAUSE_KINDS(VITRINE_NAME)};
#undef VITRINE_NAME
    return snakeCase(names.at(raw(kind)));
}

} // namespace vitrine
