#include "core/control/drill/report.h"

#include "core/base/json_tree.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vitrine::drill {
namespace {

using Reported = nlohmann::ordered_json;

Reported reportedText(const std::string& text) {
    return text.empty() ? Reported() : Reported(text);
}

Reported reported(const Phrase& phrase) {
    return reportedText(cluster::toText(phrase));
}

Reported reported(const Mark& mark) {
    return {{"promise", goalName(mark.goal)},
            {"earned", mark.earned},
            {"possible", mark.possible},
            {"why", reported(mark.why)}};
}

Reported reported(const StrikeResult& strike);
Reported reported(const Finding& finding);

template <typename T>
Reported reported(const std::vector<T>& items) {
    Reported array = Reported::array();
    for (const T& item : items) {
        array.push_back(reported(item));
    }
    return array;
}

Reported reported(const StrikeResult& strike) {
    return {{"name", strike.name},
            {"fired", strike.fired},
            {"title", reported(strike.title)},
            {"why_not", reported(strike.whyNot)},
            {"steps", reported(strike.steps)},
            {"elapsed_ms", strike.elapsedMs}};
}

Reported reported(const Finding& finding) {
    return {{"kind", kindName(finding.kind)},   {"ids", finding.ids},
            {"strike", finding.strike},         {"what", reported(finding.what)},
            {"why", reported(finding.why)},     {"cure", reported(finding.cure)},
            {"steps", reported(finding.steps)}, {"lesson", reportedText(finding.lesson)}};
}

Reported reported(const Verdict& verdict) {
    return {{"passed", verdict.passed},
            {"seed", verdict.seed},
            {"program", verdict.program},
            {"summary", reported(verdict.summary)},
            {"strikes", reported(verdict.strikes)},
            {"findings", reported(verdict.findings)},
            {"notes", reported(verdict.notes)},
            {"problem", reported(verdict.problem)},
            {"output", reportedText(verdict.output)},
            {"records", verdict.records},
            {"arrived", verdict.arrived},
            {"elapsed_ms", verdict.elapsedMs}};
}

Reported reportedLab(const Lab& lab, std::string_view language) {
    return {{"title", lab.title.in(language)}, {"digest", lab.digest}};
}

Reported reportedMarks(const Lab& lab, const Verdict& verdict, std::string_view language) {
    const std::vector<Mark> marks = mark(lab, verdict);
    const Mark total = totalOf(marks);
    return {{"lab", reportedLab(lab, language)},
            {"marks", reported(marks)},
            {"total", {{"earned", total.earned}, {"possible", total.possible}}}};
}

/// Ids and a program's output need not be UTF-8. Plain ASCII is also safe on any terminal.
std::string asDocument(const Reported& json) {
    return json.dump(2, ' ', true, Reported::error_handler_t::replace) + '\n';
}

} // namespace

std::string verdictJson(const Verdict& verdict) {
    return asDocument(reported(verdict));
}

std::string verdictJson(const Verdict& verdict, const Lab& lab, std::string_view language) {
    Reported json = reported(verdict);
    json.update(reportedMarks(lab, verdict, language));
    return asDocument(json);
}

std::string taskJson(const Lab& lab, std::string_view language) {
    Reported marks = Reported::array();
    for (const auto& [goal, points] : lab.points) {
        marks.push_back({{"promise", goalName(goal)}, {"possible", points}});
    }
    return asDocument(
        {{"lab", reportedLab(lab, language)}, {"task", lab.task.in(language)}, {"marks", marks}});
}

std::string labResult(const Lab& lab, const Verdict& verdict, std::string_view language, Timestamp time,
                      std::string_view version) {
    Reported json = reportedMarks(lab, verdict, language);
    json.update({{"time", time}, {"version", version}, {"verdict", reported(verdict)}});
    // What a program prints may hold a password, and this file is passed on.
    json["verdict"].erase("output");
    return asDocument(json);
}

std::string labResultName(std::string_view labPath) {
    const std::string_view name = labPath.substr(labPath.rfind('/') + 1);
    return fmt::format("{}.result.json", name.substr(0, name.rfind('.')));
}

Mark totalOf(const std::vector<Mark>& marks) {
    Mark total;
    for (const Mark& each : marks) {
        total.earned += each.earned;
        total.possible += each.possible;
    }
    return total;
}

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char byte) {
        return (byte < 0x80 && std::isalnum(byte) != 0) ||
               std::string_view("%+,-./:=@_").contains(static_cast<char>(byte));
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    // Only $'…' can spell what must not reach a terminal.
    const bool spells = !isUtf8(word) || cluster::fillIn("%1", {word}) != word;
    std::string quoted = spells ? "$'" : "'";
    for (const char letter : word) {
        const auto byte = static_cast<unsigned char>(letter);
        quoted += !spells                            ? (letter == '\'' ? R"('\'')" : std::string{letter})
                  : letter == '\n'                   ? R"(\n)"
                  : letter == '\'' || letter == '\\' ? std::string{'\\', letter}
                  : byte < 0x20 || byte >= 0x7f      ? fmt::format("\\{:03o}", byte)
                                                     : std::string{letter};
    }
    return quoted + '\'';
}

} // namespace vitrine::drill
