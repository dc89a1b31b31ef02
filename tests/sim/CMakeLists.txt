vitrine_tests(sim LINKS ${VITRINE_ENGINE} LOCALIZED inspect scenario)
