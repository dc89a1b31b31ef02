vitrine_library(events LINKS vitrine_base vitrine_env)
