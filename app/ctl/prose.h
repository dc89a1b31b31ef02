#pragma once

#include <cstdio>
#include <string>
#include <vector>

// Paragraphs, and users' text, for a terminal. Each result that is a line or more ends its last line.

namespace vitrine::ctl {

/// How long a line on that stream should be at most.
size_t lineWidthOf(std::FILE* stream);

/// `start`, and then the words. Further lines begin under the first word. Both texts must be `printable`.
std::string paragraph(std::string_view start, std::string_view words, size_t width);

/// With U+FFFD for what is not UTF-8.
std::string wellFormed(const std::string& text);
/// Text of several lines, made `printable`, with `margin` before each line.
std::string printableLines(const std::string& text, std::string_view margin = {});
/// As `printableLines`, but a line that is too long is wrapped, unless it is indented as code is.
std::string reflowed(const std::string& text, size_t width);

/// `start`, and then a command that a shell reads as these words. Lines are continued with a backslash.
std::string commandLine(std::string_view start, const std::vector<std::string>& words, size_t width);

} // namespace vitrine::ctl
