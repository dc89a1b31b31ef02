find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)

vitrine_library(os LINKS vitrine_clients vitrine_faults PRIVATE_LINKS Boost::headers Threads::Threads)
