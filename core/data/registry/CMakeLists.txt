find_package(nlohmann_json REQUIRED)

vitrine_library(registry LINKS vitrine_client vitrine_formats vitrine_metadata PRIVATE_LINKS
    nlohmann_json::nlohmann_json)
