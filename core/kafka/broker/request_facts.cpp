#include "core/kafka/broker/request_facts.h"

#include "core/kafka/group/consumer_metadata.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/all.h"

#include <algorithm>

namespace vitrine::broker {

using namespace protocol;

namespace {

constexpr size_t maxBytesToReread = size_t{256} * 1024;

using RereadRequests = RequestList<
    ProduceRequest, FetchRequest, ListOffsetsRequest, MetadataRequest, OffsetForLeaderEpochRequest,
    FindCoordinatorRequest, JoinGroupRequest, SyncGroupRequest, HeartbeatRequest, LeaveGroupRequest,
    ConsumerGroupHeartbeatRequest, OffsetCommitRequest, OffsetFetchRequest, OffsetDeleteRequest,
    InitProducerIdRequest, AddPartitionsToTxnRequest, AddOffsetsToTxnRequest, EndTxnRequest,
    TxnOffsetCommitRequest, CreateTopicsRequest, DeleteTopicsRequest, CreatePartitionsRequest,
    DeleteRecordsRequest, DescribeTopicPartitionsRequest, AlterConfigsRequest, IncrementalAlterConfigsRequest,
    ShareGroupHeartbeatRequest, ShareFetchRequest, ShareAcknowledgeRequest, StreamsGroupHeartbeatRequest>;

/// Calls `read` with the type of that API's request, if it is one of these.
template <typename... Requests>
void withRequestType(ApiKey api, Version version, RequestList<Requests...> /*list*/, const auto& read) {
    ((api == Requests::apiKey && Requests::versions.contains(version) ? read(std::type_identity<Requests>())
                                                                      : void()),
     ...);
}

std::string textIn(const std::optional<std::string>& field) {
    return notes::shortened(field.value_or(""));
}

/// Empty if that part of a message names no topic, or one by an id that is unknown.
template <typename Part>
std::string topicNamedBy(const Part& part, const metadata::Image& image) {
    if constexpr (requires { part.topicId; }) {
        if (const metadata::Topic* topic = part.topicId.isZero() ? nullptr : image.topic(part.topicId)) {
            return topic->name;
        }
    }
    if constexpr (std::is_same_v<Part, std::string>) {
        return textIn(part);
    } else if constexpr (requires { part.name; }) {
        return textIn(part.name);
    } else if constexpr (requires { part.topic; }) {
        return textIn(part.topic);
    } else if constexpr (requires { part.resourceName; }) {
        return part.resourceType == raw(metadata::ConfigResource::Topic) ? textIn(part.resourceName) : "";
    } else {
        return {};
    }
}

class RequestReader {
public:
    explicit RequestReader(const metadata::Image& image) : image_(image) {}

    RequestFacts facts;

    template <typename Request>
    void read(const Request& request) {
        if constexpr (requires { request.topics; }) {
            addTopics(request.topics, facts.topics);
        }
        if constexpr (requires { request.resources; }) {
            addTopics(request.resources, facts.topics);
        }
        if constexpr (requires { request.groupId; }) {
            facts.group = textIn(request.groupId);
        }
        if constexpr (requires { request.memberId; }) {
            facts.member = textIn(request.memberId);
        }
        if constexpr (requires { request.transactionalId; }) {
            facts.transactionalId = textIn(request.transactionalId);
        }
        readMore(request);
    }

private:
    using Role = notes::GroupUse::Role;

    template <typename Parts>
    void addTopics(const Parts& parts, std::vector<std::string>& topics) const {
        if constexpr (isA<Parts, std::optional>) {
            if (parts) {
                addTopics(*parts, topics);
            }
        } else {
            for (auto part = parts.begin(); part != parts.end() && topics.size() < notes::maxTopics; ++part) {
                if (std::string name = topicNamedBy(*part, image_);
                    !name.empty() && std::ranges::find(topics, name) == topics.end()) {
                    topics.push_back(std::move(name));
                }
            }
        }
    }

    void reveal(const char* setting, const std::optional<std::string>& value) {
        if (value && !value->empty()) {
            facts.settings[setting] = textIn(value);
        }
    }

    void reveal(const char* setting, int32_t value) {
        if (value >= 0) {
            facts.settings[setting] = std::to_string(value);
        }
    }

