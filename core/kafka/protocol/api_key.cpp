#include "core/kafka/protocol/api_key.h"

#include "core/base/letter_case.h"
#include "core/base/text.h"

#include <algorithm>

namespace vitrine::protocol {

std::string apiName(ApiKey key) {
    switch (key) {
#define VITRINE_CASE(name, number)                                                                           \
    case ApiKey::name:                                                                                       \
        return #name;
        VITRINE_API_KEYS(VITRINE_CASE)
#undef VITRINE_CASE
    }
    return std::to_string(static_cast<int16_t>(key));
}

std::string apiWord(ApiKey key) {
    std::string word = snakeCase(apiName(key));
    std::ranges::replace(word, '_', '-');
    return word;
}

std::optional<ApiKey> apiNamed(std::string_view name) {
#define VITRINE_KEY(name, number) ApiKey::name,
    for (const ApiKey key : {VITRINE_API_KEYS(VITRINE_KEY)}) {
#undef VITRINE_KEY
        if (lowerCase(name) == apiWord(key) || lowerCase(name) == lowerCase(apiName(key))) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace vitrine::protocol
