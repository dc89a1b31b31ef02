#pragma once

#include "core/events/sink.h"
#include "core/worlds/attach/secure_network.h"
#include "core/worlds/os/live_env.h"

namespace vitrine::attach {

/// The real world for one thread, where every connection leads to a target's brokers.
class ClientEnv final : public Env, EventSink {
public:
    explicit ClientEnv(const Target& target) : network_(live_, live_.loop(), target) {}

    live::Loop& loop() { return live_.loop(); }

    Instant now() const override { return live_.now(); }
    Timestamp wallClock() const override { return live_.wallClock(); }
    Random random(std::string_view component) override { return live_.random(component); }
    TimerId schedule(Duration delay, Task task) override { return live_.schedule(delay, std::move(task)); }
    void cancel(TimerId id) override { live_.cancel(id); }
    SecureNetwork& network() override { return network_; }
    FileSystem& files() override { return live_.files(); }
    EventSink& events() override { return *this; }

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    live::LiveEnv live_{{}, *this};
    SecureNetwork network_;
};

} // namespace vitrine::attach
