#pragma once

#include "core/events/sink.h"
#include "core/worlds/os/live_env.h"
#include "tests/process/sandbox.h"

#include <QTemporaryDir>

namespace vitrine::test {

/// An `Env` and a way to run it.
class Rig {
public:
    virtual ~Rig() = default;

    virtual Env& env() = 0;
    /// False if a generous limit passes first.
    virtual bool runUntil(const std::function<bool()>& condition) = 0;
    void runFor(Duration duration);

    /// Where nothing listens.
    Endpoint address() const { return {"127.0.0.1", port_.first}; }

private:
    SparePorts port_;
};

class LiveRig final : public Rig, EventSink {
public:
    live::LiveEnv& env() override { return *env_; }
    bool runUntil(const std::function<bool()>& condition) override;

    std::string root() const { return directory_.filePath("node").toStdString(); }
    /// As after a kill.
    void restart() { env_.emplace(root(), static_cast<EventSink&>(*this)); }

private:
    void record(events::Body /*body*/, Cause /*cause*/) override {}
    void report(NodeReport /*report*/) override {}

    QTemporaryDir directory_;
    std::optional<live::LiveEnv> env_{std::in_place, root(), static_cast<EventSink&>(*this)};
};

std::unique_ptr<Rig> makeSimulatedRig();

/// One end of a stream that keeps all that it hears.
struct Peer final : StreamHandler {
    explicit Peer(std::unique_ptr<Stream> opened) : stream(std::move(opened)) { stream->start(*this); }

    void send(Bytes bytes) const { stream->send({SharedBytes(std::move(bytes))}); }

    void onConnected() override { connected = true; }
    std::span<char> receiveBuffer() override { return buffer; }
    void onReceived(size_t count) override {
        received.append(buffer, 0, count);
        afterReceiving();
    }
    void onDrained() override { ++drains; }
    void onClosed(CloseReason reason) override { closes.push_back(reason); }

    std::unique_ptr<Stream> stream;
    Task afterReceiving = [] {};
    Bytes buffer = Bytes(50'000, '\0');
    Bytes received;
    bool connected = false;
    int drains = 0;
    std::vector<CloseReason> closes;
};

/// A listener on the rig's address, with one connection to it.
struct Call {
    explicit Call(Rig& rig);

    std::unique_ptr<Listener> listener;
    std::optional<Peer> client;
    std::optional<Peer> server;
};

/// No two nearby stretches of it are alike.
Bytes patternOf(size_t size);

} // namespace vitrine::test
