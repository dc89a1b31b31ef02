#include "app/ctl/flag_set.h"

namespace vitrine::ctl {

void addLanguage(FlagSet& flags, const std::string& help, std::string& language) {
    flags.value("--lang,--language", "en|pt_BR", help, [&language](const std::string& text) {
        if (text != "en" && text != "pt_BR") {
            reject("--lang", text, "en or pt_BR");
        }
        language = text;
    });
}

void addScenarioCommands(FlagSet& top) {
    const std::string languageHelp = "The language of titles and narration [en]";
    FlagSet scenario = top.command("scenario", "Play lessons and scenario files without the window");

    const auto list = std::make_shared<commands::ListScenarios>();
    FlagSet listing = scenario.command("list", "List the built-in lessons", [list] { return *list; });
    addLanguage(listing, languageHelp, list->language);

    const auto run = std::make_shared<commands::RunScenario>();
    FlagSet running = scenario.command("run", "Play a lesson or a scenario file, and check its expectations",
                                       [run] { return *run; });
    running.value("NAME", "NAME|FILE", "A lesson, or a YAML file", into(run->name))
        .number("--seed", "S", "The simulator's seed [the file's, or 1]", run->seed, 0, maxInt64)
        .flag("--live", "Play on real processes: on the cluster running in --dir, else on a temporary one",
              [run] { run->live = true; })
        .value("--with", "VALUE", "Play once, with this value for the setting under the file's 'compare'",
               into(run->value));
    addLanguage(running, languageHelp, run->language);
}

} // namespace vitrine::ctl
