#pragma once

#include "core/env/env.h"

namespace vitrine::workload {

/// The demo shop's applications, which run until this is destroyed. They never create a topic, and wait out
/// any outage. Consumers are static members, so that a new shop takes their places without a wait.
class Shop {
public:
    Shop(Env& env, const std::vector<Endpoint>& bootstrap);
    ~Shop();

private:
    class Pace;
    class Writer;
    class Reader;

    void tick();

    std::vector<std::unique_ptr<Writer>> writers_;
    std::vector<std::unique_ptr<Reader>> readers_;
    int64_t ticks_ = 0;
    Timer timer_;
};

} // namespace vitrine::workload
