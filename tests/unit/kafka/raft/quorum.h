#pragma once

#include "core/kafka/rpc/server.h"
#include "core/worlds/sim/world.h"
#include "tests/unit/kafka/raft/transcript.h"

namespace vitrine::raft::story {

/// One life of a voter: a real `RaftNode`, with no controller or broker on top.
struct Voter {
    Voter(sim::World& world, const Options& options, std::function<void()> onChanged)
        : process(world, options.self), raft(process, options, std::move(onChanged)) {
        // With a fixed time for syncs, a transcript does not depend on how many files the log syncs.
        world.disk(options.self).complete = [this](Task done) { process.schedule(1ms, std::move(done)); };
        raft.serve(router);
        server.listen("CONTROLLER", options.voters.at(options.self)).value();
        server.startServing();
    }

    /// By offset, from the log's start.
    std::vector<std::string> entries() {
        log::Log& log = raft.log().log();
        std::vector<std::string> all;
        for (Offset at = log.startOffset(); at < log.endOffset(); at = log.startOffset() + std::ssize(all)) {
            const FileRange range = log.reader().read(at, 1 << 20, log.endOffset()).value();
            std::ranges::move(entriesOf(range.file->read(range.position, range.length)), back_inserter(all));
        }
        return all;
    }

    std::vector<Bytes> snapshotValues() {
        std::vector<Bytes> values;
        if (raft.log().snapshot()) {
            raft.log().readSnapshot([&](ByteView value) { values.emplace_back(value); });
        }
        return values;
    }

    /// It holds the values of all committed records.
    void writeSnapshot() {
        MetadataLog& log = raft.log();
        std::vector<Bytes> values = snapshotValues();
        log.readCommitted(log.snapshot().value_or(LogEnd()).offset,
                          [&](ByteView value) { values.emplace_back(value); });
        log.writeSnapshot(log.highWatermark(), values, causes::Requested{});
    }

    sim::Process process;
    RaftNode raft;
    rpc::Router router;
    rpc::Server server{process, router, {.capturesClients = false}};
    /// As the transcript has last shown it.
    QuorumReport shown;
};

/// Voters 1, 2 and 3 in a simulated world. It writes down what they do, and throws if they break Raft's
/// safety.
class Quorum {
public:
    static constexpr std::array ids{NodeId{1}, NodeId{2}, NodeId{3}};

    Quorum() {
        world.onMessage = [this](const WireMessage& message) { onMessage(message); };
        world.onEvent = [this](const Event& event) {
            if (const auto* cut = std::get_if<events::LogTruncated>(&event.body)) {
                transcript.push_back(fmt::format("{} truncates to {}", event.node, cut->to));
            }
        };
    }

    void start(NodeId id) {
        // A segment this small holds one batch, so each fetch brings one. A snapshot replaces the log at
        // once.
        Options options{.self = id, .clusterId = "story", .segmentBytes = 128, .retentionBytes = 0};
        for (const NodeId voter : ids) {
            options.voters[voter] = {"127.0.0.1", static_cast<uint16_t>(raw(voter))};
        }
        running.try_emplace(id, world, options, [this, id] { onChanged(id); }).first->second.raft.start();
    }

    void showLogs() {
        for (auto& [id, voter] : running) {
            const QuorumReport report = voter.raft.report();
            std::vector<std::string> words = voter.entries();
            words.insert(words.begin() + (report.highWatermark - report.logStart), "|");
            if (report.logStart > Offset{0}) {
                words.insert(words.begin(),
                             fmt::format("snapshot({})", fmt::join(voter.snapshotValues(), " ")));
            }
            transcript.push_back(fmt::format("{} {:<20} {}", id, roleOf(report), fmt::join(words, " ")));
        }
    }

    sim::World world{1};
    std::map<NodeId, Voter> running;
    std::vector<std::string> transcript;

private:
    void onMessage(const WireMessage& message) {
        const int32_t correlationId = message.isResponse ? ByteReader(message.bytes).integer<int32_t>()
                                                         : splitRequest(message.bytes).first.correlationId;
        WireMessage& request = requests_[{message.node, message.server->port, message.apiKey, correlationId}];
        if (!message.isResponse) {
            request = message;
        } else if (const std::string text = describeExchange(request, message); !text.empty()) {
            transcript.push_back(fmt::format("  {} -> {} {}", message.node, message.server->port, text));
        }
    }

    void onChanged(NodeId id) {
        Voter& voter = running.at(id);
        const QuorumReport now = voter.raft.report();
        const QuorumReport before = std::exchange(voter.shown, now);
        if (roleOf(now) != roleOf(before)) {
            transcript.push_back(fmt::format("{} is {}", id, roleOf(now)));
        }
        if (now.votedFor != before.votedFor && now.votedFor != noNode && now.role == QuorumRole::Unattached) {
            transcript.push_back(fmt::format("{} has voted for {}", id, now.votedFor));
        }
        if (now.role == QuorumRole::Leader && now.highWatermark > before.highWatermark) {
            transcript.push_back(fmt::format("{} commits up to {}", id, now.highWatermark));
        }

        if (now.role == QuorumRole::Leader && leaders_.try_emplace(now.epoch, id).first->second != id) {
            throw std::runtime_error(fmt::format("Epoch {} has two leaders", now.epoch));
        }
        const std::vector<std::string> entries = voter.entries();
        for (Offset at = now.logStart; at < now.highWatermark; at = at + 1) {
            const std::string& entry = entries.at(static_cast<size_t>(at - now.logStart));
            if (committed_.try_emplace(at, entry).first->second != entry) {
                throw std::runtime_error(fmt::format("{} has {} at offset {}, where {} was committed", id,
                                                     entry, at, committed_[at]));
            }
        }
    }

    /// By who asks, the port that is asked, the API and the correlation id.
    std::map<std::tuple<NodeId, uint16_t, int16_t, int32_t>, WireMessage> requests_;
    std::map<LeaderEpoch, NodeId> leaders_;
    std::map<Offset, std::string> committed_;
};

} // namespace vitrine::raft::story
