# How every room of the project is built.

find_package(fmt REQUIRED)
if(VITRINE_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Designated initialisers that leave fields at their defaults are how messages are built here.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fPIC)
add_compile_definitions(QT_NO_KEYWORDS)
add_link_options(-pie LINKER:-z,relro,-z,now)
include_directories(${PROJECT_SOURCE_DIR})

# vitrine_library(NAME [LINKS ...] [PRIVATE_LINKS ...] [OWN_HEADERS])
# Builds the sources of this folder as vitrine_NAME. OWN_HEADERS declines core/base's precompiled headers.
function(vitrine_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_HEADERS" "" "LINKS;PRIVATE_LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(vitrine_${name} STATIC ${sources})
    target_link_libraries(vitrine_${name} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    if(NOT arg_OWN_HEADERS)
        target_precompile_headers(vitrine_${name} REUSE_FROM vitrine_base)
    endif()
endfunction()

# vitrine_embed(FOLDER SOURCE)
# Writes FOLDER.inc for SOURCE to include: the name and the text of each YAML file in resources/FOLDER. So the programs
# need no files beside them.
function(vitrine_embed folder source)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.yaml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        file(READ ${file} text)
        string(APPEND entries "{\"${name}\", R\"yaml(${text})yaml\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${folder}.inc CONTENT "@entries@" @ONLY)
    set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR})
endfunction()

set(VITRINE_TEST_FILES "*" CACHE STRING "Glob patterns of the test files to build, less their _test.cpp")

# vitrine_tests(NAME [LINKS ...] [LOCALIZED ...])
# Builds this folder as vitrine-NAME-tests. Each foo_bar_test.cpp is a CTest test that runs FooBarTest.
# LOCALIZED names those that parse or print, less their _test. They run again where decimals have a comma.
function(vitrine_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;LOCALIZED")
    list(TRANSFORM VITRINE_TEST_FILES APPEND _test.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${patterns})
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS *.cpp)
    list(FILTER helpers EXCLUDE REGEX "_test\\.cpp$")
    if(NOT tests)
        return()
    endif()
    set(target vitrine-${name}-tests)
    add_executable(${target} ${tests} ${helpers})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE vitrine_test_support ${arg_LINKS})
    # The time of a test goes into the engine, so optimising the test itself would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    if(CMAKE_UNITY_BUILD)
        # g++ takes a merged source for a header, and so misjudges lambdas that capture a file's own types.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    target_precompile_headers(${target} PRIVATE <QTest> <expected> <map> <set> <fmt/format.h>)
    foreach(test IN LISTS tests)
        cmake_path(GET test STEM stem)
        add_test(NAME ${name}.${stem} COMMAND ${target} ${stem})
        set_tests_properties(${name}.${stem} PROPERTIES TIMEOUT 300 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        string(REGEX REPLACE "_test$" "" subject ${stem})
        if(subject IN_LIST arg_LOCALIZED)
            add_test(NAME ${name}.${stem}.pt_BR COMMAND ${target} ${stem})
            set_tests_properties(${name}.${stem}.pt_BR PROPERTIES TIMEOUT 300 FIXTURES_REQUIRED locale ENVIRONMENT
                "QT_QPA_PLATFORM=offscreen;LOCPATH=${PROJECT_BINARY_DIR}/locales;LC_ALL=pt_BR.UTF-8")
        endif()
    endforeach()
endfunction()

# Every room under core/ that is free of the operating system, for the suites that run in the simulator.
file(GLOB_RECURSE VITRINE_ENGINE CONFIGURE_DEPENDS core/CMakeLists.txt)
list(TRANSFORM VITRINE_ENGINE REPLACE ".*/([^/]*)/CMakeLists.txt" "vitrine_\\1")
list(REMOVE_ITEM VITRINE_ENGINE vitrine_attach vitrine_filter vitrine_live vitrine_os vitrine_store vitrine_supervisor)
