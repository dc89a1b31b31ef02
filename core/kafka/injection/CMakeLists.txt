vitrine_library(injection LINKS vitrine_metadata vitrine_rpc)
# It has the code for every message, so it is slow to compile.
set_source_files_properties(message.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
