vitrine_library(test_support OWN_HEADERS LINKS Qt6::Test vitrine_base)

# A suite may have a `main` of its own, so the default one stays in an object that the linker can leave out.
set_target_properties(vitrine_test_support PROPERTIES UNITY_BUILD OFF)
