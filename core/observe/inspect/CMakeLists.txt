vitrine_library(inspect LINKS vitrine_explain vitrine_log vitrine_metadata)
# These instantiate every message, and run once for each that a person looks at.
set_source_files_properties(messages.cpp internal_records.cpp PROPERTIES
    COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
