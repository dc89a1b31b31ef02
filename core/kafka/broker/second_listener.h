#pragma once

#include "core/base/ids.h"

namespace vitrine::broker {

/// For clients that know the brokers by another name, as from inside a container.
struct SecondListener {
    Endpoint bound;
    /// As in `rpc::Context`.
    Endpoint firstBroker;
    VITRINE_FIELDS(SecondListener, bound, firstBroker)
};

} // namespace vitrine::broker
