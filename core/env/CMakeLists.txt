vitrine_library(env LINKS vitrine_base)
