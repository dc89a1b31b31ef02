#pragma once

#include "core/control/workload/app.h"
#include "core/control/workload/auditor.h"

namespace vitrine::workload {

/// The built-in applications and their ledger. Until the first is added, it does nothing.
class Workload {
public:
    static constexpr size_t maxApps = 100;

    struct Listener {
        /// At most four times a second, and after each command.
        Callback<Report> onReport;
        Callback<const Assignment&> onAssignment;
    };

    Workload(Env& env, std::vector<Endpoint> bootstrap, Listener listener);
    ~Workload();

    /// One of the same name stops first.
    void add(const AppSpec& spec, client::Done<> done);
    /// `Stop` and `Remove` are done once it has stopped. `slowdown` is for `Slow`.
    void control(const std::string& name, AppVerb verb, Duration slowdown, client::Done<> done);
    /// Starts those that crashed, and lets all go at their usual pace.
    void recover();

private:
    struct Slot {
        explicit Slot(Env& env) : ending(env) {}

        AppReport report;
        AppConfig config;
        std::unique_ptr<App> app;
        Timer ending;
        std::vector<Task> awaitingEnd;
    };

    void answer(client::Done<> done, Result<> result);
    void start(Slot& slot);
    void stop(Slot& slot, Task then);
    void end(Slot& slot, AppState state, Cause cause);
    void setPace(Slot& slot, bool hung, Duration slowdown);
    template <typename Event>
    void recordEvent(const Slot& slot, Cause cause = causes::Requested{});
    void review();
    void publish();

    Env& env_;
    std::vector<Endpoint> bootstrap_;
    Listener listener_;
    Ledger ledger_;
    std::optional<Tagger> tagger_;
    std::optional<Auditor> auditor_;
    std::map<std::string, Slot> slots_;
    int64_t lives_ = 0;
    /// Of the last report.
    LedgerReport published_;
    Timer timer_;
    Lifetime lifetime_;
};

} // namespace vitrine::workload
