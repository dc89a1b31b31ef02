vitrine_library(env LINKS vitrine_base vitrine_events)
