vitrine_library(campaign LINKS vitrine_sim)
