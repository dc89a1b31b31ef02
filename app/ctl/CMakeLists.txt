find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(vitrinectl ${sources})
target_link_libraries(vitrinectl PRIVATE vitrine_campaign vitrine_filter vitrine_live
    CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(vitrinectl vitrine-node)

# Parsing flags happens once, and optimising CLI11 would take longer than building all the rest.
set_source_files_properties(flag_set.cpp PROPERTIES COMPILE_OPTIONS -O0)
