#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

namespace vitrine::ctl {

void produce(const Context& context, const commands::Produce& command);
void consume(const Context& context, const commands::Consume& command);

} // namespace vitrine::ctl
