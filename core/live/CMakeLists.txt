find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Two programs understand each other if they were built from the same messages.
file(GLOB messages ../base/*.h ../events/*.h ../node/command.h ../node/node_spec.h
    ../cluster/action.h ../cluster/fold* ../cluster/spec.h ../cluster/view.h ../cluster/faults.h
    ../faults/faults.h ../workload/app_spec.h ../workload/report.h allowed_users.h gate.h live_cluster.h messages.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${messages})
foreach(file IN LISTS messages)
    file(SHA1 ${file} fileHash)
    string(SHA1 hash "${hash}${fileHash}")
endforeach()
string(SUBSTRING ${hash} 0 12 hash)
set_source_files_properties(build_id.cpp PROPERTIES
    COMPILE_DEFINITIONS VITRINE_BUILD_ID="${PROJECT_VERSION}+${hash}" SKIP_PRECOMPILE_HEADERS ON)

set_source_files_properties(http_server.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

vitrine_library(live LINKS vitrine_cluster vitrine_faults vitrine_rpc vitrine_scenario
    PRIVATE_LINKS Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
