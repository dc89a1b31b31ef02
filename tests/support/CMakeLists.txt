vitrine_library(test_support OWN_HEADERS LINKS Qt6::Test vitrine_base)

# A suite may have a `main` of its own, so the default one stays in an object that the linker can leave out.
set_target_properties(vitrine_test_support PROPERTIES UNITY_BUILD OFF)

# Few machines have this locale, so the tests that run under it make their own.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/locales)
add_test(NAME support.locale COMMAND localedef -i pt_BR -f UTF-8 ${PROJECT_BINARY_DIR}/locales/pt_BR.UTF-8)
set_tests_properties(support.locale PROPERTIES FIXTURES_SETUP locale)
