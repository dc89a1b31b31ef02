#include "app/ctl/columns.h"
#include "app/ctl/course.h"
#include "app/ctl/incident_json.h"
#include "core/control/record_files/cells.h"
#include "core/control/scenario/results.h"
#include "core/worlds/live/provision.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

using scenario::ResultsTable;

struct HandedIn {
    /// Both are by the file's path within the folder.
    std::map<std::string, scenario::Results> results;
    std::map<std::string, std::string> skipped;

    /// A learning platform may rename the files, and give each student a folder.
    void gather(const std::filesystem::path& folder, const std::string& prefix) {
        for (const auto& entry : entriesOf(folder)) {
            if (const std::string name = entry.path().filename(); !name.starts_with('.')) {
                take(entry, prefix + name);
            }
        }
    }

    void take(const std::filesystem::directory_entry& entry, const std::string& name) try {
        if (entry.is_regular_file()) {
            results.emplace(
                name, scenario::Results::parse(live::readFile(entry.path(), scenario::Tree::maxFileBytes)));
        } else if (entry.is_directory() && !entry.is_symlink()) {
            gather(entry.path(), name + '/');
        } else {
            skipped.emplace(name, "It is not a file.");
        }
    } catch (const std::runtime_error& error) {
        skipped.emplace(name, error.what());
    }
};

/// Those that anybody has tried. Without any, the tables have no columns for incidents.
std::set<std::string> incidentsIn(const ResultsTable& table) {
    std::set<std::string> names;
    for (const ResultsTable::Row& row : table.rows) {
        for (const auto& [name, shifts] : row.incidents) {
            names.insert(name);
        }
    }
    return names;
}

int64_t incidentsSolvedIn(const ResultsTable::Row& row) {
    return std::ranges::count_if(row.incidents, [](const auto& incident) {
        return std::ranges::any_of(incident.second, &scenario::Shift::isSolved);
    });
}

/// The number of attempts, and the figures of the first that solved it.
std::string cellsOfIncident(const ResultsTable::Row& row, const std::string& name) {
    const auto found = row.incidents.find(name);
    if (found == row.incidents.end()) {
        return ",,,,";
    }
    const auto solved = std::ranges::find_if(found->second, &scenario::Shift::isSolved);
    if (solved == found->second.end()) {
        return fmt::format(",{},0,,", found->second.size());
    }
    const scenario::Toll& toll = solved->toll;
    return fmt::format(",{},1,{},{}", found->second.size(), toll.mendedAfterMs.value_or(0) / 1000,
                       toll.lost + toll.duplicated + toll.skipped);
}

std::string resultsAsText(const ResultsTable& table) {
    std::vector<Row> rows{{"STUDENT", "BEGUN", "FINISHED", "ANSWERED", "RIGHT", "HINTS", "SHOWN", "FILE"}};
    const bool hasIncidents = !incidentsIn(table).empty();
    if (hasIncidents) {
        rows.front().insert(rows.front().end() - 1, {"INCIDENTS", "SOLVED"});
    }
    for (const ResultsTable::Row& row : table.rows) {
        Row& cells = rows.emplace_back(Row{textOrDash(row.student), fmt::to_string(row.lessons.size())});
        const auto& [finished, answered, right, hints, shown] = row.total;
        for (const int64_t count : {finished, answered, right, hints, shown}) {
            cells.push_back(fmt::to_string(count));
        }
        if (hasIncidents) {
            cells.insert(cells.end(),
                         {fmt::to_string(row.incidents.size()), fmt::to_string(incidentsSolvedIn(row))});
        }
        cells.push_back(printable(row.file));
    }
    return columns(rows);
}

/// It is often printed on a terminal too, so names are `printable` here as well.
std::string cellOfName(const std::string& name) {
    return record_files::quotedCell(printable(name));
}

/// With a byte-order mark, without which spreadsheets guess another encoding.
std::string resultsAsCsv(const ResultsTable& table) {
    std::string text = "\xef\xbb\xbfstudent,file,begun,finished,answered,right,hints,shown";
    for (const std::string& lesson : table.lessons) {
        for (const char* count : {" finished", " answered", " right"}) {
            text += ',' + cellOfName(lesson + count);
        }
    }
    const std::set<std::string> incidents = incidentsIn(table);
    text += incidents.empty() ? "" : ",incidents,solved";
    for (const std::string& incident : incidents) {
        for (const char* count : {" attempts", " solved", " seconds", " harmed"}) {
            text += ',' + cellOfName(incident + count);
        }
    }
    for (const ResultsTable::Row& row : table.rows) {
        const auto& [finished, answered, right, hints, shown] = row.total;
        text += fmt::format("\r\n{},{},{},{},{},{},{},{}", cellOfName(row.student), cellOfName(row.file),
                            row.lessons.size(), finished, answered, right, hints, shown);
        for (const std::string& lesson : table.lessons) {
            const auto found = row.lessons.find(lesson);
            text += found == row.lessons.end() ? ",,,"
                                               : fmt::format(",{},{},{}", found->second.finished,
                                                             found->second.answered, found->second.right);
        }
        text += incidents.empty() ? "" : fmt::format(",{},{}", row.incidents.size(), incidentsSolvedIn(row));
        for (const std::string& incident : incidents) {
            text += cellsOfIncident(row, incident);
        }
    }
    return text + "\r\n";
}

Json describeScore(const ResultsTable::Score& score) {
    return {{"finished", score.finished},
            {"answered", score.answered},
            {"right", score.right},
            {"hints", score.hints},
            {"shown", score.shown}};
}

Json describeIncidents(const ResultsTable::Row& row) {
    Json incidents = Json::object();
    for (const auto& [name, shifts] : row.incidents) {
        for (const scenario::Shift& shift : shifts) {
            Json attempt{{"seed", shift.seed},
                         {"cause", shift.cause},
                         {"named", shift.named},
                         {"solved", shift.isSolved()},
                         {"hints", shift.hints}};
            addToll(attempt, shift.toll);
            incidents[name].push_back(attempt);
        }
    }
    return incidents;
}

std::string resultsAsJson(const ResultsTable& table, const std::map<std::string, std::string>& skipped) {
    Json all{{"lessons", table.lessons}, {"students", Json::array()}, {"skipped", Json::array()}};
    for (const ResultsTable::Row& row : table.rows) {
        Json lessons = Json::object();
        for (const auto& [name, score] : row.lessons) {
            lessons[name] = describeScore(score);
        }
        all["students"].push_back({{"name", row.student},
                                   {"file", row.file},
                                   {"total", describeScore(row.total)},
                                   {"lessons", lessons},
                                   {"incidents", describeIncidents(row)}});
    }
    for (const auto& [file, why] : skipped) {
        all["skipped"].push_back({{"file", file}, {"why", why}});
    }
    return dump(all);
}

} // namespace

void sumResults(const Context& context, const commands::SumResults& command) {
    if (command.csv && context.json) {
        throw Failure("wrong_usage", "Give either --csv or --json.");
    }
    HandedIn files;
    files.gather(command.folder, "");
    for (const auto& [file, why] : files.skipped) {
        tell(fmt::format("Skipped {}: {}", file, why));
    }
    if (files.results.empty()) {
        throw Failure("failed", fmt::format("{} holds no student's results. Their files' names end in {}.",
                                            command.folder, scenario::Results::extension));
    }
    const ResultsTable table = ResultsTable::of(files.results);
    output(context.json  ? resultsAsJson(table, files.skipped)
           : command.csv ? resultsAsCsv(table)
                         : resultsAsText(table));
}

} // namespace vitrine::ctl
