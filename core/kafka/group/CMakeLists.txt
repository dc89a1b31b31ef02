find_library(VITRINE_LIB_re2 re2 REQUIRED)
vitrine_library(group LINKS vitrine_coordinator vitrine_share PRIVATE_LINKS ${VITRINE_LIB_re2})
