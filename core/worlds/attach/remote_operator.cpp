#include "core/worlds/attach/remote_operator.h"

#include "core/kafka/client/retrier.h"
#include "core/kafka/protocol/messages/offset_commit.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::attach {
namespace {

Result<> checkPossible(const cluster::Action& action) {
    using namespace cluster::actions;
    const auto withoutSchemas = [](bool without) {
        return without
                   ? Result<>()
                   : fail("Vitrine only reads an attached cluster's schemas. Use its registry's own tools.");
    };
    return cluster::visitAction(
        [&]<typename Kind>(const Kind& each) -> Result<> {
            if constexpr (std::same_as<Kind, SendRecord>) {
                return withoutSchemas(each.subject.empty());
            } else if constexpr (std::same_as<Kind, SendRecords>) {
                return withoutSchemas(
                    std::ranges::all_of(each.records, &std::string::empty, &SendRecord::subject));
            } else if constexpr (std::same_as<Kind, RegisterSchema> || std::same_as<Kind, SetCompatibility>) {
                return withoutSchemas(false);
            } else if constexpr (std::same_as<Kind, CreateTopic> || std::same_as<Kind, DeleteTopic> ||
                                 std::same_as<Kind, GrowTopic> || std::same_as<Kind, EmptyTopic> ||
                                 std::same_as<Kind, Configure> || std::same_as<Kind, Reassign> ||
                                 std::same_as<Kind, Rewind>) {
                return {};
            } else {
                return fail(
                    "That cannot be done to an attached cluster. Copy its shape, and do it to the copy.");
            }
        },
        action);
}

} // namespace

RemoteOperator::RemoteOperator(Env& env, const std::vector<Endpoint>& bootstrap,
                               const std::map<NodeId, Endpoint>& brokers)
    : brokers_(brokers),
      connections_(env, {.bootstrap = bootstrap, .clientId = std::string(cluster::operatorClientId)}),
      operator_(env, {.bootstrap = bootstrap,
                      .sendCommand = [this](NodeId node, const node::Command& command, client::Done<> done) {
                          commit(node, std::get<node::RewindGroup>(command), std::move(done));
                      }}) {}

void RemoteOperator::perform(cluster::Action action, Callback<Result<cluster::Outcome>> done) {
    if (const Result<> possible = checkPossible(action); !possible) {
        done(std::unexpected(possible.error()));
    } else {
        operator_.perform(std::get<cluster::ClientAction>(std::move(action)), std::move(done));
    }
}

void RemoteOperator::commit(NodeId coordinator, const node::RewindGroup& rewind, client::Done<> done) {
    using protocol::OffsetCommitRequest;
    if (!brokers_.contains(coordinator)) {
        done(fail(ErrorCode::CoordinatorNotAvailable));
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
