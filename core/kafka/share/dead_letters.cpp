#include "core/kafka/share/dead_letters.h"

#include "core/kafka/protocol/messages/produce.h"
#include "core/kafka/replica/partition.h"

namespace vitrine::share {

using namespace protocol;

namespace {

constexpr Duration letterPatience = 30s;
constexpr Duration letterTimeout = 10s;
constexpr size_t maxLetterBatchBytes = size_t{4} << 20;

/// Finds records by offset, and keeps the batch that it read last.
class Originals {
public:
    explicit Originals(replica::Partition& source) : source_(source) {}

    /// Null if the log no longer has it. It lasts until the next call.
    const Record* at(Offset offset) try {
        if (record_ == nullptr || offset < record_->offset || offset >= BatchView(bytes_).nextOffset()) {
            reader_.reset();
            bytes_ = source_.readBatches(offset, 0).value_or("");
            record_ = bytes_.empty() ? nullptr : reader_.emplace(BatchView(bytes_)).next();
        }
        while (record_ != nullptr && record_->offset < offset) {
            record_ = reader_->next();
        }
        return record_ != nullptr && record_->offset == offset ? record_ : nullptr;
    } catch (const DecodeError&) {
        return record_ = nullptr;
    }

private:
    replica::Partition& source_;
    Bytes bytes_;
    std::optional<RecordReader> reader_;
    const Record* record_ = nullptr;
};

bool isWorthAnotherLetter(ErrorCode error) {
    return error == ErrorCode::NotLeaderOrFollower || error == ErrorCode::UnknownTopicId ||
           error == ErrorCode::UnknownTopicOrPartition || error == ErrorCode::RequestTimedOut ||
           error == ErrorCode::NotEnoughReplicas || error == ErrorCode::NotEnoughReplicasAfterAppend;
}

} // namespace

DeadLetters::DeadLetters(const Services& services, coordinator::Peers& peers, std::string group,
                         const GroupSettings& settings, replica::Partition& source, OnFinished onFinished)
    : services_(services), peers_(peers), group_(std::move(group)), settings_(settings), source_(source),
      onFinished_(std::move(onFinished)) {}

void DeadLetters::add(Change change) {
    if (waiting_.empty()) {
        since_ = services_.env.now();
        timer_.start(0ms, [this] { send(); });
    }
    waiting_.push_back(std::move(change));
}

// The broker writes on the group's behalf, so a topic must have been meant for that.
bool DeadLetters::isAllowed(const std::string& name) const {
    const metadata::Config& config = services_.config;
    if (name.empty() || name.starts_with("__") ||
        !name.starts_with(config["errors.deadletterqueue.topic.name.prefix"].text())) {
        return false;
    }
    const metadata::Topic* topic = services_.image.topic(name);
    return topic != nullptr ? config.ofTopic(topic->configs, "errors.deadletterqueue.group.enable").flag()
                            : config["errors.deadletterqueue.auto.create.topics.enable"].flag();
}

void DeadLetters::send() {
    const std::string name = settings_.deadLetterTopic;
    if (!isAllowed(name) || services_.env.now() - since_ >= letterPatience) {
        finish(INT64_MAX, "");
        return;
    }
    const metadata::Topic* topic = services_.image.topic(name);
    if (topic == nullptr) {
        services_.createTopic({.name = name,
                               .configs = {{"errors.deadletterqueue.group.enable", "true"},
                                           {"message.timestamp.type", "CreateTime"}}},
                              nullptr);
        retry();
        return;
    }
    const auto index = static_cast<int32_t>(source_.name().partition % std::ssize(topic->partitions));
    const NodeId leader = topic->partition(index)->leader;
    if (leader == noNode) {
        retry();
        return;
    }
    const auto maxBytes =
        static_cast<size_t>(services_.config.ofTopic(topic->configs, "max.message.bytes").number());
    auto [batch, count] = nextBatch(std::min(maxBytes, maxLetterBatchBytes));
    const ProduceRequest request{
        .acks = -1,
        .timeoutMs = static_cast<int32_t>(toMilliseconds(letterTimeout)),
        .topicData = {{name, topic->id, {{index, {SharedBytes(std::move(batch))}}}}}};
    peers_[leader].send(
        request, letterTimeout + 2s,
        lifetime_.guard([this, name, sent = count](const rpc::Outcome<ProduceResponse>& response) {
            const bool isAnswered = response && !response->responses.empty() &&
                                    !response->responses[0].partitionResponses.empty();
            const ErrorCode error = isAnswered ? response->responses[0].partitionResponses[0].errorCode
                                               : ErrorCode::RequestTimedOut;
            isWorthAnotherLetter(error) ? retry() : finish(sent, error == ErrorCode::None ? name : "");
        }));
}

std::pair<Bytes, int64_t> DeadLetters::nextBatch(size_t maxBytes) const {
    const Timestamp now = services_.env.wallClock();
    const std::string partition = std::to_string(source_.name().partition);
    Originals originals(source_);
    BatchBuilder builder;
    for (const Change& change : waiting_) {
        const std::string deliveries = std::to_string(change.deliveryCount);
        for (Offset offset = change.from; offset < change.to; offset = offset + 1) {
            const std::string position = std::to_string(raw(offset));
            // Programs read these, so the two messages are Kafka's own.
            const auto headers = std::to_array<RecordHeader>(
                {{"__dlq.errors.topic", source_.name().topic},
                 {"__dlq.errors.partition", partition},
                 {"__dlq.errors.offset", position},
                 {"__dlq.errors.group", group_},
                 {"__dlq.errors.delivery.count", deliveries},
                 {"__dlq.errors.message", change.reason == Change::Reason::Rejected
                                              ? "Offset rejected by client."
                                              : "Offset delivery count exceeded the threshold."}});
            const Record* original = settings_.copiesDeadRecords ? originals.at(offset) : nullptr;
            // With room for the headers' names, the numbers and the message.
            const size_t envelope = 256 + group_.size() + source_.name().topic.size();
            size_t copied = original != nullptr
                                ? original->key.value_or("").size() + original->value.value_or("").size()
                                : 0;
            if (BatchView::headerSize + envelope + copied > maxBytes) {
                original = nullptr;
                copied = 0;
            }
            if (!builder.empty() && builder.size() + envelope + copied > maxBytes) {
                const int64_t count = builder.recordCount();
                return {builder.finish(), count};
            }
            builder.add(now, original != nullptr ? original->key : std::nullopt,
                        original != nullptr ? original->value : std::nullopt, headers);
        }
    }
    const int64_t count = builder.recordCount();
    return {builder.finish(), count};
}

void DeadLetters::retry() {
    timer_.start(100ms, [this] { send(); });
}

void DeadLetters::finish(int64_t count, const std::string& topic) {
    std::vector<Change> finished;
    while (count > 0 && !waiting_.empty()) {
        Change& rest = waiting_.front();
        Change& part = finished.emplace_back(rest);
        part.to = rest.from = part.from + std::min(count, part.to - part.from);
        count -= part.to - part.from;
        if (rest.from == rest.to) {
            waiting_.pop_front();
        }
    }
    if (!waiting_.empty()) {
        since_ = services_.env.now();
        timer_.start(0ms, [this] { send(); });
    }
    onFinished_(finished, topic);
}

} // namespace vitrine::share
