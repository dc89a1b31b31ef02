add_executable(vitrine-sim-bench sim_bench.cpp)
target_link_libraries(vitrine-sim-bench PRIVATE vitrine_campaign)
