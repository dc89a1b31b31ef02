#include "app/ctl/invocation.h"

#include "app/ctl/times.h"
#include "core/base/text.h"
#include "core/cluster/spec.h"
#include "core/live/build_id.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

namespace actions = cluster::actions;
using Take = std::function<void(const std::string&)>;

constexpr int64_t maxInt32 = std::numeric_limits<int32_t>::max();
constexpr int64_t maxInt64 = std::numeric_limits<int64_t>::max();

[[noreturn]] void reject(std::string_view flag, std::string_view given, std::string_view wanted) {
    throw CLI::ValidationError(fmt::format("{} takes {}, not '{}'", flag, wanted, given));
}

template <typename Number>
Number numberOf(std::string_view flag, std::string_view text, int64_t lowest, int64_t highest) {
    const auto number = parseInteger(text.starts_with('+') ? text.substr(1) : text);
    if (!number || *number < lowest || *number > highest) {
        reject(flag, text,
               highest < maxInt32 ? fmt::format("a number from {} to {}", lowest, highest)
               : lowest == 0      ? "a whole number, 0 or more"
                                  : "a whole number");
    }
    return static_cast<Number>(*number);
}

Timing timingOf(std::string_view flag, std::string_view text) {
    if (text != "fast" && text != "kafka") {
        reject(flag, text, "fast or kafka");
    }
    return text == "fast" ? Timing::Fast : Timing::Kafka;
}

CLI::Option* addValue(CLI::App& app, const std::string& name, const std::string& kind,
                      const std::string& help, const Take& take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(kind);
}

class Parser {
public:
    Parser() {
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", fmt::format("vitrinectl {}", live::buildId()));
        app_.footer("Exit status: 0 done, 1 failed, 2 wrong usage. Each command has its own --help.");
        addCommon(app_);
        addUp();
        add("status", "Show the nodes, topics and groups", [] { return commands::Status{}; });
        add("down", "Stop the cluster cleanly, and keep its data", [] { return commands::Down{}; });
        add("reset", "Stop the cluster and delete its data", [this] {
            return reset_;
        }).add_flag_callback("-y,--yes", [this] { reset_.confirmed = true; }, "Do not ask");
        addVerb("kill", actions::NodeVerb::Kill, "Kill a node, with SIGKILL", "was killed");
        addVerb("stop", actions::NodeVerb::Stop, "Stop a node by a controlled shutdown", "has stopped");
        addVerb("start", actions::NodeVerb::Start, "Start a stopped node again", "is running");
        addVerb("freeze", actions::NodeVerb::Freeze, "Freeze a node, with SIGSTOP", "is frozen");
        addVerb("thaw", actions::NodeVerb::Thaw, "Let a frozen node run on, with SIGCONT", "is running");
        add("recover", "Thaw and start every node",
            [] { return commands::Act{actions::Recover{}, "Every node is running."}; });
        addRewind();
        addEvents();
        addChoices();
        addResizing();
    }

    Invocation parse(int argc, char** argv) {
        invocation_.command = commands::WrongUsage{"A command is required. `vitrinectl --help` lists them."};
        try {
            app_.parse(argc, argv);
        } catch (const CLI::CallForHelp&) {
            invocation_.command = commands::Help{app_.help()};
        } catch (const CLI::CallForVersion& version) {
            invocation_.command = commands::Help{fmt::format("{}\n", version.what())};
        } catch (const CLI::ParseError& error) {
            const auto chosen = app_.get_subcommands();
            invocation_.command =
                commands::WrongUsage{fmt::format("{}. See `vitrinectl {}--help`.", error.what(),
                                                 chosen.empty() ? "" : chosen.front()->get_name() + " ")};
            invocation_.json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
        }
        return invocation_;
    }

private:
    void addCommon(CLI::App& app) {
        addValue(app, "--dir", "DIR",
                 "The cluster's data directory [$VITRINE_DIR, or $XDG_DATA_HOME/vitrine/default]",
                 [this](const std::string& text) {
                     // An unset variable in a script must not stand for the default cluster.
                     if (text.empty()) {
                         reject("--dir", text, "a directory");
                     }
                     invocation_.directory = text;
                 });
        app.add_flag_callback("--json", [this] { invocation_.json = true; }, "Print JSON on standard output");
    }

