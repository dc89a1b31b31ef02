vitrine_library(base OWN_HEADERS LINKS fmt::fmt)
target_precompile_headers(vitrine_base PRIVATE
    <algorithm> <array> <chrono> <deque> <expected> <functional> <map> <memory> <optional> <set> <span>
    <string> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
