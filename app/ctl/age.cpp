#include "app/ctl/age.h"

#include "app/ctl/columns.h"
#include "app/ctl/flag_set.h"
#include "app/ctl/json.h"
#include "core/base/time_text.h"
#include "core/control/actions/aging.h"
#include "core/observe/explain/phrase.h"

#include <array>
#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

struct ExpiryWords {
    const char* json;
    const char* text;
    const char* unit;
};

/// In the order of `Expiry::Kind`.
constexpr std::array<ExpiryWords, 5> expiryWords{{{"records", "records of", "offset"},
                                                  {"compaction", "compaction of", "offset"},
                                                  {"group_offsets", "offsets of group", "partition"},
                                                  {"producer_ids", "producer ids on", "id"},
                                                  {"transactional_id", "transactional id", "id"}}};

Json describeExpiry(const Expiry& expiry) {
    return {{"kind", expiryWords.at(raw(expiry.kind)).json},
            {"name", expiry.name},
            {"count", expiry.count},
            {"setting", expiry.setting}};
}

std::string expiryTable(const std::vector<Expiry>& expiries) {
    std::vector<Row> rows{{"WHAT", "HOW MANY", "SETTING"}};
    for (const Expiry& expiry : expiries) {
        const ExpiryWords& words = expiryWords.at(raw(expiry.kind));
        rows.push_back({fmt::format("{} {}", words.text, printable(expiry.name)),
                        fmt::format("{} {}{}", expiry.count, words.unit, expiry.count == 1 ? "" : "s"),
                        expiry.setting});
    }
    return section(std::move(rows));
}

} // namespace

void addAgeCommand(FlagSet& top) {
    const auto age = std::make_shared<cluster::actions::Age>();
    const auto take = [=](const std::string& text) {
        const auto length = parseDuration(text);
        if (!length || *length <= 0ms || *length > cluster::Aging::longest) {
            reject("AGE", text, "a length from 1ms to 36500d, such as 8d, 36h or 90min");
        }
        age->ms = length->count();
    };
    top.command("age", "Make everything older, for retention, compaction and expiry", [=] { return *age; })
        .value("AGE", "LENGTH", "By how much, such as 8d, 36h or 90min", take)
        .flag("--dry-run", "Only show what would expire", [=] { age->dryRun = true; })
        .footer("No clock jumps: clients go on, and what they write next is new. What expires is deleted.");
}

void makeOlder(const Context& context, const cluster::actions::Age& age) {
    const std::vector<Expiry> expiries = orFail(context.join().perform(age)).expiries;
    if (context.json) {
        output(
            dump({{"ms", age.ms}, {"dry_run", age.dryRun}, {"expiries", listOf(expiries, describeExpiry)}}));
        return;
    }
    const std::string length = cluster::durationText(age.ms);
    const char* which = expiries.empty() ? "nothing" : "this";
    const char* end = expiries.empty() ? "." : ":";
    output((age.dryRun ? fmt::format("This is a dry run. After {}, {} would expire{}\n", length, which, end)
                       : fmt::format("Everything is {} older, and {} has expired{}\n", length, which, end)) +
           expiryTable(expiries));
}

} // namespace vitrine::ctl
