#pragma once

#include "core/kafka/group/coordinator.h"
#include "core/kafka/log/cleaner.h"
#include "core/kafka/protocol/messages/consumer_protocol.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/kafka/protocol/messages/sync_group.h"
#include "core/kafka/rpc/client.h"
#include "core/kafka/rpc/router.h"
#include "core/kafka/rpc/server.h"
#include "tests/unit/kafka/coordinator_bench.h"
#include "tests/unit/kafka/group_persister.h"

namespace vitrine::test {

/// A group coordinator, and a server for it.
struct GroupBench : CoordinatorBench {
    const Endpoint address{"127.0.0.1", 9092};
    /// What the transaction coordinator says, and the last thing that it was asked.
    ErrorCode verification = ErrorCode::None;
    bool askedToAdd = false;
    /// The topics that the coordinator has asked for, and the answer that each gets.
    std::vector<coordinator::WantedTopic> wantedTopics;
    Result<> creation;
    FakePersister persister{*process};

    sim::Process clients{world, NodeId{2}};
    metadata::Config settings;
    group::GroupCoordinator coordinator{
        {*process, settings, image, [] {}, std::bind_front(&GroupBench::create, this), &persister}};
    rpc::Router router;
    rpc::Server server{*process, router, {}};

    /// Unless `own` says otherwise, consumer and share groups are assigned without an interval.
    explicit GroupBench(const Settings& own = {{"group.initial.rebalance.delay.ms", "100"}})
        : CoordinatorBench(offsetsTopic), settings(withoutIntervals(own), Timing::Kafka) {
        setTopic("orders", {1, 1}, 6);
        setTopic("payments", {2, 2}, 3);
        coordinator.serve(router, [this](const std::string&, ProducerId, int16_t, int32_t, bool add,
                                         Callback<ErrorCode> done) {
            askedToAdd = add;
            process->schedule(1ms, [this, done = std::move(done)]() mutable { done(verification); });
        });
        server.listen("PLAINTEXT", address).value();
        server.startServing();
        failOver();
    }

    /// A new coordinator, which knows only the log.
    void failOver() {
        coordinator.onElection(nextWriter());
        world.runFor(10ms);
    }

    void compactAndFailOver() {
        log->roll();
        bool done = false;
        const log::Cleaner cleaner(*log, log->endOffset(), [&] { done = true; });
        if (!world.runUntil([&] { return done; })) {
            throw std::runtime_error("the log was not compacted");
        }
        failOver();
    }

    template <typename Body>
    std::vector<Body> told() const {
        std::vector<Body> found;
        for (const Event& event : world.events()) {
            if (const auto* body = std::get_if<Body>(&event.body)) {
                found.push_back(*body);
            }
        }
        return found;
    }

private:
    static Settings withoutIntervals(Settings own) {
        own.try_emplace("group.consumer.assignment.interval.ms", "0");
        own.try_emplace("group.share.assignment.interval.ms", "0");
        return own;
    }

    void create(const coordinator::WantedTopic& topic, Callback<Result<>> done) {
        wantedTopics.push_back(topic);
        if (done) {
            process->post([this, done = std::move(done)]() mutable { done(creation); });
        }
    }
};

/// The latest version in which topics still have their names.
constexpr protocol::Version byNameVersion(protocol::ApiKey key, protocol::Version latest) {
    using enum protocol::ApiKey;
    return key == OffsetCommit || key == OffsetFetch ? 9 : key == TxnOffsetCommit ? 5 : latest;
}

/// A response that is on its way.
template <typename Response>
struct Awaited {
    sim::World& world;
    std::shared_ptr<std::optional<Response>> slot = std::make_shared<std::optional<Response>>();

    bool arrivesWithin(Duration limit) const {
        return world.runUntil([&] { return slot->has_value(); }, limit);
    }
    Response get() const {
        arrivesWithin(10min);
        return slot->value();
    }
};

/// A member of group `shop`, or an administrator, moved one request at a time.
struct GroupPeer {
    GroupBench& bench;
    std::optional<std::string> instanceId;
    std::string id;
    int32_t generation = -1;
    protocol::ConsumerProtocolSubscription subscription{.topics = {"orders"}};
    std::vector<std::string> protocols{"range"};
    std::optional<std::string> chosenProtocol = "range";
    rpc::Client client;

