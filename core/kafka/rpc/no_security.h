#pragma once

#include "core/kafka/rpc/router.h"

namespace vitrine::rpc {

/// Refuses the requests on ACLs and delegation tokens, as a Kafka does that has no authorizer and only
/// plain-text listeners.
void serveWithoutSecurity(Router& router);

} // namespace vitrine::rpc
