vitrine_library(explain LINKS vitrine_spec)
