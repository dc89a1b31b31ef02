#include "ui/drill/drill_plan.h"

#include "core/control/drill/ids.h"
#include "core/control/drill/report.h"
#include "ui/lessons/guide.h"

#include <QProcess>
#include <QRegularExpression>

#include <set>

namespace vitrine::ui {
namespace {

std::string drillFlag(const std::string& name, const std::string& value) {
    return value.empty() ? "" : " --" + name + ' ' + drill::shellWord(value);
}

std::string drillFlags(const std::string& name, const std::vector<std::string>& values) {
    std::string flags;
    for (const std::string& value : values) {
        flags += drillFlag(name, value);
    }
    return flags;
}

std::string flagsOfTerms(const DrillPlan& plan) {
    const drill::Terms& terms = plan.terms;
    const std::string id = drill::toString(terms.id);
    const std::string outputId = drill::toString(terms.outputId);
    return drillFlag("file", plan.clusterFile.toStdString()) + drillFlags("input", terms.inputs) +
           drillFlags("output", terms.outputs) +
           drillFlag("promise",
                     terms.promise == drill::Promise::ExactlyOnce ? "exactly-once" : "at-least-once") +
           (terms.ordered ? " --ordered" : "") + drillFlag("records", plan.recordsFile.toStdString()) +
           drillFlag("subject", terms.subject) +
           drillFlag("id", id == drill::toString(drill::IdPlace()) ? "" : id) +
           drillFlag("output-id", outputId == id ? "" : outputId) + drillFlags("strike", terms.strikes);
}

} // namespace

live::DrillCommands DrillPlan::commands() const {
    live::DrillCommands made{.outputCommand = outputCommand.toStdString(),
                             .workingDirectory = folder.toStdString()};
    for (const QString& word : QProcess::splitCommand(program)) {
        made.program.push_back(word.toStdString());
    }
    return made;
}

std::string DrillPlan::commandLine() const {
    const live::DrillCommands given = commands();
    std::string line = folder.isEmpty() ? "" : "cd " + drill::shellWord(given.workingDirectory) + " && ";
    line += "vitrinectl drill" +
            (labFile.isEmpty() ? flagsOfTerms(*this) : drillFlag("lab", labFile.toStdString())) +
            drillFlag("output-command", given.outputCommand) +
            drillFlag("seed", hasSeed && !(lab && lab->hasSeed) ? std::to_string(terms.seed) : "") +
            (labFile.isEmpty() || lab ? "" : drillFlags("strike", terms.strikes)) + " --";
    for (const std::string& word : given.program) {
        line += ' ' + drill::shellWord(word);
    }
    return line;
}

DrillPlan DrillPlan::narrowedTo(const std::string& strike) const {
    DrillPlan narrow = *this;
    narrow.lab.reset();
    narrow.terms.strikes = {strike};
    narrow.terms.length = {};
    return narrow;
}

// A service's consumer and its producer are often two clients.
void DrillPlan::takeTopics(const cluster::Applications& applications, const cluster::Client& client) {
    std::set<std::string> read;
    std::set<std::string> written;
    for (const cluster::Client& each : applications.clients) {
        if (each.key == client.key || (client.process.kind == cluster::ClientProcess::Kind::Users &&
                                       each.process.pid == client.process.pid)) {
            read.insert(each.readsFrom.begin(), each.readsFrom.end());
            written.insert(each.writesTo.begin(), each.writesTo.end());
        }
    }
    // What it both writes and reads is its own, such as a repartition topic.
    const auto onlyIn = [](const std::set<std::string>& these, const std::set<std::string>& others) {
        std::vector<std::string> topics;
        std::ranges::set_difference(these, others, std::back_inserter(topics));
        std::erase_if(topics, [](const std::string& topic) { return isInternalTopic(topic); });
        return topics;
    };
    if (!labFile.isEmpty()) {
        *this = {.program = program, .folder = folder};
    }
    terms.inputs = onlyIn(read, written);
    terms.outputs = onlyIn(written, read);
    if (!terms.outputs.empty()) {
        outputCommand.clear();
    }
}

QString taskOf(const drill::Lab& lab) {
    static const QRegularExpression withinParagraph(R"((?<=\S)\n(?!\s|[-*] |\d+\. ))");
    return wordsOf(lab.task).trimmed().replace(withinParagraph, " ").replace("\n\n", "\n");
}

} // namespace vitrine::ui
