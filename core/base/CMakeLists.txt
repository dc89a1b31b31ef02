find_package(nlohmann_json REQUIRED)

vitrine_library(base OWN_HEADERS LINKS fmt::fmt PRIVATE_LINKS nlohmann_json::nlohmann_json)
target_precompile_headers(vitrine_base PRIVATE
    <algorithm> <array> <chrono> <deque> <expected> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
