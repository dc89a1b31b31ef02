vitrine_library(trace LINKS vitrine_clients)
