find_package(nlohmann_json REQUIRED)

vitrine_library(registry LINKS vitrine_client PRIVATE_LINKS nlohmann_json::nlohmann_json)
