#pragma once

#include "core/kafka/share/persister.h"
#include "core/kafka/share/services.h"

namespace vitrine::share {

class StateCoordinator;

/// The real `Persister`. What is bound for one broker and one group travels in one request, and `local` is
/// called without a connection.
std::unique_ptr<Persister> makeStateClient(const Services& services, StateCoordinator& local);

} // namespace vitrine::share
