#include "app/ctl/drill.h"

#include "app/ctl/drill_text.h"
#include "app/ctl/interruption.h"
#include "app/ctl/prose.h"
#include "app/ctl/up.h"
#include "app/ctl/window.h"
#include "core/control/drill/report.h"
#include "core/worlds/live/live_drill.h"
#include "core/worlds/os/posix.h"
#include "core/worlds/supervisor/build_id.h"

#include <chrono>
#include <fstream>
#include <set>

#include <fmt/format.h>

namespace vitrine::ctl {
namespace {

/// Tells on standard error what is new in each verdict.
class DrillProgress {
public:
    void show(const drill::Verdict& verdict) {
        using Phase = drill::Verdict::Phase;
        if (verdict.phase == Phase::Starting) {
            for (const cluster::Phrase& note : verdict.notes) {
                if (notes_.insert(toText(note)).second) {
                    print(paragraph("  ", toText(note), width_), stderr);
                }
            }
        }
        if (verdict.phase == Phase::Calm && !std::exchange(hasToldCalm_, true)) {
            tell("Its first output has come. Next is a calm round, and then the strikes.");
        }
        // At the end, the strikes that were never reached count as done too.
        for (size_t index = 0; index < verdict.strikes.size() && verdict.phase != Phase::Done; ++index) {
            if (verdict.strikes[index].state == drill::StrikeResult::State::Done &&
                strikes_.insert(index).second) {
                print(lineOf(verdict.strikes[index]), stderr);
            }
        }
    }

private:
    std::string lineOf(const drill::StrikeResult& strike) const {
        const std::string outcome =
            strike.fired ? fmt::format("{:.1f} s", static_cast<double>(strike.elapsedMs) / 1000) : "skipped";
        // The name of a combination says what it does, and leaves little room.
        if (strike.fired && strike.name.contains('+')) {
            return fmt::format("  {:<23} {:>7}\n", printable(strike.name), outcome);
        }
        return paragraph(fmt::format("  {:<23} {:>7}  ", printable(strike.name), outcome),
                         strike.fired ? toText(strike.title) + '.' : toText(strike.whyNot), width_);
    }

    size_t width_ = lineWidthOf(stderr);
    std::set<std::string> notes_;
    std::set<size_t> strikes_;
    bool hasToldCalm_ = false;
};

/// With --json, a failure here must not put a second document after the verdict.
bool save(const std::string& path, const std::string& text) {
    if (std::ofstream file(path, std::ios::binary); !(file << text << std::flush)) {
        const std::string why = live::errorText();
        tell(fmt::format("vitrinectl: Cannot write {}: {}.", path, why));
        return false;
    }
    return true;
}

/// False if a file could not be written.
bool publish(const DrillPlan& plan, const drill::Verdict& verdict, bool asJson) {
    const std::string& language = plan.command.language;
    const Timestamp now = std::chrono::system_clock::now().time_since_epoch() / 1ms;
    const bool hasJunit = plan.command.junit.empty() || save(plan.command.junit, junitXml(verdict));
    const bool hasResult =
        plan.givesMarks() &&
        save(plan.resultFile, drill::labResult(*plan.lab, verdict, language, now, live::buildId()));
    tell("");
    output(!asJson             ? verdictText(plan, verdict)
           : plan.givesMarks() ? drill::verdictJson(verdict, *plan.lab, language)
                               : drill::verdictJson(verdict));
    if (hasResult) {
        tell("");
        tell(fmt::format("The result to hand in is {}.", plan.resultFile));
    }
    return hasJunit && hasResult == plan.givesMarks();
}

int drillOnCluster(const DrillPlan& plan, const Context& context) {
    std::optional<Window> window;
    live::LiveDrill drill(context.directory, plan.terms, {plan.command.program, plan.command.outputCommand});
    const std::jthread watching = onInterruption([&drill] { drill.interrupt("It was interrupted."); });
    tell(fmt::format("Starting the program, for a drill with seed {}.", plan.terms.seed));
    DrillProgress progress;
    const drill::Verdict verdict = drill.run([&](const drill::Verdict& latest) {
        // The window looks for the drill's file as it starts, and that exists only now.
        if (plan.command.watch && !window) {
            window.emplace(context.directory);
        }
        if (window) {
            window->checkOpen();
        }
        progress.show(latest);
    });
    const bool isSaved = publish(plan, verdict, context.json);
    if (window && window->checkOpen()) {
        tell("The cluster stays until you close the window, or press Ctrl+C.");
        while (window->checkOpen() && interruptedStatus() == 0) {
            std::this_thread::sleep_for(50ms);
        }
    }
    return verdict.passed && isSaved ? 0 : 1;
}

} // namespace

int runDrill(const Context& context, const commands::Drill& command) try {
    const DrillPlan plan = planDrill(context, command);
    if (command.program.empty()) {
        output(context.json ? drill::taskJson(*plan.lab, command.language) : taskText(plan));
        return 0;
    }
    if (command.watch) {
        requireDisplay();
    }
    noteInterruptions();
    return withOwnCluster(context, command.options,
                          [&](const Context& own, auto&&...) { return drillOnCluster(plan, own); });
} catch (const std::runtime_error&) {
    if (interruptedStatus() == 0) {
        throw;
    }
    constexpr std::string_view message = "The drill was interrupted, so there is no verdict.";
    tell(fmt::format("vitrinectl: {}", message));
    print(context.style().failure("interrupted", message));
    return interruptedStatus();
}

} // namespace vitrine::ctl
