#pragma once

#include "core/control/workload/app_config.h"
#include "core/control/workload/tag.h"

namespace vitrine::workload {

/// One life of a built-in application. Destroying it is a crash.
class App {
public:
    struct Context {
        Env& env;
        const AppConfig& config;
        Ledger& ledger;
        const Tagger& tagger;
        /// Differs for each life of each application.
        int64_t life = 0;
        /// It cannot go on, or with no error, has stopped. The owner must destroy it, but not within the
        /// call.
        std::function<void(std::optional<Error>)> onEnded;
        std::function<void(const Assignment&)> onAssignment;
    };

    virtual ~App() = default;

    /// Finishes what it has begun, and then ends.
    virtual void stop() = 0;
    virtual void setPace(bool hung, Duration slowdown) = 0;
};

std::unique_ptr<App> startProducer(App::Context context);
/// A consumer or a processor.
std::unique_ptr<App> startConsumer(App::Context context);
std::unique_ptr<App> startShareConsumer(App::Context context);

inline std::unique_ptr<App> startApp(App::Context context) {
    const AppKind kind = context.config.kind;
    const auto start = kind == AppKind::Producer        ? startProducer
                       : kind == AppKind::ShareConsumer ? startShareConsumer
                                                        : startConsumer;
    return start(std::move(context));
}

} // namespace vitrine::workload
