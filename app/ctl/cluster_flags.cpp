#include "app/ctl/flag_set.h"
#include "core/base/text.h"
#include "core/spec/cluster_spec.h"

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
    const auto up = std::make_shared<commands::Up>();
    FlagSet flags = top.command("up", "Create or reopen the cluster", [up] { return *up; });
    addShape(flags, up->options, "9092");
    flags.flag("--detach", "Return once clients can write, and leave the cluster running",
               [up] { up->detach = true; });

    const auto exec = std::make_shared<commands::Exec>();
    FlagSet guest = top.command("exec", "Run the command that follows -- with a temporary cluster",
                                [exec] { return *exec; });
    addShape(guest, exec->options, "0");
    guest.flag("--strict", "Also fail if the doctor finds an error", [exec] { exec->strict = true; });
    guest.footer("The command gets KAFKA_BOOTSTRAP_SERVERS, SPRING_KAFKA_BOOTSTRAP_SERVERS, "
                 "SCHEMA_REGISTRY_URL and VITRINE_DIR.\n"
                 "exec prints the doctor's errors, and returns the command's exit status. With --dir, the "
                 "cluster's data is kept.");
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
        .value("ACTION", "start|remove", "Whether to start the shop or remove it", choose);
}

} // namespace

void addShape(FlagSet& flags, live::OpenOptions& options, std::string_view defaultPort) {
    constexpr int64_t most = cluster::ClusterSpec::maxNodesPerRole;
    flags.number("--brokers", "N", "How many brokers, from 1 to 9 [3]", options.brokers, 1, most)
        .number("--controllers", "N", "How many controllers, from 1 to 9 [3]", options.controllers, 1, most)
        .flag("--combined", "Run the controllers inside the first brokers", [&] { options.combined = true; })
        .value("--racks", "A,B...", "Assign the brokers to these racks, round-robin",
               [&](const std::string& text) {
                   const auto racks = split(text, ",");
                   options.racks.emplace(racks.begin(), racks.end());
               })
        .number("--port", "P", fmt::format("The first broker's port; 0 picks free ones [{}]", defaultPort),
                options.port, 0, 65'535)
        .number("--registry-port", "P",
                "The port of the schema registry and /metrics [8081 if --port is 9092, else a free one]",
                options.registryPort, 0, 65'535)
        .value("--container-host", "HOST",
               "Add a listener for containers, which reach this machine as HOST; 'none' removes it",
               [&](const std::string& text) {
                   if (text.empty() || text.size() > 253 ||
                       !std::ranges::all_of(text, [](unsigned char letter) {
                           return std::isalnum(letter) != 0 ||
                                  std::string_view(".-_").contains(static_cast<char>(letter));
                       })) {
                       reject("--container-host", text, "a host's name or an IPv4 address, without a port");
                   }
                   options.containerHost = text == "none" ? "" : text;
               })
        .number("--container-port", "P",
                "The first broker's port for containers [19092 if --port is 9092, else a free one]",
                options.containerPort, 0, 65'535)
        .value("--container-bind", "ADDRESS",
               "The address to listen on for containers [Docker's or Podman's bridge, else 127.0.0.1]",
               into(options.containerBind))
        .value("--allow-users", "NAMES|all",
               "Other users of this machine who may connect, separated by commas [none]",
               [&](const std::string& text) { options.allowedUsers = cluster::usersIn(text); })
        .value("--timing", "fast|kafka", "Notice failures at once, or by Kafka's timeouts [fast]",
               [&](const std::string& text) { options.timing = timingOf("--timing", text); })
        .settings("A Kafka broker setting, or a topic setting as the default of all topics", options.settings)
        .flag("--demo", "Run the demo shop", [&] { options.demo = live::DemoChoice::Start; });
}

void addClusterCommands(FlagSet& top) {
    using namespace cluster::actions;
    addUp(top);
    top.command("status", "Show the nodes, topics and groups", [] { return commands::Status{}; });
    top.command("down", "Stop the cluster cleanly, and keep its data", [] { return commands::Down{}; });
    const auto reset = std::make_shared<commands::Reset>();
    top.command("reset", "Stop the cluster and delete its data", [reset] { return *reset; })
        .flag("-y,--yes", "Do not ask for confirmation", [reset] { reset->confirmed = true; });
    const auto events = std::make_shared<commands::Events>();
    top.command("events", "Show what happened, and why", [events] { return *events; })
        .flag("-f,--follow", "Keep printing new events until the cluster stops",
              [events] { events->follow = true; })
        .flag("--all", "Include housekeeping and internal topics, as --json always does",
              [events] { events->all = true; });
    addChoices(top);
    top.command("add-broker", "Add a broker with the next id",
                [] { return commands::Act{AddBroker{}, "A broker was added."}; });
    const auto removal = std::make_shared<RemoveBroker>();
    top.command("remove-broker", "Stop a broker that has no replicas, and delete it",
                [removal] {
                    return commands::Act{*removal, fmt::format("Broker {} was removed.", removal->broker)};
                })
        .number("NODE", "ID", "The broker to remove, which must have the highest id", removal->broker, 0,
                maxInt32);
}

} // namespace vitrine::ctl
