add_executable(vitrine-sim-bench sim_bench.cpp)
target_link_libraries(vitrine-sim-bench PRIVATE vitrine_campaign)

add_executable(vitrine-untraced-node untraced_node.cpp)
target_link_libraries(vitrine-untraced-node PRIVATE vitrine_node vitrine_supervisor)

if(VITRINE_TESTS)
    find_library(VITRINE_LIB_rdkafka rdkafka REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS load/*.cpp)
    add_executable(vitrine-load ${sources})
    target_link_libraries(vitrine-load PRIVATE vitrine_live ${VITRINE_LIB_rdkafka})
    target_precompile_headers(vitrine-load REUSE_FROM vitrine_base)
endif()
