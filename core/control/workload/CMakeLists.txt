vitrine_library(workload LINKS vitrine_view)
