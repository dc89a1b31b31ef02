#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

namespace vitrine::ctl {

/// `file` settles all options but `encode`. Throws a `std::runtime_error` that names the file.
record_files::Records readRecords(const RecordsFile& file, record_files::ReadOptions options = {});

void produce(const Context& context, const commands::Produce& command);
void consume(const Context& context, const commands::Consume& command);

} // namespace vitrine::ctl
