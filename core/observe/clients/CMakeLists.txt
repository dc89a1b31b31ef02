vitrine_library(clients LINKS vitrine_view)
