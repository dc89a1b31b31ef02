vitrine_library(client LINKS vitrine_rpc PRIVATE_LINKS z)
