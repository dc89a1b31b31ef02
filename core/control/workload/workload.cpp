#include "core/control/workload/workload.h"

#include "core/events/sink.h"

#include <fmt/format.h>
#include <ranges>

namespace vitrine::workload {
namespace {

constexpr Duration reviewInterval = 250ms;
/// Then an application that was told to stop is ended by force.
constexpr Duration stopTimeout = 30s;
constexpr Duration longestSlowdown = 1h;

} // namespace

Workload::Workload(Env& env, std::vector<Endpoint> bootstrap, Listener listener)
    : env_(env), bootstrap_(std::move(bootstrap)), listener_(std::move(listener)), timer_(env) {}

Workload::~Workload() = default;

template <typename Event>
void Workload::recordEvent(const Slot& slot, Cause cause) {
    Event event{slot.config.name, slot.config.kind == AppKind::Producer ? "" : slot.config.consumer.groupId};
    if constexpr (requires { event.ms; }) {
        event.ms = slot.report.slowdownMs;
    }
    env_.events().record(std::move(event), std::move(cause));
    publish();
}

void Workload::add(const AppSpec& spec, client::Done<> done) {
    auto config = AppConfig::parse(spec, bootstrap_);
    if (config && slots_.size() >= maxApps && !slots_.contains(spec.name)) {
        config =
            fail(fmt::format("There are {} applications, which is the limit. Remove one first.", maxApps));
    }
    if (!config) {
        answer(std::move(done), std::unexpected(config.error()));
        return;
    }
    if (!auditor_) {
        auditor_.emplace(env_, bootstrap_, ledger_, tagger_.emplace(env_.random("ledger")));
        review();
    }
    if (const auto old = slots_.find(spec.name); old != slots_.end() && old->second.app) {
        stop(old->second, [this, spec, done = std::move(done)]() mutable { add(spec, std::move(done)); });
        return;
    }
    Slot& slot = slots_.try_emplace(spec.name, env_).first->second;
    slot.report.spec = spec;
    slot.config = std::move(*config);
    start(slot);
    answer(std::move(done), {});
}

void Workload::answer(client::Done<> done, Result<> result) {
    env_.post(
        lifetime_.guard([done = std::move(done), result = std::move(result)]() mutable { done(result); }));
}

void Workload::start(Slot& slot) {
    const auto onEnded = [this, &slot](const std::optional<Error>& error) {
        slot.ending.start(0s, [this, &slot, error] {
            error ? end(slot, AppState::Crashed, causes::Failure{error->message, error->code})
                  : end(slot, AppState::Stopped, causes::Requested{});
        });
    };
    App::Context context{
        env_, slot.config, ledger_, *tagger_, ++lives_, onEnded, std::ref(listener_.onAssignment)};
    slot.report = {.spec = std::move(slot.report.spec)};
    slot.app = startApp(std::move(context));
    recordEvent<events::AppStarted>(slot);
}

void Workload::stop(Slot& slot, Task then) {
    slot.awaitingEnd.push_back(std::move(then));
    if (std::exchange(slot.report.state, AppState::Stopping) == AppState::Stopping) {
        return;
    }
    if (!slot.ending.isActive()) {
        slot.ending.start(stopTimeout, [this, &slot] {
            end(slot, AppState::Crashed,
                causes::Failure{"It did not stop cleanly in time.", ErrorCode::None});
        });
        slot.app->stop();
    }
    publish();
}

void Workload::end(Slot& slot, AppState state, Cause cause) {
    slot.ending.stop();
    slot.app.reset();
    slot.report = {.spec = std::move(slot.report.spec), .state = state, .failure = flatten(cause).detail};
    state == AppState::Stopped ? recordEvent<events::AppStopped>(slot)
                               : recordEvent<events::AppCrashed>(slot, std::move(cause));
    // One of them may remove the slot.
    for (Task& task : std::exchange(slot.awaitingEnd, {})) {
        task();
    }
}

void Workload::setPace(Slot& slot, bool hung, Duration slowdown) {
    const auto pace = std::pair(hung ? AppState::Hung : AppState::Running, toMilliseconds(slowdown));
    if (pace == std::pair(slot.report.state, slot.report.slowdownMs)) {
        return;
    }
    std::tie(slot.report.state, slot.report.slowdownMs) = pace;
    if (hung) {
        recordEvent<events::AppHung>(slot);
    } else {
        slowdown > 0s ? recordEvent<events::AppSlowed>(slot) : recordEvent<events::AppResumed>(slot);
    }
    slot.app->setPace(hung, slowdown);
}

void Workload::control(const std::string& name, AppVerb verb, Duration slowdown, client::Done<> done) {
    const auto found = slots_.find(name);
    if (found == slots_.end()) {
        const auto names = std::views::keys(slots_);
        answer(std::move(done),
               fail(fmt::format("There is no application '{}'. {}", name,
                                names.empty() ? "None has been added."
                                              : fmt::format("There are: {}.", fmt::join(names, ", ")))));
        return;
    }
    Slot& slot = found->second;
    const bool isStopping = slot.report.state == AppState::Stopping;
    if (slot.app &&
        (verb == AppVerb::Stop || verb == AppVerb::Remove || (verb == AppVerb::Start && isStopping))) {
        stop(slot,
             [=, this, done = std::move(done)]() mutable { control(name, verb, slowdown, std::move(done)); });
        return;
    }
    Result<> result;
    if (verb == AppVerb::Remove) {
        slots_.erase(found);
        publish();
    } else if (verb == AppVerb::Start && !slot.app) {
        start(slot);
    } else if (verb == AppVerb::Crash && slot.app) {
        end(slot, AppState::Crashed, causes::Requested{});
    } else if (verb == AppVerb::Hang || verb == AppVerb::Slow || verb == AppVerb::Resume) {
        if (!slot.app || isStopping) {
            result = fail(fmt::format("Application '{}' is not running. Start it first.", name));
        } else if (slowdown < 0s || slowdown > longestSlowdown) {
            result = fail(
                fmt::format("A record can take from 0 to {} ms longer.", toMilliseconds(longestSlowdown)));
        } else {
            setPace(slot, verb == AppVerb::Hang, verb == AppVerb::Slow ? slowdown : 0s);
        }
    }
    answer(std::move(done), std::move(result));
}

void Workload::recover() {
    for (auto& [name, slot] : slots_) {
        if (slot.report.state == AppState::Crashed) {
            start(slot);
        } else if (slot.app && slot.report.state != AppState::Stopping) {
            setPace(slot, false, 0s);
        }
    }
}

void Workload::review() {
    auditor_->catchUp();
    for (events::Body& finding : ledger_.review()) {
        env_.events().record(std::move(finding));
    }
    if (ledger_.report() != published_) {
        publish();
    }
    timer_.start(reviewInterval, [this] { review(); });
}

void Workload::publish() {
    Report report{.ledger = published_ = ledger_.report()};
    for (const auto& [name, slot] : slots_) {
        report.apps.push_back(slot.report);
    }
    env_.post(lifetime_.guard(
        [this, report = std::move(report)]() mutable { listener_.onReport(std::move(report)); }));
}

} // namespace vitrine::workload
