vitrine_library(doctor LINKS vitrine_trace)
