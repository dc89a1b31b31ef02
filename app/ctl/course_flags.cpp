#include "app/ctl/flag_set.h"

namespace vitrine::ctl {

void addCourseCommands(FlagSet& top) {
    FlagSet course = top.command("course", "Check a folder of lessons, or sum your students' results");

    const auto check = std::make_shared<commands::CheckCourse>();
    course
        .command("check", "Play each lesson and incident, and check goals and terms",
                 [check] { return *check; })
        .optional("DIR", "DIR", "A folder of lessons [the built-in course]", into(check->folder))
        .value("--lesson", "NAME", "Check only this lesson or incident", into(check->lesson))
        .flag("--strict", "Also ask for both languages, minutes, a recap, and a reason for each wrong choice",
              [check] { check->isStrict = true; })
        .flag("--no-play", "Check only the texts", [check] { check->plays = false; });

    const auto sum = std::make_shared<commands::SumResults>();
    course.command("results", "Sum a folder of students' results into one table", [sum] { return *sum; })
        .value("DIR", "DIR", "The folder with the files that the students handed in", into(sum->folder))
        .flag("--csv", "Print CSV for a spreadsheet, with columns for each lesson",
              [sum] { sum->csv = true; });

    const auto glossary = std::make_shared<commands::Glossary>();
    FlagSet explaining = top.command("glossary", "Explain Kafka's terms", [glossary] { return *glossary; });
    explaining.optional("TERM", "TERM", "One term, in either language [all]", into(glossary->term));
    addLanguage(explaining, "The language of the explanations [en]", glossary->language);
}

} // namespace vitrine::ctl
