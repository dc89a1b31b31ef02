#pragma once

#include "core/control/drill/lab.h"
#include "core/observe/view/applications.h"
#include "core/worlds/live/live_drill.h"

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace vitrine::ui {

/// What the drill's dialog holds. Its command lines may hold a password, so it is never saved.
struct DrillPlan {
    /// As it was typed.
    QString program;
    QString folder;
    QString outputCommand;
    drill::Terms terms;
    /// Otherwise each run draws its own.
    bool hasSeed = false;
    /// Where `terms.patterns` came from, unless that is the lab.
    QString recordsFile;
    /// For the topics, schemas and settings of the throwaway cluster.
    QString clusterFile;
    QString labFile;
    std::optional<drill::Lab> lab;

    live::DrillCommands commands() const;
    /// The `vitrinectl drill` that does the same, for a shell.
    std::string commandLine() const;
    /// Without the lab, since one strike earns no marks.
    DrillPlan narrowedTo(const std::string& strike) const;
    /// Takes the topics that a client's process reads and writes.
    void takeTopics(const cluster::Applications& applications, const cluster::Client& client);
};

/// In the user's language, and without the line breaks that only fit it to a terminal.
QString taskOf(const drill::Lab& lab);

} // namespace vitrine::ui
