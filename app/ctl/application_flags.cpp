#include "app/ctl/flag_set.h"

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

void addDoctor(FlagSet& top) {
    const auto doctor = std::make_shared<commands::Doctor>();
    top.command("doctor", "Say what is wrong with your applications, why, and how to cure it",
                [doctor] { return *doctor; })
        .value("--client", "ID", "Only the findings about this client id", into(doctor->clientId))
        .value("--group", "NAME", "Only the findings about this group", into(doctor->group))
        .value("--topic", "NAME", "Only the findings about this topic", into(doctor->topic))
        .footer("The exit status is 1 if a finding is an error.");
}

void addTrace(FlagSet& top) {
    const auto trace = std::make_shared<commands::Trace>();
    const auto check = [trace] {
        const size_t colon = trace->topic.find(':');
        const bool hasPartition = colon != std::string::npos;
        if (trace->key.has_value() == trace->offset.has_value() || (trace->offset && !hasPartition)) {
            reject("Give TOPIC:PARTITION OFFSET, as in `trace orders:1 44`, or TOPIC --key KEY");
        }
        if (hasPartition) {
            trace->partition = numberOf("PARTITION", trace->topic.substr(colon + 1), 0, maxInt32);
            trace->topic.resize(colon);
        }
        return *trace;
    };
    top.command("trace", "Show what became of a record, from its write to the commits that passed it", check)
        .value("TOPIC", "TOPIC[:PARTITION]", "Where the record was written", into(trace->topic))
        .optional("OFFSET", "N", "The record's offset",
                  [trace](const std::string& text) {
                      trace->offset = Offset{numberOf("OFFSET", text, 0, maxInt64 - 1)};
                  })
        .value("--key", "KEY", "Follow the records with exactly this key", into(trace->key))
        .number("--max", "N", "With --key, follow only the newest N records [20]", trace->most, 1, 1000)
        .value("--group", "NAME", "Say whether this group got the record, or why not", into(trace->group));
}

void addRequests(FlagSet& top) {
    const auto requests = std::make_shared<commands::Requests>();
    clients::RequestFilter& filter = requests->filter;
    top.command("requests", "List the clients' recent requests", [requests] { return *requests; })
        .value("--client", "ID", "Only those of this client id", into(filter.clientId))
        .value("--api", "NAME", "Only those of this kind, such as produce or offset-commit",
               [&filter](const std::string& text) {
                   filter.api = protocol::apiNamed(text);
                   if (!filter.api) {
                       reject("--api", text, "the name of a Kafka request, such as produce or offset-commit");
                   }
               })
        .value("--topic", "NAME", "Only those that name this topic", into(filter.topic))
        .flag("--errors", "Only those that got an error", [&filter] { filter.errorsOnly = true; })
        .flag("-f,--follow", "Keep printing new requests until the cluster stops",
              [requests] { requests->follow = true; });
}

void addClientVerbs(FlagSet& top) {
    using cluster::actions::ControlClient;
    using enum ControlClient::Verb;
    for (const auto& [word, help, verb, result] :
         {std::tuple("kill-client", "Kill the process of one of your clients with SIGKILL", Kill,
                     "was killed"),
          {"freeze-client", "Pause the process of one of your clients with SIGSTOP", Freeze, "is frozen"},
          {"thaw-client", "Resume the process of one of your clients with SIGCONT", Thaw, "runs"}}) {
        const auto control = std::make_shared<ControlClient>(verb);
        top.command(word, help,
                    [control, outcome = result] {
                        return commands::Act{
                            *control, fmt::format("The process of {} {}.", control->clientId, outcome)};
                    })
            .value("CLIENT", "ID", "Its client id, as `vitrinectl clients` lists it", into(control->clientId))
            .number("--pid", "PID", "Its process, if several use that client id", control->pid, 1, maxInt32);
    }
}

} // namespace

void addApplicationCommands(FlagSet& top) {
    addDoctor(top);
    top.command("clients", "List the clients, with their processes, libraries and settings",
                [] { return commands::Clients{}; });
    addTrace(top);
    addRequests(top);
    addClientVerbs(top);
}

} // namespace vitrine::ctl
