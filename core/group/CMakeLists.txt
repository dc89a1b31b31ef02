vitrine_library(group LINKS vitrine_log vitrine_rpc)
