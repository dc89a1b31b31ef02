find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(vitrine-gallery gallery.cpp ../ui/driver.cpp)
add_executable(vitrine-window-bench ../bench/window_bench.cpp ../ui/driver.cpp)
foreach(target vitrine-gallery vitrine-window-bench)
    target_link_libraries(${target} PRIVATE vitrine_ui Qt6::Test)
    target_compile_options(${target} PRIVATE -O0)
    add_dependencies(${target} vitrinectl vitrine-node)
endforeach()