    CLI::App& add(const std::string& name, const std::string& help, const std::function<Command()>& make) {
        CLI::App& command = *app_.add_subcommand(name, help)->footer("");
        command.callback([this, make] { invocation_.command = make(); });
        addCommon(command);
        return command;
    }

    void addUp() {
        constexpr int64_t most = cluster::ClusterSpec::maxNodesPerRole;
        live::OpenOptions& options = up_.options;
        CLI::App& up = add("up", "Create or reopen the cluster", [this] { return up_; });
        addValue(up, "--brokers", "N", "How many brokers, from 1 to 9 [3]", [&](const std::string& text) {
            options.brokers = numberOf<int32_t>("--brokers", text, 1, most);
        });
        addValue(up, "--controllers", "N", "How many controllers, from 1 to 9 [3]",
                 [&](const std::string& text) {
                     options.controllers = numberOf<int32_t>("--controllers", text, 1, most);
                 });
        up.add_flag_callback(
            "--combined", [&] { options.combined = true; }, "The first brokers are the controllers");
        addValue(up, "--racks", "A,B...", "Puts the brokers in these racks, in turn",
                 [&](const std::string& text) {
                     const auto racks = split(text, ",");
                     options.racks.emplace(racks.begin(), racks.end());
                 });
        addValue(
            up, "--port", "P", "The first broker's port; 0 picks free ones [9092]",
            [&](const std::string& text) { options.port = numberOf<uint16_t>("--port", text, 0, 65'535); });
        addValue(up, "--timing", "fast|kafka", "Notice failures at once, or by Kafka's timeouts [fast]",
                 [&](const std::string& text) { options.timing = timingOf("--timing", text); });
        up.add_option("--set", "A Kafka broker setting, or a topic setting as the default of all topics")
            ->type_name("KEY=VALUE")
            ->take_all()
            ->each([&](const std::string& text) {
                const size_t sign = text.find('=');
                if (sign == 0 || sign == std::string::npos) {
                    throw CLI::ValidationError(fmt::format("'{}' is not KEY=VALUE", text));
                }
                options.settings[text.substr(0, sign)] = text.substr(sign + 1);
            });
        up.add_flag_callback("--demo", [&] { options.demo = live::DemoChoice::Start; }, "Run the demo shop");
        up.add_flag_callback(
            "--detach", [this] { up_.detach = true; },
            "Return once clients can write, and leave the cluster running");
    }

    void addVerb(const std::string& name, actions::NodeVerb verb, const std::string& help,
                 const char* result) {
        CLI::App& command = add(name, help, [this, verb, result] {
            return commands::Act{actions::ControlNode{verb, node_},
                                 fmt::format("Node {} {}.", node_, result)};
        });
        addValue(command, "NODE", "ID", "Brokers are 1, 2, 3...; controllers are 101, 102...",
                 [this](const std::string& text) { node_ = numberOf<NodeId>("NODE", text, 0, maxInt32); })
            ->required();
    }

    void addRewind() {
        using Target = actions::RewindTarget;
        CLI::App& rewind = add("rewind", "Move a consumer group's offsets, also while it runs", [this] {
            if (targets_ != 1) {
                throw CLI::ValidationError("Give exactly one of --to-earliest, --to-latest, --to-offset, "
                                           "--to-datetime, --by-duration and --shift-by");
            }
            return rewind_;
        });
        const auto aim = [this](Target target, int64_t amount) {
            rewind_.target = target;
            rewind_.amount = amount;
            ++targets_;
        };
        addValue(rewind, "GROUP", "NAME", "The consumer group", [this](const std::string& text) {
            rewind_.group = text;
        })->required();
        addValue(rewind, "--topic", "T[:P[,P...]]", "Only this topic, or these of its partitions",
                 [this](const std::string& text) { chooseTopic(text); });
        rewind.add_flag_callback(
            "--to-earliest", [aim] { aim(Target::Earliest, 0); }, "To the oldest record");
        rewind.add_flag_callback("--to-latest", [aim] { aim(Target::Latest, 0); }, "Past the newest record");
        addValue(rewind, "--to-offset", "N", "To this offset", [aim](const std::string& text) {
            aim(Target::ToOffset, numberOf<int64_t>("--to-offset", text, 0, maxInt64));
        });
        addValue(rewind, "--to-datetime", "T",
                 "To the first record from this time on; UTC unless it has a zone",
                 [aim](const std::string& text) {
                     const auto time = parseDateTime(text);
                     time ? aim(Target::ToTimestamp, *time)
                          : reject("--to-datetime", text, "a time such as 2026-03-01T12:30:00+01:00");
                 });
        addValue(rewind, "--by-duration", "D", "To this long ago, such as 5m or PT5M",
                 [aim](const std::string& text) {
                     const auto length = parseDuration(text);
                     length ? aim(Target::ByDuration, length->count())
                            : reject("--by-duration", text, "a duration such as 90s, 1h30m or PT1H30M");
                 });
        addValue(rewind, "--shift-by", "N", "By this many records; negative is back",
                 [aim](const std::string& text) {
                     aim(Target::ShiftBy, numberOf<int64_t>("--shift-by", text, -maxInt64 / 2, maxInt64 / 2));
                 });
        rewind.add_flag_callback(
            "--dry-run", [this] { rewind_.dryRun = true; }, "Only show what would change");
    }

    void chooseTopic(std::string_view text) {
        const size_t colon = text.find(':');
        rewind_.topic = text.substr(0, colon);
        if (colon != std::string_view::npos) {
            for (const auto partition : split(text.substr(colon + 1), ",")) {
                rewind_.partitions.push_back(
                    numberOf<int32_t>("A partition of --topic", partition, 0, maxInt32));
            }
        }
        if (rewind_.topic->empty() || (colon != std::string_view::npos && rewind_.partitions.empty())) {
            reject("--topic", text, "a topic such as orders, orders:0 or orders:0,2");
        }
    }

    void addEvents() {
        CLI::App& events = add("events", "Show what happened, and why", [this] { return events_; });
        events.add_flag_callback(
            "-f,--follow", [this] { events_.follow = true; }, "Go on until the cluster stops");
        events.add_flag_callback(
            "--all", [this] { events_.all = true; },
            "Also housekeeping and internal topics, which JSON always has");
    }

    void addResizing() {
        add("add-broker", "Add a broker with the next id",
            [] { return commands::Act{actions::AddBroker{}, "A broker was added."}; });
        CLI::App& remove = add("remove-broker", "Stop a broker that has no replicas, and delete it", [this] {
            return commands::Act{actions::RemoveBroker{node_}, fmt::format("Broker {} was removed.", node_)};
        });
        addValue(remove, "NODE", "ID", "The highest broker id", [this](const std::string& text) {
            node_ = numberOf<NodeId>("NODE", text, 0, maxInt32);
        })->required();
    }

    void addChoices() {
        const Take choose = [this](const std::string& text) { choice_ = text; };
        CLI::App& timing = add("timing", "Switch between fast and Kafka's timing", [this] {
            return commands::Act{actions::SetTiming{timingOf("timing", choice_)},
                                 fmt::format("Timing is {}.", choice_)};
        });
        addValue(timing, "TIMING", "fast|kafka", "Notice failures at once, or by Kafka's timeouts", choose)
            ->required();

        CLI::App& demo = add("demo", "Start the demo shop, or remove it with its topics and groups", [this] {
            if (choice_ != "start" && choice_ != "remove") {
                reject("demo", choice_, "start or remove");
            }
            return choice_ == "start" ? commands::Act{actions::StartDemo{}, "The demo shop is running."}
                                      : commands::Act{actions::RemoveDemo{}, "The demo shop is removed."};
        });
        addValue(demo, "ACTION", "start|remove", "What to do with it", choose)->required();
    }

    CLI::App app_{"Runs a Kafka-compatible cluster on this machine, and breaks it on request.", "vitrinectl"};
    Invocation invocation_;
    commands::Up up_;
    commands::Reset reset_;
    commands::Events events_;
    actions::Rewind rewind_;
    int targets_ = 0;
    NodeId node_{};
    std::string choice_;
};

} // namespace

Invocation parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace vitrine::ctl
