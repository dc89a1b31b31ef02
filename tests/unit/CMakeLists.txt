add_compile_definitions(VITRINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

vitrine_tests(unit LINKS ${VITRINE_ENGINE}
    LOCALIZED avro cluster_spec codec config explain health record_files registry rewind_target)
