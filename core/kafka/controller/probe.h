#pragma once

#include "core/env/env.h"

#include <array>

namespace vitrine::controller {

/// Keeps an idle connection to a broker, so that its death is noticed at once under `fast` timing.
class Probe final : StreamHandler {
public:
    Probe(Env& env, Endpoint endpoint, Task onRefused);

private:
    void connect();
    std::span<char> receiveBuffer() override { return discarded_; }
    void onReceived(size_t /*count*/) override {}
    void onClosed(CloseReason reason) override;

    Env& env_;
    Endpoint endpoint_;
    Task onRefused_;
    std::unique_ptr<Stream> stream_;
    Timer retry_;
    std::array<char, 16> discarded_{};
};

} // namespace vitrine::controller
