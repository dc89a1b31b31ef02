add_executable(vitrine-node main.cpp)
target_link_libraries(vitrine-node PRIVATE vitrine_node vitrine_supervisor)
