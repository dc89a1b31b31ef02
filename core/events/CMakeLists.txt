vitrine_library(events LINKS vitrine_env)
