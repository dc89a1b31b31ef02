#include "app/ctl/manual.h"

#include "core/base/text.h"
#include "core/worlds/supervisor/build_id.h"
#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::ctl {

namespace {

std::string casesOf(const Usage& usage) {
    std::vector<std::string> words;
    std::string cases;
    for (const Usage& command : usage.commands) {
        words.push_back(command.path.substr(usage.path.size() + 1));
        cases += casesOf(command);
    }
    for (const Usage::Flag& flag : usage.flags) {
        std::ranges::copy_if(flag.names, std::back_inserter(words),
                             [](const auto& name) { return name.starts_with("--"); });
        if (std::string choices = flag.kind; choices.contains('|') && std::islower(choices.front()) != 0) {
            std::ranges::replace(choices, '|', ' ');
            if (flag.names.back().starts_with('-')) {
                cases +=
                    fmt::format("    '{} '*'{} ') words='{}' ;;\n", usage.path, flag.names.back(), choices);
            } else {
                words.push_back(choices);
            }
        }
    }
    return cases + fmt::format("    '{} '*) words='{}' ;;\n", usage.path, fmt::join(words, " "));
}

std::string asRoff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    }
    return escaped;
}

std::string flagsOf(const Usage& usage, const Usage* top) {
    std::string text;
    for (const Usage::Flag& flag : usage.flags) {
        if (top == nullptr || std::ranges::count(top->flags, flag.names, &Usage::Flag::names) == 0) {
            text += fmt::format(
                ".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", asRoff(fmt::to_string(fmt::join(flag.names, ", "))),
                asRoff(flag.names.back().starts_with('-') ? flag.kind : ""), asRoff(flag.help));
        }
    }
    return text;
}

std::string footerOf(const Usage& usage) {
    std::string text;
    for (const std::string_view line : split(usage.footer, "\n")) {
        // Two spaces set a term off from its meaning.
        const size_t gap = line.find("  ");
        text += gap == std::string_view::npos
                    ? fmt::format(".PP\n{}\n", asRoff(line))
                    : fmt::format(".TP\n\\fB{}\\fR\n{}\n", asRoff(line.substr(0, gap)),
                                  asRoff(trim(line.substr(gap))));
    }
    return text;
}

std::string sectionsOf(const Usage& usage, const Usage& top) {
    std::string text;
    for (const Usage& command : usage.commands) {
        text += command.commands.empty()
                    ? fmt::format(".SS {}\n{}.\n{}{}", asRoff(command.path), asRoff(command.help),
                                  flagsOf(command, &top), footerOf(command))
                    : sectionsOf(command, top);
    }
    return text;
}

} // namespace

// Where no word fits, bash completes file names instead.
std::string bashCompletionOf(const Usage& top) {
    return fmt::format(R"(_vitrinectl() {{
    local words current=${{COMP_WORDS[COMP_CWORD]}} before=(vitrinectl "${{COMP_WORDS[@]:1:COMP_CWORD-1}}")
    case "${{before[*]}} " in
{}    esac
    [[ $current == -* ]] || words=${{words//--+([a-z-])/}}
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
shopt -s extglob
complete -o default -F _vitrinectl vitrinectl
)",
                       casesOf(top));
}

std::string manPageOf(const Usage& top) {
    return fmt::format(
        ".TH VITRINECTL 1 \"\" \"Vitrine {}\"\n.SH NAME\nvitrinectl \\- run a Kafka\\-compatible cluster, "
        "and break it on request\n"
        ".SH SYNOPSIS\n\\fBvitrinectl\\fR \\fICOMMAND\\fR [\\fIFLAGS\\fR]\n.SH DESCRIPTION\n{}\n"
        "The exit status is 0 when done, 1 on failure, and 2 for wrong usage.\n.SH OPTIONS\n{}.SH "
        "COMMANDS\n{}",
        live::buildId(), asRoff(top.help), flagsOf(top, nullptr), sectionsOf(top, top));
}

} // namespace vitrine::ctl
