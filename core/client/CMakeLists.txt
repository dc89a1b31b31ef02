vitrine_library(client LINKS vitrine_rpc)
