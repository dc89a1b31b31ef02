vitrine_library(raft LINKS vitrine_log vitrine_rpc)
