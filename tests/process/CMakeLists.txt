find_library(VITRINE_LIB_rdkafka rdkafka REQUIRED)

add_compile_definitions(VITRINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
find_package(Qt6 6.4 REQUIRED COMPONENTS Network)

vitrine_tests(process LINKS Qt6::Network vitrine_attach vitrine_filter vitrine_live vitrine_sim ${VITRINE_LIB_rdkafka}
    LOCALIZED values)
if(TARGET vitrine-process-tests)
    add_dependencies(vitrine-process-tests vitrinectl)
endif()
