#pragma once

#include "core/control/drill/terms.h"
#include "core/observe/clients/requests.h"
#include "core/worlds/live/blocking_client.h"
#include "core/worlds/live/live_cluster.h"

#include <algorithm>

namespace vitrine::ctl {

/// A flag as it was typed.
struct GivenFlag {
    std::string name;
    std::optional<std::string> value;
};

/// A file of records, and how to read it.
struct RecordsFile {
    /// `-` for standard input.
    std::string path = "-";
    std::optional<record_files::Format> format;
    std::string keyField;
};

namespace commands {

struct Up {
    live::OpenOptions options;
    bool detach = false;
};

struct Exec {
    live::OpenOptions options;
    std::vector<std::string> words;
    /// Fails if the doctor finds an error.
    bool strict = false;
};

struct Drill {
    live::OpenOptions options;
    /// Without the patterns, which are still in `records`.
    drill::Terms terms;
    RecordsFile records;
    std::string outputCommand;
    std::vector<std::string> program;
    std::string lab;
    std::string language = "en";
    std::string junit;
    std::string result;
    bool watch = false;
    std::vector<GivenFlag> flags;

    bool has(std::string_view flag) const { return std::ranges::count(flags, flag, &GivenFlag::name) > 0; }
};

struct Produce {
    std::string topic;
    RecordsFile file;
    std::string subject;
};

struct Consume {
    live::BlockingClient::Reading reading;
    std::optional<record_files::Format> format;
    size_t most = SIZE_MAX;
    bool decodes = false;
    /// A record must hold this text, and satisfy this jq expression.
    std::optional<std::string> text;
    std::optional<std::string> expression;
    bool latestOnly = false;
};

/// These two list all, or with a name, describe one.
struct Topics {
    std::optional<std::string> name;
    bool internalToo = false;
};

struct Groups {
    std::optional<std::string> name;
};

struct ListCheckpoints {};

struct Status {};

struct Ledger {};
struct Clients {};

struct Doctor {
    std::optional<std::string> clientId;
    std::optional<std::string> group;
    std::optional<std::string> topic;
};

/// It has a partition and an offset, or else a key.
struct Trace {
    std::string topic;
    std::optional<int32_t> partition;
    std::optional<Offset> offset;
    std::optional<std::string> key;
    size_t most = 20;
    std::optional<std::string> group;
};

struct Requests {
    clients::RequestFilter filter;
    bool follow = false;
};

struct Down {};

struct Reset {
    bool confirmed = false;
};

struct Events {
    bool follow = false;
    bool all = false;
};

/// An action whose result is the cluster's new status.
struct Act {
    cluster::Action action;
    /// What people are told once it is done.
    std::string sentence;
};

struct Sim {
    uint64_t seed = 1;
    size_t runs = 1;
    std::optional<size_t> jobs;
    size_t events = 40;
    bool failFast = false;
};

struct ListScenarios {
    std::string language = "en";
};

struct RunScenario {
    /// A lesson's name, or a file's path.
    std::string name;
    std::optional<uint64_t> seed;
    bool live = false;
    std::optional<std::string> value;
    std::string language = "en";
};

struct ListIncidents {
    /// Without one, the built-in incidents.
    std::optional<std::string> folder;
    std::string language = "en";
};

struct RunIncident {
    /// An incident's name, or a file's path.
    std::string name;
    uint64_t seed = 1;
    std::optional<std::string> cause;
    std::string language = "en";
};

struct CheckCourse {
    /// Without one, the built-in course.
    std::optional<std::string> folder;
    std::optional<std::string> lesson;
    bool isStrict = false;
    bool plays = true;
};

struct SumResults {
    std::string folder;
    bool csv = false;
};

struct Glossary {
    std::optional<std::string> term;
    std::string language = "en";
};

struct Help {
    std::string text;
};

struct WrongUsage {
    std::string message;
};

} // namespace commands

using Command =
    std::variant<commands::Help, commands::WrongUsage, commands::Up, commands::Status, commands::Down,
                 commands::Reset, commands::Events, commands::Act, commands::Ledger, commands::Sim,
                 commands::ListScenarios, commands::RunScenario, cluster::actions::Rewind, commands::Exec,
                 commands::Produce, commands::Consume, commands::Topics, commands::Groups, commands::Clients,
                 commands::Doctor, commands::Trace, commands::Requests, commands::ListCheckpoints,
                 cluster::actions::Checkpoint, cluster::actions::Age, commands::Drill, commands::CheckCourse,
                 commands::SumResults, commands::Glossary, commands::ListIncidents, commands::RunIncident>;

struct Invocation {
    Command command;
    /// Empty for the default.
    std::string directory;
    bool json = false;
    /// A cluster file.
    std::string file;
};

Invocation parseArguments(int argc, char** argv);

/// Returns the exit status.
int run(const Invocation& invocation);

} // namespace vitrine::ctl
