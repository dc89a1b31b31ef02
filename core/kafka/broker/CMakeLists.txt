vitrine_library(broker LINKS vitrine_group vitrine_txn)
