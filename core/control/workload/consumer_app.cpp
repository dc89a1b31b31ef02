#include "core/control/workload/polling_app.h"
#include "core/control/workload/tracked_producer.h"
#include "core/kafka/client/consumer.h"

#include <fmt/format.h>

namespace vitrine::workload {
namespace {

/// The loop of a Java consumer: poll, process each record, commit, and poll again.
class ConsumerApp final : public PollingApp {
public:
    explicit ConsumerApp(Context context)
        : context_(std::move(context)), config_(context_.config), timer_(context_.env),
          consumer_(context_.env, config_.consumer,
                    {.onRecords = [this] { poll(); },
                     .onAssignment = [this] { noteAssignment(); },
                     .onError = [this](const Error& error) { context_.onEnded(error); }}) {
        if (config_.kind == AppKind::Processor || !config_.deadLetterTopic.empty()) {
            producer_.emplace(context_, [this] { subscribe(); });
        } else {
            subscribe();
        }
    }

    ~ConsumerApp() override {
        if (committedAhead_) {
            abandonBatch();
        }
    }

private:
    void noteAssignment() {
        const client::Partitions before = std::exchange(owned_, consumer_.assignment());
        const auto isGone = [this](const TopicPartition& partition) { return !owned_.contains(partition); };
        context_.ledger.revoke(config_.consumer.groupId,
                               stopping_ ? 0 : std::ranges::count_if(before, isGone));
        context_.onAssignment({config_.name, config_.consumer.groupId, consumer_.generation(), owned_});
    }

    void subscribe() { consumer_.subscribe({config_.topic}); }

    Ledger::Reading readingOf(const client::ConsumerRecord& record) const {
        return {config_.consumer.groupId, record.partition, record.offset, context_.tagger.numberOf(record)};
    }

    void abandonBatch() {
        for (const client::ConsumerRecord& record : std::exchange(batch_, {})) {
            context_.ledger.abandon(readingOf(record));
        }
    }

    void poll() override {
        if (busy_) {
            return;
        }
        if (stopping_) {
            busy_ = true;
            consumer_.close([this] { context_.onEnded(std::nullopt); });
            return;
        }
        consumer_.mark();
        auto polled = consumer_.poll(config_.maxPollRecords);
        if (polled.empty() && !hung_) {
            consumer_.release();
            return;
        }
        busy_ = true;
        consumer_.setBusy(true);
        batch_.assign(std::move_iterator(polled.begin()), std::move_iterator(polled.end()));
        progress_ = consumer_.progress();
        group_ = consumer_.groupMetadata();
        for (const client::ConsumerRecord& record : batch_) {
            context_.ledger.deliver(readingOf(record),
                                    config_.consumer.isolation == client::Isolation::ReadCommitted,
                                    context_.env.wallClock());
        }
        if (config_.commit != CommitMoment::Before) {
            processNext();
            return;
        }
        consumer_.commit([this](const Result<>& committed) {
            committedAhead_ = committed.has_value();
            committed ? processNext() : endBatch(false);
        });
    }

    void processNext() {
        const Duration effort = config_.processingTime + slowdown_;
        while (!hung_ && !batch_.empty() && effort == 0s) {
            if (!processFirst()) {
                return;
            }
        }
        if (hung_) {
            stuck_ = [this] { processNext(); };
        } else if (batch_.empty()) {
            finishBatch();
        } else {
            timer_.start(effort, [this] {
                if (hung_ || processFirst()) {
                    processNext();
                }
            });
        }
    }

    /// False if the application cannot go on.
    bool processFirst() {
        const client::ConsumerRecord& record = batch_.front();
        const bool isPoison = std::ranges::count(record.headers, poisonHeader) > 0;
        const std::string& target = isPoison ? config_.deadLetterTopic : config_.outputTopic;
        if (isPoison && target.empty()) {
            context_.onEnded(Error{
                .message = fmt::format("It cannot process offset {} of {}, and has no dead.letter.topic.",
                                       record.offset, record.partition.toString())});
            return false;
        }
        // A transaction may yet be aborted, so there only its stored output shows that the work was done.
        const auto origin = config_.isTransactional() ? std::optional(readingOf(record)) : std::nullopt;
        if (!origin) {
            context_.ledger.process(readingOf(record));
        }
        if (!target.empty()) {
            const bool appends = record.value && !isPoison;
            producer_->send({.topic = target,
                             .key = record.key,
                             .value = appends ? *record.value + config_.outputSuffix : record.value},
                            origin);
            hasSent_ = true;
        }
        batch_.pop_front();
        return true;
    }

    void finishBatch() {
        const auto commit = [this](bool kept) {
            if (kept && config_.commit == CommitMoment::After) {
                consumer_.commit([this](const Result<>& /*result*/) { endBatch(true); });
            } else {
                endBatch(kept || committedAhead_);
            }
        };
        if (!std::exchange(hasSent_, false)) {
            commit(true);
            return;
        }
        if (config_.isTransactional()) {
            producer_->sendOffsets(progress_, group_);
        }
        producer_->finish(commit);
    }

    void endBatch(bool done) {
        done ? consumer_.release() : consumer_.rewind();
        batch_.clear();
        committedAhead_ = false;
        consumer_.setBusy(false);
        // A rebalance that has waited goes first.
        timer_.start(done ? 0s : config_.consumer.client.retryBackoff, [this] {
            busy_ = false;
            poll();
        });
    }

    Context context_;
    const AppConfig& config_;
    Timer timer_;
    client::Consumer consumer_;
    std::optional<TrackedProducer> producer_;
    client::Partitions owned_;
    /// What is left of the last poll, and who the consumer was then.
    std::deque<client::ConsumerRecord> batch_;
    client::Positions progress_;
    client::GroupMetadata group_;
    bool busy_ = false;
    bool hasSent_ = false;
    bool committedAhead_ = false;
};

} // namespace

std::unique_ptr<App> startConsumer(App::Context context) {
    return std::make_unique<ConsumerApp>(std::move(context));
}

} // namespace vitrine::workload