    void readMore(const auto& /*request*/) {}
    void readMore(const SyncGroupRequest& /*request*/) { facts.role = Role::Member; }
    void readMore(const HeartbeatRequest& /*request*/) { facts.role = Role::Member; }
    void readMore(const DeleteTopicsRequest& request) { addTopics(request.topicNames, facts.topics); }

    void readMore(const OffsetCommitRequest& request) {
        facts.role = request.memberId.empty() ? Role::Commits : Role::Member;
    }

    void readMore(const OffsetFetchRequest& request) {
        // Only a tool asks about several groups at once.
        if (request.groups.size() == 1) {
            facts.group = textIn(request.groups.front().groupId);
            addTopics(request.groups.front().topics, facts.topics);
        }
        facts.role = Role::Asks;
    }

    void readMore(const FindCoordinatorRequest& request) {
        // The third type, a share-partition, is only for brokers.
        if (request.keyType == 0 || request.keyType == 1) {
            (request.keyType == 0 ? facts.group : facts.transactionalId) =
                textIn(request.coordinatorKeys.size() == 1 ? request.coordinatorKeys.front() : request.key);
        }
    }

    void readMore(const AddPartitionsToTxnRequest& request) {
        facts.transactionalId = textIn(request.v3AndBelowTransactionalId);
        addTopics(request.v3AndBelowTopics, facts.topics);
    }

    void readMore(const InitProducerIdRequest& request) {
        facts.resumes = request.producerId != noProducer;
        reveal("enable.idempotence", "true");
        if (!facts.transactionalId.empty()) {
            facts.transactionTimeoutMs = request.transactionTimeoutMs;
            reveal("transactional.id", facts.transactionalId);
            reveal("transaction.timeout.ms", request.transactionTimeoutMs);
        }
    }

    void readMore(const FetchRequest& request) {
        facts.resumes = request.sessionEpoch > 0;
        reveal("isolation.level",
               request.isolationLevel == readCommitted ? "read_committed" : "read_uncommitted");
        reveal("fetch.min.bytes", request.minBytes);
        reveal("fetch.max.wait.ms", request.maxWaitMs);
        reveal("client.rack", request.rackId);
    }

    void readMore(const JoinGroupRequest& request) {
        facts.role = Role::Member;
        facts.joins = true;
        facts.reason = textIn(request.reason);
        facts.sessionTimeoutMs = request.sessionTimeoutMs;
        facts.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
        reveal("session.timeout.ms", request.sessionTimeoutMs);
        reveal("group.instance.id", request.groupInstanceId);
        // Connect's workers form groups too, with other settings.
        if (request.protocolType != group::consumerProtocolType) {
            return;
        }
        std::string assignors;
        for (const auto& offered : request.protocols) {
            assignors += (assignors.empty() ? "" : ",") + offered.name;
            if (const auto subscription = group::parseSubscription(offered.metadata.bytes)) {
                addTopics(subscription->topics, facts.topics);
            }
        }
        reveal("group.protocol", "classic");
        reveal("max.poll.interval.ms", request.rebalanceTimeoutMs);
        reveal("partition.assignment.strategy", assignors);
    }

    /// It is 0 to join, and less to leave.
    void readMemberEpoch(int32_t epoch) {
        if (epoch >= 0) {
            facts.role = Role::Member;
        }
        facts.joins = epoch == 0;
    }

    void readMore(const ShareGroupHeartbeatRequest& request) {
        readMemberEpoch(request.memberEpoch);
        addTopics(request.subscribedTopicNames, facts.topics);
        reveal("group.protocol", "share");
        reveal("client.rack", request.rackId);
    }

    // These stay the same for as long as a session does, and there are many fetches.
    void readMore(const ShareFetchRequest& request) {
        if (request.shareSessionEpoch == openShareSession) {
            reveal("max.poll.records", request.maxRecords);
            reveal("share.acquire.mode", request.shareAcquireMode == ShareAcquireMode::RecordLimit
                                             ? "record_limit"
                                             : "batch_optimized");
            reveal("fetch.min.bytes", request.minBytes);
            reveal("fetch.max.wait.ms", request.maxWaitMs);
        }
    }

    void readMore(const StreamsGroupHeartbeatRequest& request) {
        readMemberEpoch(request.memberEpoch);
        facts.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
        if (request.topology) {
            for (const StreamsSubtopology& subtopology : request.topology->subtopologies) {
                addTopics(subtopology.sourceTopics, facts.topics);
                addTopics(subtopology.repartitionSourceTopics, facts.topics);
            }
        }
        reveal("group.protocol", "streams");
        reveal("max.poll.interval.ms", request.rebalanceTimeoutMs);
        reveal("group.instance.id", request.instanceId);
    }

