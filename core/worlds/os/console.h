#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace vitrine::live {

bool isTerminal(std::FILE* stream);
/// 0 unless it is a terminal that knows its size.
size_t terminalColumns(std::FILE* stream);

/// From now on, the signals that ask this process to end go to its guest instead, or keep one from starting.
void passSignalsToGuest();

/// Runs a user's command with some more variables, and gives its status as a shell does. If this process is
/// killed meanwhile, so are the command and all that it started.
int runGuest(std::vector<std::string> words, const std::map<std::string, std::string>& variables);

} // namespace vitrine::live
