#include "app/ctl/drill_text.h"

#include "app/ctl/prose.h"

#include <algorithm>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

/// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF, so these are spelled out.
std::string asXml(const std::string& text) {
    std::string xml = printableLines(text);
    for (const auto& [plain, escaped] : {std::pair<std::string_view, std::string_view>("&", "&amp;"),
                                         {"<", "&lt;"},
                                         {">", "&gt;"},
                                         {"\"", "&quot;"},
                                         {"\xef\xbf\xbe", "\\ufffe"},
                                         {"\xef\xbf\xbf", "\\uffff"}}) {
        for (size_t at = 0; (at = xml.find(plain, at)) != std::string::npos; at += escaped.size()) {
            xml.replace(at, plain.size(), escaped);
        }
    }
    return xml.substr(0, xml.find_last_not_of('\n') + 1);
}

struct JunitCase {
    std::string name;
    int64_t elapsedMs = 0;
    /// The element that says how it went. Empty if it passed.
    std::string_view outcome;
    std::string message;
    std::string details;
};

std::vector<JunitCase> junitCasesOf(const drill::Verdict& verdict) {
    std::vector<JunitCase> cases{{std::string(drill::calmRound)}};
    const auto named = [&](const std::string& name) -> JunitCase& {
        const auto found = std::ranges::find(cases, name, &JunitCase::name);
        return found != cases.end() ? *found : cases.emplace_back(JunitCase{name});
    };
    bool hasStruck = false;
    for (const drill::StrikeResult& strike : verdict.strikes) {
        const std::string why = toText(strike.whyNot);
        cases.push_back({strike.name, strike.elapsedMs, strike.fired ? "" : "skipped",
                         why.empty() ? "The drill ended before this strike." : why});
        hasStruck |= strike.fired;
    }
    for (const drill::Finding& finding : verdict.findings) {
        JunitCase& failed = named(finding.strike);
        if (std::exchange(failed.outcome, "failure") != "failure") {
            failed.message = toText(finding.what);
        }
        failed.details += toText(finding.what) + '\n' + storyText(finding, SIZE_MAX);
    }
    // A report without a failure or an error would count as a pass.
    if (const std::string problem = toText(verdict.problem);
        !problem.empty() || (!verdict.passed && verdict.findings.empty())) {
        const bool isEarly = !problem.empty() && !hasStruck && verdict.findings.empty();
        JunitCase& broken = isEarly ? cases.front() : named("drill");
        broken.outcome = "error";
        broken.message = problem.empty() ? toText(verdict.summary) : problem;
    }
    return cases;
}

double secondsOf(int64_t milliseconds) {
    return static_cast<double>(milliseconds) / 1000;
}

} // namespace

std::string junitXml(const drill::Verdict& verdict) {
    const std::vector<JunitCase> cases = junitCasesOf(verdict);
    const auto count = [&](std::string_view outcome) {
        return std::ranges::count(cases, outcome, &JunitCase::outcome);
    };
    const std::string suite = asXml("drill of " + printable(verdict.program));
    std::string xml = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">
  <properties><property name="seed" value="{}"/></properties>
)",
                                  suite, cases.size(), count("failure"), count("error"), count("skipped"),
                                  secondsOf(verdict.elapsedMs), verdict.seed);
    for (const JunitCase& each : cases) {
        xml += fmt::format(R"(  <testcase classname="{}" name="{}" time="{:.3f}")", suite, asXml(each.name),
                           secondsOf(each.elapsedMs));
        xml += each.outcome.empty() ? "/>\n"
                                    : fmt::format(">\n    <{0} message=\"{1}\">{2}</{0}>\n  </testcase>\n",
                                                  each.outcome, asXml(each.message), asXml(each.details));
    }
    std::string notes;
    for (const cluster::Phrase& note : verdict.notes) {
        notes += toText(note) + '\n';
    }
    return xml + fmt::format("  <system-out>{}</system-out>\n  <system-err>{}</system-err>\n</testsuite>\n",
                             asXml(notes), asXml(verdict.output));
}

} // namespace vitrine::ctl
