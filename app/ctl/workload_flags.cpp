#include "app/ctl/flag_set.h"
#include "core/base/planted.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

void addAppKind(FlagSet& app, workload::AppKind kind, const std::string& help) {
    const auto spec = std::make_shared<workload::AppSpec>(workload::AppSpec{.kind = kind});
    std::string settings = "Settings:";
    for (const auto& [name, values] : workload::appSettings(kind)) {
        settings += fmt::format("\n  {}={}", name, values);
    }
    app.command(
           std::string(nameOf(kind)), help,
           [spec] { return commands::Act{cluster::actions::AddApp{*spec}, "The application is running."}; })
        .value("NAME", "NAME", "The application's name and client id. It replaces any of the same name",
               into(spec->name))
        .value("TOPIC", "TOPIC",
               kind == workload::AppKind::Producer ? "The topic to write to" : "The topic to read",
               [spec](const std::string& text) { spec->settings["topic"] = text; })
        .settings("One of the settings below", spec->settings)
        .footer(settings);
}

void addAppVerb(FlagSet& app, const std::string& name, workload::AppVerb verb, const std::string& help,
                const char* result) {
    const auto control = std::make_shared<cluster::actions::ControlApp>(cluster::actions::ControlApp{verb});
    FlagSet flags = app.command(
        name, help, [=] { return commands::Act{*control, fmt::format("The application {}.", result)}; });
    flags.value("NAME", "NAME", "The application", into(control->app));
    if (verb == workload::AppVerb::Slow) {
        flags.number("MS", "N", "How much longer each record takes", control->ms, 0, 3'600'000);
    }
}

void addSim(FlagSet& top) {
    const auto sim = std::make_shared<commands::Sim>();
    FlagSet flags =
        top.command("sim", "Run simulated clusters under random faults, and check their invariants",
                    [sim] { return *sim; });
    flags.number("--seed", "S", "The first run's seed [1]", sim->seed, 0, maxInt64)
        .number("--runs", "N", "How many runs, each with the next seed [1]", sim->runs, 1, 1'000'000)
        .number("--jobs", "N", "How many runs at once [all cores]", sim->jobs, 1, 1024)
        .number("--events", "N",
                "How many events to show before a violation; above 5000 includes housekeeping [40]",
                sim->events, 0, maxInt32)
        .flag("--fail-fast", "Start no more runs after a violation", [sim] { sim->failFast = true; });
#ifdef VITRINE_PLANTED_BUGS
#define VITRINE_NAMED(name) {snakeCase(#name), Bug::name},
    const std::map<std::string, Bug> bugs{VITRINE_BUGS(VITRINE_NAMED)};
    std::string names;
    for (const auto& [name, bug] : bugs) {
        names += ' ' + name;
    }
    flags.footer("Bugs:" + names)
        .value("--plant", "BUG", "Switch one of the bugs below on", [=](const std::string& text) {
            if (!bugs.contains(text)) {
                reject("--plant", text, "one of" + names);
            }
            plantedBug = bugs.at(text);
        });
#endif
}

} // namespace

void addWorkloadCommands(FlagSet& top) {
    using workload::AppKind;
    using workload::AppVerb;
    FlagSet app = top.command("app", "Run built-in producers and consumers, and break them");
    addAppKind(app, AppKind::Producer, "Start a producer that writes records at a steady rate");
    addAppKind(app, AppKind::Consumer, "Start a consumer that reads records in a group");
    addAppKind(app, AppKind::Processor, "Start a processor, which copies records to output.topic");
    addAppKind(app, AppKind::ShareConsumer, "Start a worker that takes records from a share group");
    addAppVerb(app, "stop", AppVerb::Stop, "Stop an application once it has finished its work in progress",
               "has stopped");
    addAppVerb(app, "start", AppVerb::Start, "Start a stopped or crashed application again", "is running");
    addAppVerb(app, "crash", AppVerb::Crash, "End an application at once, without a clean shutdown",
               "has crashed");
    addAppVerb(app, "hang", AppVerb::Hang,
               "Block an application's own code, while its Kafka client keeps running", "hangs");
    addAppVerb(app, "slow", AppVerb::Slow, "Make an application take longer over each record",
               "has its new pace");
    addAppVerb(app, "resume", AppVerb::Resume, "End a hang or a slowdown", "goes at its usual pace");
    addAppVerb(app, "remove", AppVerb::Remove, "Stop an application, and forget its settings", "is removed");
    top.command("ledger", "Count each client's records that were lost, duplicated or never fetched",
                [] { return commands::Ledger{}; });
    addSim(top);
}

} // namespace vitrine::ctl
