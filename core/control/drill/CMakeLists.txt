find_package(nlohmann_json REQUIRED)

vitrine_library(drill LINKS vitrine_scenario PRIVATE_LINKS nlohmann_json::nlohmann_json)
