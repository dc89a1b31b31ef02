#include "core/base/check.h"

#include <fmt/format.h>

namespace vitrine {

void failCheck(const char* condition, const char* file, int line) {
    throw BrokenInvariant(fmt::format("{}:{}: check failed: {}", file, line, condition));
}

} // namespace vitrine
