vitrine_library(spec LINKS vitrine_client vitrine_node)
