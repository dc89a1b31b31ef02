vitrine_tests(unit LINKS ${VITRINE_ENGINE})
