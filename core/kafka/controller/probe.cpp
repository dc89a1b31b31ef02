#include "core/kafka/controller/probe.h"

namespace vitrine::controller {

Probe::Probe(Env& env, Endpoint endpoint, Task onRefused)
    : env_(env), endpoint_(std::move(endpoint)), onRefused_(std::move(onRefused)), retry_(env) {
    connect();
}

void Probe::connect() {
    stream_ = env_.network().connect(endpoint_);
    stream_->start(*this);
}

void Probe::onClosed(CloseReason reason) {
    if (reason == CloseReason::Refused) {
        std::exchange(onRefused_, nullptr)();
    } else {
        retry_.start(1ms, [this] { connect(); });
    }
}

} // namespace vitrine::controller
