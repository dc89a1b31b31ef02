#include "core/kafka/group/share_lag.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/kafka/share/persister.h"

namespace vitrine::group {

using namespace protocol;

struct ShareLag::Inquiry {
    using Partition = DescribeShareGroupOffsetsResponse::Partition;

    Described described;
    Callback<Described> done;
    /// What is known of each partition.
    std::map<TopicPartition, Partition> partitions;
    /// For those whose end is still needed: the start offset, plus the records after it that are finished.
    std::map<TopicPartition, Offset> finished;
    size_t unanswered = 0;

    void settle(const TopicPartition& name, ErrorCode error, Offset end) {
        if (const auto found = finished.extract(name)) {
            if (error == ErrorCode::None) {
                partitions.at(name).lag = end - found.mapped();
            } else {
                partitions.at(name) = {.partitionIndex = name.partition,
                                       .errorCode = error,
                                       .errorMessage = "The partition's leader did not tell its end offset."};
            }
        }
    }

    void finish() {
        while (!finished.empty()) {
            settle(TopicPartition(finished.begin()->first), ErrorCode::NetworkException, noOffset);
        }
        for (auto& topic : described.topics) {
            for (Partition& entry : topic.partitions) {
                if (const auto found = partitions.find({topic.topicName, entry.partitionIndex});
                    found != partitions.end()) {
                    entry = found->second;
                }
            }
        }
        done(std::move(described));
    }
};

ShareLag::ShareLag(const Services& services)
    : services_(services), peers_(services.env, services.image, shareClientId) {}

void ShareLag::describe(const std::string& group,
                        const std::vector<DescribeShareGroupOffsetsRequest::Topic>& topics,
                        Callback<Described> done) {
    const auto inquiry = std::make_shared<Inquiry>(Inquiry{{group}, std::move(done)});
    ReadShareGroupStateSummaryRequest request{group};
    for (const auto& [name, indexes] : topics) {
        const metadata::Topic* topic = services_.image.topic(name);
        inquiry->described.topics.push_back({name, topic != nullptr ? topic->id : Uuid()});
        PartitionsByTopicId<ReadStateData> asked{inquiry->described.topics.back().topicId};
        for (const int32_t index : indexes) {
            inquiry->described.topics.back().partitions.push_back({index, noOffset});
            if (topic != nullptr && topic->partition(index) != nullptr) {
                asked.partitions.push_back({index, noEpoch});
            }
        }
        if (!asked.partitions.empty()) {
            request.topics.push_back(std::move(asked));
        }
    }
    if (request.topics.empty()) {
        services_.env.post([inquiry] { inquiry->finish(); });
        return;
    }
    services_.persister->readSummary(
        std::move(request),
        lifetime_.guard([this, inquiry](const ReadShareGroupStateSummaryResponse& response) {
            takeStarts(*inquiry, response);
            askForEnds(inquiry);
        }));
}

// As in Kafka, a partition whose state cannot be read looks like one that has none.
void ShareLag::takeStarts(Inquiry& inquiry, const ReadShareGroupStateSummaryResponse& response) const {
    for (const auto& [id, results] : response.results) {
        const metadata::Topic* topic = services_.image.topic(id);
        for (const ReadStateSummaryResult& state : results) {
            if (topic == nullptr || state.errorCode != ErrorCode::None) {
                continue;
            }
            const TopicPartition name{topic->name, state.partition};
            inquiry.partitions[name] = {state.partition, state.startOffset, state.leaderEpoch};
            if (state.startOffset >= Offset{0} && state.deliveryCompleteCount >= 0) {
                const int64_t room = std::numeric_limits<int64_t>::max() - raw(state.startOffset);
                inquiry.finished[name] =
                    state.startOffset + std::min<int64_t>(state.deliveryCompleteCount, room);
            }
        }
    }
}

void ShareLag::askForEnds(const std::shared_ptr<Inquiry>& inquiry) {
    std::map<NodeId, ListOffsetsRequest> requests;
    for (const auto& [name, unused] : std::map(inquiry->finished)) {
        const metadata::PartitionState* state = services_.image.partition(name);
        if (state == nullptr || services_.image.broker(state->leader) == nullptr) {
            inquiry->settle(name, ErrorCode::LeaderNotAvailable, noOffset);
            continue;
        }
        auto& topics = requests.try_emplace(state->leader, ListOffsetsRequest{noNode}).first->second.topics;
        if (topics.empty() || topics.back().name != name.topic) {
            topics.push_back({name.topic});
        }
        topics.back().partitions.push_back({name.partition, noEpoch, latestTimestamp});
    }
    inquiry->unanswered = requests.size();
    if (requests.empty()) {
        inquiry->finish();
    }
    const auto take = [inquiry](const rpc::Outcome<ListOffsetsResponse>& response) {
        for (const auto& topic : response.value_or(ListOffsetsResponse()).topics) {
            for (const auto& end : topic.partitions) {
                inquiry->settle({topic.name, end.partitionIndex}, end.errorCode, end.offset);
            }
        }
        if (--inquiry->unanswered == 0) {
            inquiry->finish();
        }
    };
    for (const auto& [leader, request] : requests) {
        peers_[leader].send(request, 10s, take);
    }
}

} // namespace vitrine::group
