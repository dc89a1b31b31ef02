vitrine_library(formats LINKS vitrine_base)
