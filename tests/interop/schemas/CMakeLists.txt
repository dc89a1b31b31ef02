add_executable(vitrine-schemas main.cpp)
target_link_libraries(vitrine-schemas PRIVATE vitrine_protocol)
target_compile_options(vitrine-schemas PRIVATE -O0)
