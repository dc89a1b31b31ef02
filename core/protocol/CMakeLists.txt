vitrine_library(protocol LINKS vitrine_base vitrine_env)
