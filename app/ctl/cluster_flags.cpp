#include "app/ctl/flag_set.h"
#include "core/base/text.h"
#include "core/cluster/spec.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

Timing timingOf(std::string_view flag, std::string_view text) {
    if (text != "fast" && text != "kafka") {
        reject(flag, text, "fast or kafka");
    }
    return text == "fast" ? Timing::Fast : Timing::Kafka;
}

void addUp(FlagSet& top) {
    constexpr int64_t most = cluster::ClusterSpec::maxNodesPerRole;
    const auto up = std::make_shared<commands::Up>();
    live::OpenOptions& options = up->options;
    top.command("up", "Create or reopen the cluster", [up] { return *up; })
        .number("--brokers", "N", "How many brokers, from 1 to 9 [3]", options.brokers, 1, most)
        .number("--controllers", "N", "How many controllers, from 1 to 9 [3]", options.controllers, 1, most)
        .flag("--combined", "The first brokers are the controllers", [&] { options.combined = true; })
        .value("--racks", "A,B...", "Puts the brokers in these racks, in turn",
               [&](const std::string& text) {
                   const auto racks = split(text, ",");
                   options.racks.emplace(racks.begin(), racks.end());
               })
        .number("--port", "P", "The first broker's port; 0 picks free ones [9092]", options.port, 0, 65'535)
        .value("--timing", "fast|kafka", "Notice failures at once, or by Kafka's timeouts [fast]",
               [&](const std::string& text) { options.timing = timingOf("--timing", text); })
        .settings("A Kafka broker setting, or a topic setting as the default of all topics", options.settings)
        .flag("--demo", "Run the demo shop", [&] { options.demo = live::DemoChoice::Start; })
        .flag("--detach", "Return once clients can write, and leave the cluster running",
              [up] { up->detach = true; });
}

void addChoices(FlagSet& top) {
    using namespace cluster::actions;
    const auto choice = std::make_shared<std::string>();
    const auto choose = [choice](const std::string& text) { *choice = text; };
    top.command("timing", "Switch between fast and Kafka's timing",
                [choice] {
                    return commands::Act{SetTiming{timingOf("timing", *choice)},
                                         fmt::format("Timing is {}.", *choice)};
                })
        .value("TIMING", "fast|kafka", "Notice failures at once, or by Kafka's timeouts", choose);
    top.command("demo", "Start the demo shop, or remove it with its topics and groups",
                [choice] {
                    if (*choice != "start" && *choice != "remove") {
                        reject("demo", *choice, "start or remove");
                    }
                    return *choice == "start" ? commands::Act{StartDemo{}, "The demo shop is running."}
                                              : commands::Act{RemoveDemo{}, "The demo shop is removed."};
                })
        .value("ACTION", "start|remove", "What to do with it", choose);
}

} // namespace

void addClusterCommands(FlagSet& top) {
    using namespace cluster::actions;
    addUp(top);
    top.command("status", "Show the nodes, topics and groups", [] { return commands::Status{}; });
    top.command("down", "Stop the cluster cleanly, and keep its data", [] { return commands::Down{}; });
    const auto reset = std::make_shared<commands::Reset>();
    top.command("reset", "Stop the cluster and delete its data", [reset] { return *reset; })
        .flag("-y,--yes", "Do not ask", [reset] { reset->confirmed = true; });
    const auto events = std::make_shared<commands::Events>();
    top.command("events", "Show what happened, and why", [events] { return *events; })
        .flag("-f,--follow", "Go on until the cluster stops", [events] { events->follow = true; })
        .flag("--all", "Also housekeeping and internal topics, which JSON always has",
              [events] { events->all = true; });
    addChoices(top);
    top.command("add-broker", "Add a broker with the next id",
                [] { return commands::Act{AddBroker{}, "A broker was added."}; });
    const auto removal = std::make_shared<RemoveBroker>();
    top.command("remove-broker", "Stop a broker that has no replicas, and delete it",
                [removal] {
                    return commands::Act{*removal, fmt::format("Broker {} was removed.", removal->broker)};
                })
        .number("NODE", "ID", "The highest broker id", removal->broker, 0, maxInt32);
}

} // namespace vitrine::ctl