    void readMore(const ConsumerGroupHeartbeatRequest& request) {
        readMemberEpoch(request.memberEpoch);
        facts.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
        addTopics(request.subscribedTopicNames, facts.topics);
        reveal("group.protocol", "consumer");
        reveal("max.poll.interval.ms", request.rebalanceTimeoutMs);
        reveal("group.instance.id", request.instanceId);
        reveal("group.remote.assignor", request.serverAssignor);
    }

    const metadata::Image& image_;
};

/// Goes through a response by its description, and lists each error with the topic that it stands under.
class ProblemFinder {
public:
    ProblemFinder(const metadata::Image& image, std::vector<notes::Problem>& found, std::string topic = {})
        : image_(image), found_(found), topic_(std::move(topic)) {}

    template <typename Part>
    void search(Part& part) const {
        constexpr size_t maxProblems = 64;
        ProblemFinder inner(image_, found_, topic_.empty() ? topicNamedBy(part, image_) : topic_);
        if constexpr (requires { part.errorCode; }) {
            add(part.errorCode, part, inner.topic_);
        } else if constexpr (requires { part.partitionErrorCode; }) {
            add(part.partitionErrorCode, part, inner.topic_);
        }
        if constexpr (requires { part.acknowledgeErrorCode; }) {
            add(part.acknowledgeErrorCode, part, inner.topic_);
        }
        if (found_.size() < maxProblems) {
            part.describe(inner);
        } else {
            found_.resize(maxProblems);
        }
    }

    template <typename T>
    void operator()(const char* /*name*/, T& value, Versions /*versions*/ = always) {
        if constexpr (requires { value.front().describe(*this); }) {
            for (auto& part : value) {
                search(part);
            }
        }
    }

    template <typename T>
    void tagged(uint32_t /*tag*/, const char* /*name*/, T& /*value*/, Versions /*versions*/,
                const T& /*absent*/ = {}) {}

private:
    template <typename Part>
    void add(ErrorCode error, const Part& part, const std::string& topic) const {
        // The partitions of a topic mostly fail alike.
        if (error == ErrorCode::None ||
            (!found_.empty() && found_.back().error == error && found_.back().topic == topic)) {
            return;
        }
        found_.push_back({.error = error, .topic = topic});
        if constexpr (requires { part.errorMessage; }) {
            found_.back().message = textIn(part.errorMessage);
        }
    }

    const metadata::Image& image_;
    std::vector<notes::Problem>& found_;
    std::string topic_;
};

} // namespace

RequestFacts readRequest(const rpc::Context& context, ByteView body, const metadata::Image& image) try {
    RequestReader reader(image);
    if (body.size() <= maxBytesToReread) {
        withRequestType(context.apiKey, context.version, RereadRequests(),
                        [&]<typename Request>(std::type_identity<Request>) {
                            reader.read(readBody<Request>(body, context.version));
                        });
    }
    if (reader.facts.group.empty()) {
        reader.facts.role.reset();
    }
    return std::move(reader.facts);
} catch (const DecodeError&) {
    return {};
}

ResponseFacts readResponse(ApiKey api, Version version, const Payload& frame,
                           const metadata::Image& image) try {
    constexpr size_t sizeAndCorrelationId = 8;
    ResponseFacts facts;
    // One that comes in parts holds records.
    const SharedBytes* bytes = frame.size() == 1 ? std::get_if<SharedBytes>(frame.data()) : nullptr;
    if (bytes == nullptr || bytes->size() > maxBytesToReread) {
        return facts;
    }
    withRequestType(api, version, RereadRequests(), [&]<typename Request>(std::type_identity<Request>) {
        auto response =
            readBody<typename Request::Response>(bytes->view().substr(sizeAndCorrelationId), version, bytes);
        ProblemFinder(image, facts.problems).search(response);
        if constexpr (requires { response.memberId; }) {
            facts.member = textIn(response.memberId);
        }
        if constexpr (requires { response.producerId; }) {
            facts.producer = response.producerId;
            facts.epoch = response.producerEpoch;
        }
    });
    return facts;
} catch (const DecodeError&) {
    return {};
}

} // namespace vitrine::broker
