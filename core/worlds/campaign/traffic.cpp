#include "core/worlds/campaign/traffic.h"

#include "core/control/workload/tag.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/produce.h"

#include <algorithm>

namespace vitrine::campaign {

using namespace protocol;

namespace {

constexpr size_t frameSizeWidth = sizeof(int32_t);

/// Without the frame's size.
Bytes bytesOfFrame(const Payload& frame) {
    Bytes bytes;
    for (const auto& part : frame) {
        if (const auto* run = std::get_if<SharedBytes>(&part)) {
            bytes += run->view();
        } else if (const auto& range = std::get<FileRange>(part); range.length > 0) {
            bytes += range.file->read(range.position, range.length);
        }
    }
    return bytes.erase(0, frameSizeWidth);
}

ByteView startOfFrame(const Payload& frame) {
    return std::get<SharedBytes>(frame.front()).view().substr(frameSizeWidth);
}

} // namespace

std::string tagOf(const Record& record) {
    const auto found = std::ranges::find(record.headers, workload::Tagger::key, &RecordHeader::key);
    return found != record.headers.end() ? std::string(found->value.value_or("")) : "";
}

Traffic::Arrival Traffic::arrivalOf(const Acknowledgement& acknowledgement) const {
    const Connection& connection = connections_.at(acknowledgement.connection);
    if (connection.readBytes >= acknowledgement.end) {
        return Arrival::Read;
    }
    return connection.isEndNoticed ? Arrival::Missed : Arrival::MissedUnnoticed;
}

void Traffic::onRequest(uint64_t connection, const Payload& frame) {
    Asked asked{splitRequest(startOfFrame(frame)).first};
    const ApiKey api = asked.header.apiKey;
    const bool isShared = api == ApiKey::ShareFetch || api == ApiKey::ShareAcknowledge;
    if ((api != ApiKey::Produce && api != ApiKey::Fetch && !isShared) ||
        !clientIds_.contains(asked.header.clientId.value_or(""))) {
        return;
    }
    const Bytes bytes = bytesOfFrame(frame);
    const ByteView body = splitRequest(bytes).second;
    if (isShared) {
        asked.shared = &shares_.onRequest(connection, asked.header, body, world_.now());
    } else if (api == ApiKey::Fetch) {
        for (const auto& topic : readBody<FetchRequest>(body, asked.header.version).topics) {
            for (const auto& wanted : topic.partitions) {
                asked.offsets[{topic.topic, wanted.partition}] = wanted.fetchOffset;
            }
        }
    } else if (!takeProduce(body, asked)) {
        return;
    }
    connections_[connection].asked.push_back(std::move(asked));
}

bool Traffic::takeProduce(ByteView body, Asked& asked) {
    const auto request = readBody<ProduceRequest>(body, asked.header.version);
    for (const auto& topic : request.topicData) {
        for (const auto& data : topic.partitionData) {
            const TopicPartition partition{topic.name, data.index};
            const BatchView batch(data.records.bytes.view());
            for (RecordReader reader(batch); const Record* record = reader.next();) {
                sent_.try_emplace(asked.tags[partition].emplace_back(tagOf(*record)),
                                  Sent{asked.header.clientId.value(), partition, request.acks,
                                       batch.hasProducer(), world_.now()});
            }
        }
    }
    return request.acks != 0;
}

void Traffic::onResponse(uint64_t connection, NodeId node, const Payload& frame) {
    Connection& state = connections_[connection];
    state.responseBytes += sizeOf(frame);
    if (state.asked.empty() ||
        ByteReader(startOfFrame(frame)).integer<int32_t>() != state.asked.front().header.correlationId) {
        return;
    }
    const Asked& asked = state.asked.front();
    const Bytes bytes = bytesOfFrame(frame);
    const ByteView body = ByteView(bytes).substr(sizeof asked.header.correlationId);
    if (asked.shared != nullptr) {
        shares_.onResponse(*asked.shared, node, asked.header.version, body, world_.now());
    } else if (asked.header.apiKey == ApiKey::Fetch) {
        takeFetched(body, asked);
    } else {
        takeAcknowledgements(body, asked,
                             {.broker = node, .connection = connection, .end = state.responseBytes});
    }
    state.asked.pop_front();
}

void Traffic::onEndNoticed(uint64_t connection) {
    connections_[connection].isEndNoticed = true;
    shares_.onEnd(connection, world_.now());
}

void Traffic::takeAcknowledgements(ByteView body, const Asked& asked, Acknowledgement reply) {
    for (const auto& topic : readBody<ProduceResponse>(body, asked.header.version).responses) {
        for (const auto& answer : topic.partitionResponses) {
            if (answer.errorCode != ErrorCode::None) {
                continue;
            }
            reply.offset = answer.baseOffset;
            for (const std::string& tag : asked.tags.at({topic.name, answer.index})) {
                sent_.at(tag).acknowledgements.push_back(reply);
                reply.offset = reply.offset + 1;
            }
        }
    }
}

void Traffic::takeFetched(ByteView body, const Asked& asked) {
    for (const auto& topic : readBody<FetchResponse>(body, asked.header.version).responses) {
        for (const auto& answer : topic.partitions) {
            const TopicPartition partition{topic.topic, answer.partitionIndex};
            Fetch fetch{asked.header.clientId.value(), partition, asked.offsets.at(partition)};
            for (const BatchView batch : splitBatches(answer.records.bytes.view())) {
                fetch.batches[batch.nextOffset()] = batch.leaderEpoch();
            }
            if (!fetch.batches.empty()) {
                fetches_.push_back(std::move(fetch));
            }
        }
    }
}

} // namespace vitrine::campaign
