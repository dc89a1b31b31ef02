#pragma once

#include "core/observe/trace/trace.h"
#include "tests/support/test.h"

namespace vitrine::test {

/// Who a made-up note is of.
struct TracedBatch {
    uint64_t connection = 1;
    int16_t acks = -1;
    ProducerId producer = noProducer;
    bool transactional = false;
    /// `Written` for none.
    notes::RangeKind answer = notes::RangeKind::Acknowledged;
    Timestamp timestamp = 1;
    protocol::Compression compression = protocol::Compression::None;
};

/// A trace of the topic `t`, with made-up brokers 1 to 3. On each, connections 1 to 3 are of the clients
/// `writer`, `other` and `reader`, which is in group `g`. Each note takes a millisecond.
class TraceBench {
public:
    using Batch = TracedBatch;
    struct Inherited {
        int32_t epoch = 0;
        int64_t from = 0;
        int64_t to = 0;
    };

    static constexpr uint64_t writerAgain = 4;

    explicit TraceBench(size_t bytes = trace::Trace::defaultBytes, bool isNew = true)
        : trace(clients, [this](NodeId node, const auto& read) { read(logs_[raw(node)]); }, bytes) {
        for (const int32_t node : {1, 2, 3}) {
            notes::OfClients notes;
            for (const char* id : {"writer", "other", "reader", "writer"}) {
                notes.connected.push_back(
                    {.connection = notes.connected.size() + 1, .time = now, .clientId = id});
            }
            notes.groups.push_back({3, now, notes::GroupUse::Role::Member, "g", "m", {"t"}});
            clients.take(NodeId{node}, notes);
            trace.onUpdate(cluster::updates::ProcessChanged{
                NodeId{node}, {.state = cluster::ProcessState::Running, .pid = node}});
        }
        describeTopic(0);
        if (isNew) {
            lead(1, 0, {});
        }
    }

    Timestamp now = 1'000'000;
    Uuid topic{1, 1};
    int32_t partition = 0;
    /// Until `release`.
    bool holdsNotes = false;
    /// What the view shows.
    NodeId leader = noNode;
    std::vector<cluster::GroupView> groups;
    clients::BuiltInProcesses processes;
    clients::Clients clients{processes};
    trace::Trace trace;

    void describeTopic(int32_t electedEpoch) {
        const TopicReport report{
            .name = "t", .id = topic, .partitions = {{NodeId{1}, LeaderEpoch{electedEpoch}}}};
        trace.onUpdate(cluster::updates::NodeReported{
            NodeId{1}, {.metadata = MetadataReport{.offset = Offset{++now}, .topics = {report}}}});
        end_ = 0;
    }

    void note(int32_t node, notes::RangeKind kind, int32_t epoch, int64_t from, int64_t to,
              const Batch& batch = {}) {
        ++now;
        held_[node].push_back({.kind = kind,
                               .acks = batch.acks,
                               .partition = partition,
                               .topic = topic,
                               .from = Offset{from},
                               .to = Offset{to},
                               .epoch = LeaderEpoch{epoch},
                               .connection = batch.connection,
                               .producer = batch.producer,
                               .first = now,
                               .last = now,
                               .transactional = batch.transactional});
        end_ = kind == notes::RangeKind::Visible || kind == notes::RangeKind::Led ? to : end_;
        if (!holdsNotes) {
            release(node);
        }
    }

    void release(int32_t node) {
        trace.take(NodeId{node}, {.ranges = std::exchange(held_[node], {}), .until = now});
    }

    void write(int32_t node, int32_t epoch, int64_t from, int64_t to, const Batch& batch = {}) {
        note(node, notes::RangeKind::Written, epoch, from, to, batch);
        if (batch.acks != 0 && batch.answer != notes::RangeKind::Written) {
            note(node, batch.answer, epoch, from, to, batch);
        }
    }

    /// Puts a batch in that broker's log, and notes nothing.
    void append(int32_t node, int32_t epoch, int64_t from, const std::vector<std::string>& values,
                const Batch& batch = {}) {
        protocol::BatchBuilder builder({.compression = batch.compression,
                                        .baseOffset = Offset{from},
                                        .leaderEpoch = LeaderEpoch{epoch}});
        for (const std::string& value : values) {
            builder.add(batch.timestamp, std::nullopt, value);
        }
        logs_[node].batches.push_back(builder.finish());
    }

