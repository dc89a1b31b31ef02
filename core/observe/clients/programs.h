#pragma once

#include "core/observe/view/applications.h"

namespace vitrine::clients {

// `program` is the name of a process's executable file, without its directory.

/// `Users` unless it is Vitrine's own, or known to carry other programs' connections.
cluster::ClientProcess::Kind kindOfProgram(std::string_view program);

/// The program and its script, module, main class or jar, such as `python checkout.py`. Any other argument
/// may hold a password, so where the script is not certain, it is only the program.
std::string commandOf(std::string_view program, const std::vector<std::string>& arguments);

} // namespace vitrine::clients
