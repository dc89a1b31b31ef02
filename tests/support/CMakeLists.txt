vitrine_library(test_support OWN_HEADERS LINKS Qt6::Test vitrine_base)
