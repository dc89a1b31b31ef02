#include "core/control/workload/polling_app.h"
#include "core/control/workload/tracked_producer.h"
#include "core/kafka/client/share_consumer.h"

#include <fmt/format.h>

namespace vitrine::workload {
namespace {

/// The loop of a Java share consumer: poll, process each record, acknowledge them, and poll again.
class ShareApp final : public PollingApp {
public:
    explicit ShareApp(Context context)
        : context_(std::move(context)), config_(context_.config), timer_(context_.env),
          renewal_(context_.env),
          consumer_(context_.env, config_.share, {config_.topic},
                    {.onRecords = [this] { poll(); },
                     .onError = [this](const Error& error) { context_.onEnded(error); }}) {
        if (!config_.outputTopic.empty()) {
            producer_.emplace(context_, [] {});
        }
        poll();
    }

    ~ShareApp() override { abandonIfAccepted(); }

private:
    static bool isPoison(const client::ShareRecord& each) {
        return std::ranges::count(each.record.headers, poisonHeader) > 0;
    }

    Ledger::Reading readingOf(const client::ShareRecord& each) const {
        return {config_.share.groupId, each.record.partition, each.record.offset,
                context_.tagger.numberOf(each.record), true};
    }

    void abandonIfAccepted() {
        for (; config_.commit == CommitMoment::Before && next_ < batch_.size(); ++next_) {
            context_.ledger.abandon(readingOf(batch_[next_]));
        }
    }

    void poll() override {
        if (busy_ || hung_) {
            return;
        }
        if (stopping_) {
            busy_ = true;
            consumer_.commit([this](const Result<>& /*result*/) {
                consumer_.close([this] { context_.onEnded(std::nullopt); });
            });
            return;
        }
        batch_ = consumer_.poll().value();
        next_ = 0;
        if (batch_.empty()) {
            return;
        }
        busy_ = true;
        for (const client::ShareRecord& each : batch_) {
            context_.ledger.deliver(readingOf(each), false, context_.env.wallClock());
        }
        if (config_.commit == CommitMoment::Before) {
            acceptAhead();
        } else {
            renewSoon();
            processNext();
        }
    }

    void acceptAhead() {
        for (const client::ShareRecord& each : batch_) {
            context_.ledger.acceptAhead(readingOf(each));
        }
        acknowledgeAll();
        // After a failure, some of them may have been accepted all the same.
        consumer_.commit([this](const Result<>& /*result*/) { processNext(); });
    }

    // A renewal is the work of the application's own code, so one that hangs makes none.
    void renewSoon() {
        if (config_.renewInterval == 0s) {
            return;
        }
        renewal_.start(config_.renewInterval, [this] {
            if (!hung_) {
                for (const client::ShareRecord& each : batch_) {
                    consumer_.acknowledge(each, client::Acknowledgement::Renew).value();
                }
                consumer_.poll().value();
            }
            renewSoon();
        });
    }

    void processNext() {
        const Duration effort = config_.processingTime + slowdown_;
        while (!hung_ && next_ < batch_.size() && effort == 0s) {
            if (!processOne()) {
                return;
            }
        }
        if (hung_) {
            stuck_ = [this] { processNext(); };
        } else if (next_ == batch_.size()) {
            flush();
        } else {
            timer_.start(effort, [this] {
                if (hung_ || processOne()) {
                    processNext();
                }
            });
        }
    }

    /// False if the application cannot go on.
    bool processOne() {
        const client::ShareRecord& each = batch_[next_];
        const client::ConsumerRecord& record = each.record;
        if (isPoison(each) && config_.onPoison == OnPoison::Crash) {
            context_.onEnded(Error{.message = fmt::format("It cannot process offset {} of {}.", record.offset,
                                                          record.partition.toString())});
            return false;
        }
        if (!isPoison(each)) {
            context_.ledger.process(readingOf(each));
            write(record);
        }
        ++next_;
        return true;
    }

    void write(const client::ConsumerRecord& record) {
        if (producer_) {
            producer_->send({.topic = config_.outputTopic,
                             .key = record.key,
                             .value = record.value ? *record.value + config_.outputSuffix : record.value});
        }
    }

    // To release the batch after a failed write would use up its deliveries within a second.
    void flush() {
        if (!producer_) {
            endBatch();
            return;
        }
        producer_->finish([this](bool kept) {
            if (kept) {
                endBatch();
            } else {
                next_ = 0;
                timer_.start(config_.share.client.retryBackoff, [this] { processNext(); });
            }
        });
    }

    void acknowledgeAll() {
        if (config_.share.acknowledgementMode == client::AcknowledgementMode::Implicit) {
            return;
        }
        using enum client::Acknowledgement;
        for (const client::ShareRecord& each : batch_) {
            const bool isRefused = isPoison(each) && config_.onPoison != OnPoison::Crash;
            const auto refusal = config_.onPoison == OnPoison::Release ? Release : Reject;
            consumer_.acknowledge(each, isRefused ? refusal : Accept).value();
        }
    }

    void endBatch() {
        renewal_.stop();
        if (config_.commit != CommitMoment::Before) {
            acknowledgeAll();
        }
        const auto goOn = [this] {
            busy_ = false;
            poll();
        };
        if (config_.commit == CommitMoment::After) {
            consumer_.commit([goOn](const Result<>& /*result*/) { goOn(); });
        } else {
            timer_.start(0s, goOn);
        }
    }

    Context context_;
    const AppConfig& config_;
    Timer timer_;
    Timer renewal_;
    client::ShareConsumer consumer_;
    std::optional<TrackedProducer> producer_;
    /// The last poll, and the first of its records that is not processed.
    std::vector<client::ShareRecord> batch_;
    size_t next_ = 0;
    bool busy_ = false;
};

} // namespace

std::unique_ptr<App> startShareConsumer(App::Context context) {
    return std::make_unique<ShareApp>(std::move(context));
}

} // namespace vitrine::workload