    GroupPeer(GroupBench& on, const std::string& name, std::optional<std::string> instance = {})
        : bench(on), instanceId(std::move(instance)), client(on.clients, on.address, name) {}

    template <typename Request>
    auto send(const Request& request,
              protocol::Version version = byNameVersion(Request::apiKey, Request::versions.max)) {
        Awaited<typename Request::Response> awaited{bench.world};
        client.send(request, 1h, [slot = awaited.slot](auto outcome) { *slot = outcome.value(); }, version);
        return awaited;
    }

    protocol::JoinGroupRequest joinRequest() const {
        protocol::JoinGroupRequest request{"shop", 10'000, 60'000, id, instanceId, "consumer"};
        for (const std::string& name : protocols) {
            request.protocols.push_back({name, {Bytes("\0\1", 2) + protocol::encode(subscription, 1)}});
        }
        return request;
    }

    /// Gets an id first, if it needs one.
    Awaited<protocol::JoinGroupResponse> startJoin() {
        if (id.empty() && !instanceId) {
            id = send(joinRequest()).get().memberId;
        }
        auto awaited = send(joinRequest());
        bench.world.runFor(10ms);
        return awaited;
    }

    protocol::JoinGroupResponse adopt(const Awaited<protocol::JoinGroupResponse>& awaited) {
        auto response = awaited.get();
        id = response.memberId;
        generation = response.generationId;
        chosenProtocol = response.protocolName;
        return response;
    }

    auto sync(std::vector<protocol::SyncGroupRequest::Assignment> assignments = {}) {
        return send(protocol::SyncGroupRequest{"shop", generation, id, instanceId, "consumer", chosenProtocol,
                                               std::move(assignments)});
    }

    ErrorCode heartbeat() {
        return send(protocol::HeartbeatRequest{"shop", generation, id, instanceId}).get().errorCode;
    }

    auto startCommit(int64_t offset, const std::string& topic = "orders", const std::string& metadata = "") {
        return send(
            protocol::OffsetCommitRequest{"shop",
                                          generation,
                                          id,
                                          instanceId,
                                          -1,
                                          {{topic, {{0, Offset{offset}, LeaderEpoch{4}, metadata}}}}});
    }

    static ErrorCode errorOf(const protocol::OffsetCommitResponse& response) {
        return response.topics.at(0).partitions.at(0).errorCode;
    }
    ErrorCode commit(int64_t offset, const std::string& topic = "orders") {
        return errorOf(startCommit(offset, topic).get());
    }

    auto startFetch(const std::string& topic = "orders", protocol::Version version = 7) {
        return send(protocol::OffsetFetchRequest{"shop", {{{topic, {0}}}}}, version);
    }
    int64_t committed(const std::string& topic = "orders") {
        return raw(startFetch(topic).get().topics.at(0).partitions.at(0).committedOffset);
    }

    auto describe() { return send(protocol::DescribeGroupsRequest{{"shop"}}).get().groups.at(0); }
};

/// Takes `peers` through a whole rebalance. Each is assigned its own id, as bytes.
inline void formGroup(const std::vector<GroupPeer*>& peers) {
    std::vector<Awaited<protocol::JoinGroupResponse>> joins;
    joins.reserve(peers.size());
    for (GroupPeer* peer : peers) {
        joins.push_back(peer->startJoin());
    }
    std::vector<Awaited<protocol::SyncGroupResponse>> syncs;
    for (size_t i = 0; i < peers.size(); ++i) {
        std::vector<protocol::SyncGroupRequest::Assignment> assignments;
        for (const auto& member : peers[i]->adopt(joins[i]).members) {
            assignments.push_back({member.memberId, {member.memberId}});
        }
        syncs.push_back(peers[i]->sync(assignments));
    }
    for (size_t i = 0; i < peers.size(); ++i) {
        if (syncs[i].get().assignment.bytes != peers[i]->id) {
            throw std::runtime_error("a member did not get its assignment");
        }
    }
}

} // namespace vitrine::test