    /// As `write`, with records that the trace can read.
    void store(int32_t node, int32_t epoch, int64_t from, const std::vector<std::string>& values,
               const Batch& batch = {}) {
        append(node, epoch, from, values, batch);
        write(node, epoch, from, from + std::ssize(values), batch);
    }

    void lead(int32_t node, int32_t epoch, const std::vector<Inherited>& log) {
        for (const Inherited& part : log) {
            if (part.from < part.to) {
                note(node, notes::RangeKind::Inherited, part.epoch, part.from, part.to);
            }
        }
        const int64_t end = log.empty() ? 0 : log.back().to;
        note(node, notes::RangeKind::Led, epoch, end, end);
    }

    /// Of a log that is given by the epoch of each record.
    static std::vector<Inherited> epochsOf(const std::vector<int32_t>& log) {
        std::vector<Inherited> parts;
        for (const int32_t epoch : log) {
            if (parts.empty() || parts.back().epoch != epoch) {
                const int64_t from = parts.empty() ? 0 : parts.back().to;
                parts.push_back({epoch, from, from});
            }
            ++parts.back().to;
        }
        return parts;
    }

    void commit(int64_t from, int64_t to, notes::Commit::Kind kind = notes::Commit::Kind::ByMember,
                uint64_t connection = 3) {
        ++now;
        const bool isMember = kind == notes::Commit::Kind::ByMember;
        trace.take(
            NodeId{2},
            {.commits =
                 {{kind, now, "g", {"t", 0}, Offset{from}, Offset{to}, isMember ? "m" : "", 1, connection}},
             .until = now});
    }

    void tell(int32_t node, events::Body body) {
        trace.onEvent({.time = ++now, .node = NodeId{node}, .body = std::move(body)});
    }

    void kill(int32_t node) {
        tell(node, events::NodeKilled{});
        trace.onUpdate(cluster::updates::ProcessChanged{NodeId{node}, {.since = now}});
    }

    void pass(int64_t ms) { trace.onUpdate(cluster::updates::Tick{now += ms}); }
    void settle() { pass(trace::Trace::settleMs + 100); }

    cluster::WriteCounts writes(const std::string& clientId = "writer") const {
        return counts().writes[clientId];
    }
    cluster::ReadCounts reads() const { return counts().reads["g"]; }

    std::vector<trace::Journey> follow(int64_t offset) const { return ask({"t", 0}, offset).value(); }
    std::string answerFor(int64_t offset) const { return toText(follow(offset).back().groups.at(0).answer); }
    std::string refusal(const TopicPartition& name, int64_t offset) const {
        return ask(name, offset).error().message;
    }

private:
    struct MadeUpLog final : inspect::Logs {
        struct Stored final : inspect::Logs::Batch {
            explicit Stored(ByteView bytes) : view(bytes) {}
            protocol::BatchView header() const override { return view; }
            protocol::BatchView whole() override { return view; }
            bool isAborted() override { return false; }

            protocol::BatchView view;
        };

        bool scan(const TopicPartition& /*partition*/, Offset from,
                  const std::function<bool(inspect::Logs::Batch&)>& visit) override {
            return std::ranges::all_of(batches, [&](const Bytes& bytes) {
                Stored batch(bytes);
                return batch.view.lastOffset() < from || visit(batch);
            });
        }
        Offset skipBefore(const TopicPartition& /*partition*/, Timestamp /*time*/) override { return {}; }
        FileSystem* files() override { return nullptr; }

        std::vector<Bytes> batches;
    };

    cluster::Applications counts() const {
        cluster::Applications applications;
        trace.count(applications);
        return applications;
    }

    Result<std::vector<trace::Journey>> ask(const TopicPartition& name, int64_t offset) const {
        const cluster::ClusterView view{
            .topics = {{.name = "t",
                        .id = topic,
                        .partitions = {{.leader = leader, .highWatermark = Offset{end_}}}}},
            .groups = groups};
        return trace.follow({{{name, Offset{offset}}}, "g"}, view);
    }

    std::map<int32_t, MadeUpLog> logs_;
    std::map<int32_t, std::vector<notes::Range>> held_;
    /// The high watermark, as a view would show it.
    int64_t end_ = 0;
};

} // namespace vitrine::test
