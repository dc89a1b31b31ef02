#pragma once

#include "core/control/drill/terms.h"
#include "core/control/drill/verdict.h"

#include <filesystem>

namespace vitrine::live {

/// Only a command line or the window's own dialog may fill this in, never a file.
struct DrillCommands {
    std::vector<std::string> program;
    /// For `sh -c`. Empty if the terms have outputs.
    std::string outputCommand;
    /// Where both run. Empty for this process's.
    std::string workingDirectory;
};

/// A drill of real processes, on the cluster that runs in a directory. All that it starts ends with it, even
/// if this process is killed.
class LiveDrill {
public:
    LiveDrill(std::string directory, drill::Terms terms, DrillCommands commands);
    ~LiveDrill();

    /// Once. `onChange` comes on the calling thread. Throws `std::runtime_error` if it is interrupted, or if
    /// the cluster ends.
    drill::Verdict run(const std::function<void(const drill::Verdict&)>& onChange);
    /// From any thread, also before `run`.
    void interrupt(const std::string& why);

private:
    class Stage;
    std::unique_ptr<Stage> stage_;
};

/// A drill keeps its verdict in this file in its cluster's directory, so that a window can watch it. The file
/// is replaced whole at each change.
std::filesystem::path drillFile(const std::filesystem::path& directory);
/// Nothing if no drill has run on that cluster.
std::optional<drill::Verdict> readDrill(const std::filesystem::path& directory);

} // namespace vitrine::live
