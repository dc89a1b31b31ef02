find_package(nlohmann_json REQUIRED)

vitrine_library(store LINKS vitrine_actions vitrine_os PRIVATE_LINKS nlohmann_json::nlohmann_json)
