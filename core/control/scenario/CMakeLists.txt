find_package(yaml-cpp REQUIRED)

vitrine_library(scenario LINKS vitrine_doctor vitrine_record_files PRIVATE_LINKS yaml-cpp)

# The lessons are part of the programs, so that these need no files beside them.
set(lessons ${PROJECT_SOURCE_DIR}/resources/lessons)
file(GLOB files CONFIGURE_DEPENDS ${lessons}/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"yaml(${text})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT lessons.inc CONTENT "@entries@" @ONLY)
set_source_files_properties(built_in.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR} COMPILE_DEFINITIONS VITRINE_VERSION="${PROJECT_VERSION}")
