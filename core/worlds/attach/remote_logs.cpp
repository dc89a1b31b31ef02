#include "core/worlds/attach/remote_logs.h"

#include "core/kafka/client/admin.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "core/observe/inspect/records.h"

#include <algorithm>

namespace vitrine::attach {

using namespace protocol;

namespace {

/// Most looks are at a few records, so a scan starts small.
constexpr int32_t firstFetchBytes = 64 * 1024;
constexpr int32_t mostFetchBytes = 2 * 1024 * 1024;

class FetchedBatch final : public inspect::Logs::Batch {
public:
    FetchedBatch(BatchView batch, bool aborted) : batch_(batch), aborted_(aborted) {}

    BatchView header() const override { return batch_; }
    BatchView whole() override { return batch_; }
    bool isAborted() override { return aborted_; }

private:
    BatchView batch_;
    bool aborted_;
};

/// Follows the aborted transactions that one answer lists, through its batches in their order.
class Aborts {
public:
    explicit Aborts(const FetchResponse::PartitionData& fetched) {
        for (const auto& each :
             fetched.abortedTransactions.value_or(std::vector<FetchResponse::AbortedTransaction>())) {
            starts_.emplace(each.producerId, each.firstOffset);
        }
    }

    bool take(BatchView batch) {
        const auto first = starts_.lower_bound({batch.producerId(), noOffset});
        const bool within = batch.isTransactional() && first != starts_.end() &&
                            first->first == batch.producerId() && first->second <= batch.lastOffset();
        if (within && batch.isControl()) {
            starts_.erase(first);
        }
        return within && !batch.isControl();
    }

private:
    std::set<std::pair<ProducerId, Offset>> starts_;
};

/// Of the one partition that was asked for.
template <typename Response, typename Topic>
auto soleAnswer(const Result<Response>& response, std::vector<Topic> Response::* topics) {
    if (!response) {
        throw std::runtime_error(response.error().message);
    }
    if (((*response).*topics).empty() || ((*response).*topics)[0].partitions.empty()) {
        throw std::runtime_error("The broker's answer does not match the request.");
    }
    auto answer = ((*response).*topics)[0].partitions[0];
    if (const Result<> fine = client::check(answer.errorCode);
        !fine && answer.errorCode != ErrorCode::OffsetOutOfRange) {
        throw std::runtime_error(fine.error().message);
    }
    return answer;
}

} // namespace

const Endpoint& RemoteLogs::broker() const {
    if (!broker_) {
        throw std::runtime_error("The broker that has these records is out of service.");
    }
    return *broker_;
}

bool RemoteLogs::scan(const TopicPartition& partition, Offset from,
                      const std::function<bool(Batch&)>& visit) {
    // Only a read of what is committed lists the aborted transactions, and it ends at the last stable offset.
    auto isolation = client::Isolation::ReadCommitted;
    for (int32_t bytes = firstFetchBytes;; bytes = std::min(4 * bytes, mostFetchBytes)) {
        const FetchRequest request{.isolationLevel = raw(isolation),
                                   .topics = {{.topic = partition.topic,
                                               .partitions = {{.partition = partition.partition,
                                                               .fetchOffset = from,
                                                               .partitionMaxBytes = bytes}}}}};
        const auto response = caller_.ask(broker(), request, between(4, 12));
        const bool isThrottled = response && response->throttleTimeMs > 0;
        // Over its quota, a client gets no records, and has to ask again.
        if (isThrottled && response->responses.empty()) {
            continue;
        }
        const auto fetched = soleAnswer(response, &FetchResponse::responses);
        const Offset asked = from;
        if (fetched.errorCode == ErrorCode::OffsetOutOfRange) {
            from = std::max(from, skipBefore(partition, client::earliestOffset));
        }
        Aborts aborts(fetched);
        for (ByteView rest = fetched.records.bytes.view(); rest.size() >= BatchView::headerSize;) {
            const BatchView batch(rest);
            if (!batch.hasPlausibleHeader()) {
                throw DecodeError("these records are damaged, or in a format from before Kafka 0.11");
            }
            if (batch.size() > rest.size()) {
                break;
            }
            rest.remove_prefix(batch.size());
            FetchedBatch each(batch, aborts.take(batch));
            if (batch.nextOffset() > from && !visit(each)) {
                return false;
            }
            from = std::max(from, batch.nextOffset());
        }
        if (from == asked && (from >= fetched.highWatermark ||
                              (isolation == client::Isolation::ReadUncommitted && !isThrottled))) {
            return true;
        }
        isolation = from == asked && !isThrottled ? client::Isolation::ReadUncommitted : isolation;
    }
}

Offset RemoteLogs::skipBefore(const TopicPartition& partition, Timestamp time) {
    const ListOffsetsRequest request{
        .replicaId = noNode,
        .topics = {{partition.topic,
                    {{.partitionIndex = partition.partition,
                      .timestamp = time == client::earliestOffset ? time : std::max<Timestamp>(time, 0)}}}}};
    const Offset found =
        soleAnswer(caller_.ask(broker(), request, between(2, 7)), &ListOffsetsResponse::topics).offset;
    return found == noOffset ? inspect::endOfLog : found;
}

} // namespace vitrine::attach
