find_library(VITRINE_LIB_jq jq REQUIRED)
find_library(VITRINE_LIB_re2 re2 REQUIRED)

vitrine_library(filter LINKS vitrine_inspect vitrine_os PRIVATE_LINKS ${VITRINE_LIB_jq} ${VITRINE_LIB_re2})
