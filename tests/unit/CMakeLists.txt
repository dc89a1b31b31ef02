vitrine_tests(unit LINKS vitrine_sim)
