vitrine_library(injection LINKS vitrine_metadata vitrine_rpc)
# It instantiates every message, and runs only while a fault is set.
set_source_files_properties(message.cpp PROPERTIES
    COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
