#include "core/protocol/messages/produce.h"
#include "core/broker/apis.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

using ProducedPartition = ProduceResponse::PartitionProduce;

/// A response that waits for its partitions to be committed, or for its timeout.
class PendingProduce : public std::enable_shared_from_this<PendingProduce> {
public:
    PendingProduce(Env& env, rpc::ReplyTo<ProduceRequest> reply) : reply(std::move(reply)), timeout_(env) {}

    ProduceResponse response;
    rpc::ReplyTo<ProduceRequest> reply;

    /// For the partition that was last added to the response.
    void awaitCommit(replica::Partition& partition, Offset end) {
        const size_t topic = response.responses.size() - 1;
        auto& partitions = response.responses[topic].partitionResponses;
        partitions.back().errorCode = ErrorCode::RequestTimedOut;
        ++awaited_;
        partition.awaitCommit(
            end, [self = shared_from_this(), topic, index = partitions.size() - 1](ErrorCode error) {
                self->response.responses[topic].partitionResponses[index].errorCode = error;
                self->countDown();
            });
    }

    void sendWithin(Duration timeout) {
        if (awaited_ > 1) {
            timeout_.start(timeout, [this] { send(); });
        }
        countDown();
    }

private:
    void countDown() {
        if (--awaited_ == 0) {
            send();
        }
    }

    void send() {
        for (auto& topic : response.responses) {
            for (ProducedPartition& partition : topic.partitionResponses) {
                if (partition.errorCode != ErrorCode::None) {
                    partition.baseOffset = noOffset;
                }
            }
        }
        reply(response);
    }

    Timer timeout_;
    size_t awaited_ = 1;
};

/// What is wrong with a write, whichever partition it is for.
Result<> checkWrite(const ProduceRequest& request, Version version, const metadata::Topic& topic,
                    ByteView batch) {
    if (request.acks < -1 || request.acks > 1) {
        return fail(ErrorCode::InvalidRequiredAcks);
    }
    if (isInternalTopic(topic.name)) {
        return fail(ErrorCode::InvalidTopicException, "Cannot append to internal topic " + topic.name);
    }
    if (version < 7 && batch.size() >= BatchView::headerSize &&
        BatchView(batch).compression() == Compression::Zstd) {
        return fail(ErrorCode::UnsupportedCompressionType);
    }
    return {};
}

Result<> write(const Services& services, const ProduceRequest& request, const metadata::Topic& topic,
               const ProduceRequest::PartitionProduceData& data, PendingProduce& pending) {
    const rpc::Context& context = pending.reply.context();
    if (const auto valid = checkWrite(request, context.version, topic, data.records.bytes.view()); !valid) {
        return valid;
    }
    const auto leader = services.replicas.findLeader({topic.name, data.index});
    if (!leader) {
        return fail(leader.error());
    }
    replica::Partition& partition = **leader;
    ProducedPartition& answer = pending.response.responses.back().partitionResponses.back();
    answer.logStartOffset = partition.log().startOffset();
    const auto appended = partition.append(data.records.bytes, log::Origin::Client, request.acks == -1);
    if (!appended) {
        return std::unexpected(appended.error());
    }
    answer.baseOffset = appended->firstOffset;
    answer.logAppendTimeMs = appended->logAppendTime;
    services.clients.countProduced(context.clientId, topic.name, request.acks, *appended);
    if (request.acks == -1) {
        pending.awaitCommit(partition, appended->lastOffset + 1);
    }
    return {};
}

void produce(const Services& services, const ProduceRequest& request, rpc::ReplyTo<ProduceRequest> reply) {
    const auto pending = std::make_shared<PendingProduce>(services.env, std::move(reply));
    bool failed = false;
    for (const auto& wanted : request.topicData) {
        const metadata::Topic* topic = services.topic(wanted.name, wanted.topicId);
        auto& answers =
            pending->response.responses.emplace_back(wanted.name, wanted.topicId).partitionResponses;
        for (const auto& data : wanted.partitionData) {
            ProducedPartition& answer = answers.emplace_back(data.index);
            const Result<> written = topic != nullptr
                                         ? write(services, request, *topic, data, *pending)
                                         : fail(wanted.topicId.isZero() ? ErrorCode::UnknownTopicOrPartition
                                                                        : ErrorCode::UnknownTopicId);
            if (!written) {
                failed = true;
                answer.errorCode = written.error().code;
                if (!written.error().message.empty()) {
                    answer.errorMessage = written.error().message;
                }
                services.hintAtLeader(topic != nullptr ? topic->partition(data.index) : nullptr, answer,
                                      pending->response);
            }
        }
    }
    if (request.acks != 0) {
        pending->sendWithin(Milliseconds(request.timeoutMs));
    } else if (failed) {
        // The only way to make such a producer refresh its metadata.
        pending->reply.closeConnection();
    } else {
        pending->reply.sendNothing();
    }
}

} // namespace

void serveProduce(rpc::Router& router, const Services& services) {
    router.on<ProduceRequest>([&services](const ProduceRequest& request, auto reply) {
        produce(services, request, std::move(reply));
    });
}

} // namespace vitrine::broker
