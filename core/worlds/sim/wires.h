#pragma once

#include "core/base/random.h"
#include "core/env/network.h"
#include "core/worlds/sim/scheduler.h"

#include <set>

namespace vitrine::sim {

class Process;
class Socket;

/// How often the world misbehaves by itself, as the chance for each delivery or sync.
struct Weather {
    /// The bytes arrive in pieces.
    double split = 0;
    /// The connection stands still for up to `longestStall`, while others go on.
    double stall = 0;
    Duration longestStall = 3s;
    /// The connection breaks in the middle of the bytes.
    double reset = 0;
    double slowSync = 0;
};

/// Sees the connections that clients open, within the call, and only looks. Each has a number.
class Wiretap {
public:
    virtual ~Wiretap() = default;

    // Each payload is one frame.
    virtual void onRequest(uint64_t connection, const Payload& frame) = 0;
    /// Not once the node can tell that the client has gone.
    virtual void onResponse(uint64_t connection, NodeId node, const Payload& frame) = 0;
    /// The client has read so many bytes in all.
    virtual void onRead(uint64_t connection, size_t bytes) = 0;
    /// The node has learnt that the connection has ended.
    virtual void onEndNoticed(uint64_t connection) = 0;
    /// The node has closed its end, for whatever reason, its own death too.
    virtual void onHangUp(uint64_t connection) = 0;
};

/// The simulated network: ordered byte streams between hosts, with latency. Ports are one space for all.
class Wires {
public:
    Wires(Scheduler& scheduler, const Weather& weather, Random random)
        : scheduler_(scheduler), weather_(weather), random_(random) {}

    Result<std::unique_ptr<Listener>> listen(Process& process, const Endpoint& endpoint,
                                             Callback<std::unique_ptr<Stream>> accept);
    std::unique_ptr<Stream> connect(Process& process, const Endpoint& endpoint);

    /// Silently holds back all that `from` sends to `to`. As with TCP, it arrives once the link heals.
    void cutOneWay(NodeId from, NodeId to) { cuts_.emplace(from, to); }
    void cut(NodeId a, NodeId b);
    void heal();

    /// If there is one, it outlives the last step of the world.
    Wiretap* tap = nullptr;

    /// Of every delivery so far: its time, its ends and its bytes.
    uint64_t traceHash() const { return traceHash_; }

private:
    friend class Socket;
    class Port;

    /// Runs `arrive` after the link's latency, and after everything sent on that link before.
    void transmit(NodeId from, NodeId to, Task arrive);
    void trace(NodeId from, NodeId to, ByteView bytes);

    struct Link {
        Instant lastArrival;
        std::vector<Task> heldBack;
    };

    Scheduler& scheduler_;
    const Weather& weather_;
    Random random_;
    std::map<uint16_t, Port*> ports_;
    /// Stays when a port closes, so that a cut link hides the refusal too.
    std::map<uint16_t, NodeId> portHosts_;
    std::set<std::pair<NodeId, NodeId>> cuts_;
    std::map<std::pair<NodeId, NodeId>, Link> links_;
    uint16_t nextClientPort_ = 0;
    uint64_t nextConnection_ = 0;
    uint64_t traceHash_ = 0;
};

} // namespace vitrine::sim
