#include "core/base/error.h"

#include "core/base/text.h"

#include <algorithm>
#include <cctype>
#include <locale>

namespace vitrine {

std::string errorName(ErrorCode code) {
    std::string name = "Error" + std::to_string(static_cast<int>(code));
    switch (code) {
#define VITRINE_CASE(enumerator, number)                                                                     \
    case ErrorCode::enumerator:                                                                              \
        name = snakeCase(#enumerator);                                                                       \
        break;
        VITRINE_ERROR_CODES(VITRINE_CASE)
#undef VITRINE_CASE
    }
    std::ranges::transform(name, name.begin(),
                           [](char letter) { return std::toupper(letter, std::locale::classic()); });
    return name;
}

} // namespace vitrine
