#pragma once

#include "core/base/bytes.h"

#include <vector>

namespace vitrine::fuzz {

/// Parsers, and what is done with their results. An exception that `run` lets out is a finding.
struct Target {
    void (*run)(ByteView input);
    /// Sound inputs to start from.
    std::vector<Bytes> (*seeds)();
};

extern const Target requests;
extern const Target batches;
extern const Target recovery;
extern const Target avro;
extern const Target files;
extern const Target control;

} // namespace vitrine::fuzz
