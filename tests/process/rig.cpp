#include "tests/process/rig.h"

#include "core/base/check.h"
#include "core/worlds/sim/world.h"

namespace vitrine::test {
namespace {

class SimulatedRig final : public Rig {
    Env& env() override { return process_; }
    bool runUntil(const std::function<bool()>& condition) override { return world_.runUntil(condition); }

    sim::World world_{1};
    sim::Process process_{world_, NodeId{1}};
};

} // namespace

void Rig::runFor(Duration duration) {
    bool over = false;
    env().schedule(duration, [&] { over = true; });
    VITRINE_CHECK(runUntil([&] { return over; }));
}

bool LiveRig::runUntil(const std::function<bool()>& condition) {
    // Wakes the loop for conditions that no callback of it brings about.
    Timer poll(env());
    const Instant deadline = env().now() + 60s;
    env().loop().runUntil([&] {
        if (!poll.isActive()) {
            poll.start(10ms, [] {});
        }
        return condition() || env().now() > deadline;
    });
    return condition();
}

std::unique_ptr<Rig> makeSimulatedRig() {
    return std::make_unique<SimulatedRig>();
}

Call::Call(Rig& rig) {
    Network& network = rig.env().network();
    const auto accept = [this](std::unique_ptr<Stream> stream) { server.emplace(std::move(stream)); };
    listener = network.listen(rig.address(), accept).value();
    client.emplace(network.connect(rig.address()));
    VITRINE_CHECK(rig.runUntil([this] { return server && client->connected; }));
}

Bytes patternOf(size_t size) {
    Bytes bytes(size + sizeof(uint64_t), '\0');
    Random random(size);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        storeBigEndian(&bytes[at], random.next());
    }
    bytes.resize(size);
    return bytes;
}

} // namespace vitrine::test
