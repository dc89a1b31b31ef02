#pragma once

#include "core/kafka/broker/request_facts.h"

namespace vitrine::broker {

/// Whether retrying cures that error, and if not, whether healthy clients meet it too.
notes::ErrorKind errorKindOf(ErrorCode error, protocol::ApiKey api, const RequestFacts& request);

/// Fills in the setting that the request went past, if its error stands for one.
void nameLimit(notes::Problem& problem, protocol::ApiKey api, const RequestFacts& request,
               const metadata::Config& config, const metadata::Image& image);

} // namespace vitrine::broker
