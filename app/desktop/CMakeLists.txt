find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(vitrine export_command.cpp main.cpp)
target_link_libraries(vitrine PRIVATE vitrine_ui)
target_compile_definitions(vitrine PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")
add_dependencies(vitrine vitrinectl vitrine-node)
