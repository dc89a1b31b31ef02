vitrine_library(sim LINKS vitrine_rpc)
