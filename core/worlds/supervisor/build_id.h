#pragma once

namespace vitrine::live {

/// The version, and a hash of the messages between Vitrine's own processes.
const char* buildId();

} // namespace vitrine::live
