find_package(yaml-cpp REQUIRED)

vitrine_library(scenario LINKS vitrine_doctor vitrine_record_files PRIVATE_LINKS yaml-cpp)
vitrine_embed(lessons built_in.cpp)
set_source_files_properties(built_in.cpp PROPERTIES COMPILE_DEFINITIONS VITRINE_VERSION="${PROJECT_VERSION}")
