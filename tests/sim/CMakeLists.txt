vitrine_tests(sim LINKS vitrine_sim)
