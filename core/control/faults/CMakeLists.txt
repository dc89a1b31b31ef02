vitrine_library(faults LINKS vitrine_spec)
