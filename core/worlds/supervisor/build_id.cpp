#include "core/worlds/supervisor/build_id.h"

namespace vitrine::live {

const char* buildId() {
    return VITRINE_BUILD_ID;
}

} // namespace vitrine::live
