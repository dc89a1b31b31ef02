vitrine_library(incident LINKS vitrine_scenario)
vitrine_embed(incidents catalog.cpp)
