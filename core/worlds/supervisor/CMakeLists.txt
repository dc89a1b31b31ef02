find_package(Boost 1.74 CONFIG REQUIRED)

# Two programs understand each other if they were built from the same messages.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB messages ${core}/base/*.h ${core}/events/*.h ${core}/spec/*.h ${core}/kafka/node/command.h
    ${core}/kafka/node/node_spec.h ${core}/observe/view/* ${core}/control/actions/action*.h
    ${core}/kafka/rpc/request_fault.h ${core}/observe/clients/requests.h ${core}/observe/doctor/query.h
    ${core}/observe/explain/phrase.h ${core}/observe/trace/journey.h ${core}/control/drill/verdict.h
    ../os/allowed_users.h ../os/gate.h ../store/open_options.h messages.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${messages})
foreach(file IN LISTS messages)
    file(SHA1 ${file} fileHash)
    string(SHA1 hash "${hash}${fileHash}")
endforeach()
string(SUBSTRING ${hash} 0 12 hash)
set_source_files_properties(build_id.cpp PROPERTIES
    COMPILE_DEFINITIONS VITRINE_BUILD_ID="${PROJECT_VERSION}+${hash}" SKIP_PRECOMPILE_HEADERS ON)

set_source_files_properties(http_server.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

vitrine_library(supervisor LINKS vitrine_doctor vitrine_store PRIVATE_LINKS Boost::headers)
