vitrine_library(broker LINKS vitrine_txn)
