find_library(VITRINE_LIB_re2 re2 REQUIRED)
vitrine_library(txn LINKS vitrine_replica PRIVATE_LINKS vitrine_group ${VITRINE_LIB_re2})
