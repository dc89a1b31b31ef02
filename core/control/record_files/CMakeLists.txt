find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(CSV csv REQUIRED)

vitrine_library(record_files LINKS vitrine_actions PRIVATE_LINKS nlohmann_json::nlohmann_json yaml-cpp ${CSV})
