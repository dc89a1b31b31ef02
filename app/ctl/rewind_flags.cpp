#include "app/ctl/flag_set.h"
#include "core/base/text.h"
#include "core/base/time_text.h"

namespace vitrine::ctl {
namespace {

void chooseTopic(cluster::actions::Rewind& rewind, std::string_view text) {
    const size_t colon = text.find(':');
    rewind.topic = text.substr(0, colon);
    if (colon != std::string_view::npos) {
        for (const auto partition : split(text.substr(colon + 1), ",")) {
            rewind.partitions.push_back(
                static_cast<int32_t>(numberOf("A partition of --topic", partition, 0, maxInt32)));
        }
    }
    if (rewind.topic->empty() || (colon != std::string_view::npos && rewind.partitions.empty())) {
        reject("--topic", text, "a topic such as orders, orders:0 or orders:0,2");
    }
}

} // namespace

void addRewindCommand(FlagSet& top) {
    using Target = cluster::actions::RewindTarget;
    const auto rewind = std::make_shared<cluster::actions::Rewind>();
    const auto targets = std::make_shared<int>();
    const auto aim = [=](Target target, int64_t amount) {
        rewind->target = target;
        rewind->amount = amount;
        ++*targets;
    };
    const auto make = [=] {
        if (*targets != 1) {
            reject("Give exactly one of --to-earliest, --to-latest, --to-offset, --to-datetime, "
                   "--by-duration and --shift-by");
        }
        return *rewind;
    };
    top.command("rewind", "Move a consumer group's offsets, also while it runs", make)
        .value("GROUP", "NAME", "The consumer group", into(rewind->group))
        .value("--topic", "T[:P[,P...]]", "Only this topic, or these of its partitions",
               [=](const std::string& text) { chooseTopic(*rewind, text); })
        .flag("--to-earliest", "To the oldest record", [=] { aim(Target::Earliest, 0); })
        .flag("--to-latest", "Past the newest record", [=] { aim(Target::Latest, 0); })
        .value("--to-offset", "N", "To this offset",
               [=](const std::string& text) {
                   aim(Target::ToOffset, numberOf("--to-offset", text, 0, maxInt64));
               })
        .value("--to-datetime", "T", "To the first record from this time on; UTC unless it has a zone",
               [=](const std::string& text) {
                   const auto time = parseDateTime(text);
                   time ? aim(Target::ToTimestamp, *time)
                        : reject("--to-datetime", text, "a time such as 2026-03-01T12:30:00+01:00");
               })
        .value("--by-duration", "D", "To this long ago, such as 5m or PT5M",
               [=](const std::string& text) {
                   const auto length = parseDuration(text);
                   length ? aim(Target::ByDuration, length->count())
                          : reject("--by-duration", text, "a duration such as 90s, 1h30m or PT1H30M");
               })
        .value("--shift-by", "N", "By this many records from the committed offset; negative moves back",
               [=](const std::string& text) {
                   aim(Target::ShiftBy, numberOf("--shift-by", text, -maxInt64 / 2, maxInt64 / 2));
               })
        .flag("--dry-run", "Only show what would change", [=] { rewind->dryRun = true; });
}

} // namespace vitrine::ctl
