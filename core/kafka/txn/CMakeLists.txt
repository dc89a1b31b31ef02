find_library(VITRINE_LIB_re2 re2 REQUIRED)
vitrine_library(txn LINKS vitrine_coordinator PRIVATE_LINKS ${VITRINE_LIB_re2})
