#pragma once

#include <stdexcept>

namespace vitrine {

/// A mistake of ours. It stops the node, in release builds too.
struct BrokenInvariant : std::logic_error {
    using std::logic_error::logic_error;
};

[[noreturn]] void failCheck(const char* condition, const char* file, int line);

} // namespace vitrine

#define VITRINE_CHECK(condition) ((condition) ? void() : ::vitrine::failCheck(#condition, __FILE__, __LINE__))
