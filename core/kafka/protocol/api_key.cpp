#include "core/kafka/protocol/api_key.h"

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

} // namespace vitrine::protocol
