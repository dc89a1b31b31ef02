find_package(OpenSSL 3 REQUIRED)
find_library(VITRINE_LIB_re2 re2 REQUIRED)
find_package(nlohmann_json REQUIRED)

vitrine_library(attach LINKS vitrine_live PRIVATE_LINKS nlohmann_json::nlohmann_json OpenSSL::SSL
    ${VITRINE_LIB_re2})
