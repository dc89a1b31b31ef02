#include "app/ctl/flag_set.h"

namespace vitrine::ctl {

void addIncidentCommands(FlagSet& top) {
    FlagSet incident = top.command("incident", "List the on-call puzzles, or play one with its solution");

    const auto list = std::make_shared<commands::ListIncidents>();
    FlagSet listing = incident.command("list", "List the incidents", [list] { return *list; });
    listing.optional("DIR", "DIR", "A course folder [the built-in incidents]", into(list->folder));
    addLanguage(listing, "The language of the titles [en]", list->language);

    const auto run = std::make_shared<commands::RunIncident>();
    FlagSet running = incident.command("run", "Play an incident with its reference cure, and explain it",
                                       [run] { return *run; });
    running.value("NAME", "NAME|FILE", "A built-in incident, or a YAML file", into(run->name))
        .number("--seed", "S", "It picks the cause and its target [1]", run->seed, 0, maxInt64)
        .value("--cause", "ID", "Take the first seed from S on that picks this cause", into(run->cause));
    addLanguage(running, "The language of the narration [en]", run->language);
}

} // namespace vitrine::ctl
