#include "core/worlds/attach/remote_operator.h"

#include "core/kafka/client/retrier.h"
#include "core/kafka/protocol/messages/offset_commit.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::attach {
namespace {

bool usesSchemas(const cluster::actions::SendRecord& record) {
    return !record.subject.empty();
}

Result<> checkPossible(const cluster::Action& action) {
    using namespace cluster::actions;
    const Result<> noSchemas =
        fail("Vitrine only reads an attached cluster's schemas. Use its registry's own tools.");
    const Result<> impossible =
        fail("That cannot be done to an attached cluster. Copy its shape, and do it to the copy.");
    const Overloaded byClient{
        [](const OneOf<CreateTopic, DeleteTopic, GrowTopic, EmptyTopic, Configure, Reassign, Rewind> auto&) {
            return Result<>();
        },
        [&](const SendRecord& send) { return usesSchemas(send) ? noSchemas : Result<>(); },
        [&](const SendRecords& send) {
            return std::ranges::any_of(send.records, usesSchemas) ? noSchemas : Result<>();
        },
        [&](const OneOf<RegisterSchema, SetCompatibility> auto&) -> Result<> { return noSchemas; },
        [&](const OneOf<StartDemo, RemoveDemo, AddApp, ControlApp, Age, ExpireSessions,
                        ExpireTransaction> auto&) -> Result<> { return impossible; }};
    return std::visit(
        Overloaded{[&](const cluster::ClientAction& each) { return std::visit(byClient, each); },
                   [&](const OneOf<cluster::NodeAction, Checkpoint, ControlClient> auto&) -> Result<> {
                       return impossible;
                   }},
        action);
}

} // namespace

RemoteOperator::RemoteOperator(Env& env, const std::vector<Endpoint>& bootstrap,
                               const std::map<NodeId, Endpoint>& brokers)
    : env_(env), brokers_(brokers),
      connections_(env, {.bootstrap = bootstrap, .clientId = std::string(cluster::operatorClientId)}),
      operator_(env, {.bootstrap = bootstrap,
                      .sendCommand = [this](NodeId node, const node::Command& command, client::Done<> done) {
                          commit(node, std::get<node::RewindGroup>(command), std::move(done));
                      }}) {}

void RemoteOperator::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    if (const Result<> possible = checkPossible(action); !possible) {
        failLater(possible.error(), std::move(done));
    } else {
        operator_.perform(std::get<cluster::ClientAction>(std::move(action)), std::move(done));
    }
}

void RemoteOperator::commit(NodeId coordinator, const node::RewindGroup& rewind, client::Done<> done) {
    using protocol::OffsetCommitRequest;
    if (!brokers_.contains(coordinator)) {
        failLater({ErrorCode::CoordinatorNotAvailable}, std::move(done));
        return;
    }
    OffsetCommitRequest request{.groupId = rewind.group};
    for (const auto& [partition, offset] : rewind.offsets) {
        client::entryFor(request.topics, &OffsetCommitRequest::Topic::name, partition.topic)
            .partitions.push_back(
                {.partitionIndex = partition.partition, .committedOffset = offset, .committedMetadata = ""});
    }
    connections_.send(
        brokers_.at(coordinator), request,
        [group = rewind.group,
         done = std::move(done)](const Result<protocol::OffsetCommitResponse>& response) mutable {
            const Result<> result = client::checkAll(response);
            done(result || result.error().code != ErrorCode::UnknownMemberId
                     ? result
                     : fail(ErrorCode::NonEmptyGroup,
                            fmt::format(
                                "Kafka moves only a group without members. Stop the consumers of '{}' first.",
                                group)));
        });
}

} // namespace vitrine::attach
