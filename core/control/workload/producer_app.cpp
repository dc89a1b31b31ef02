#include "core/control/workload/tracked_producer.h"

#include <deque>
#include <fmt/format.h>

namespace vitrine::workload {
namespace {

/// A quicker pace sends several records at a time.
constexpr Duration shortestTick = 2ms;
/// Between the two halves of a dual write.
constexpr Duration secondWriteDelay = 250ms;

class ProducerApp final : public App {
public:
    explicit ProducerApp(Context context)
        : context_(std::move(context)), config_(context_.config), random_(context_.env.random("records")),
          timer_(context_.env), producer_(context_, [this] { goOn(); }) {}

    void stop() override {
        stopping_ = true;
        setPace(false, 0s);
    }

    void setPace(bool hung, Duration slowdown) override {
        hung_ = hung;
        slowdown_ = slowdown;
        if (!waiting_) {
            goOn();
        }
    }

private:
    Duration interval() const { return Duration(1s) / config_.recordsPerSecond + slowdown_; }

    void goOn() {
        waiting_ = false;
        due_ = context_.env.now() + interval();
        timer_.start(stopping_ ? 0s : interval(), [this] { tick(); });
    }

    void tick() {
        if (hung_) {
            return;
        }
        const auto isOver = [this] { return stopping_ || sent_ == config_.recordLimit; };
        const auto isFull = [this] {
            return config_.isTransactional() && inTransaction_ == config_.transactionRecords;
        };
        // After a long pause of the whole process, it does not make up for all that it missed.
        due_ = std::max(due_, context_.env.now() - 1s);
        for (; due_ <= context_.env.now() && !isOver() && !isFull(); due_ += interval()) {
            client::ProducerRecord record = nextRecord();
            if (!config_.secondTopic.empty()) {
                halfWritten_.emplace_back(context_.env.now() + secondWriteDelay, record).second.topic =
                    config_.secondTopic;
            }
            producer_.send(std::move(record));
            ++inTransaction_;
        }
        for (; !halfWritten_.empty() && (halfWritten_.front().first <= context_.env.now() || isOver());
             halfWritten_.pop_front()) {
            producer_.send(std::move(halfWritten_.front().second));
        }
        if (!isOver() && !isFull()) {
            timer_.start(std::max(shortestTick, due_ - context_.env.now()), [this] { tick(); });
            return;
        }
        waiting_ = true;
        inTransaction_ = 0;
        producer_.finish(
            [this, over = isOver()](bool /*kept*/) { over ? context_.onEnded(std::nullopt) : goOn(); });
    }

    client::ProducerRecord nextRecord() {
        client::ProducerRecord record{.topic = config_.topic,
                                      .value = fmt::format("{} {}", config_.name, ++sent_)};
        record.value->resize(std::max(record.value->size(), config_.valueBytes), '.');
        if (config_.keys > 0) {
            record.key = fmt::format("key-{}", random_.between(1, config_.keys));
        }
        if (random_.between(0, 99) < config_.tombstonePercent) {
            record.value.reset();
        }
        if (random_.between(0, 99) < config_.poisonPercent || sent_ == config_.poisonRecord) {
            record.headers.push_back(poisonHeader);
        }
        return record;
    }

    Context context_;
    const AppConfig& config_;
    Random random_;
    Timer timer_;
    TrackedProducer producer_;
    std::deque<std::pair<Instant, client::ProducerRecord>> halfWritten_;
    Instant due_;
    Duration slowdown_{};
    int64_t sent_ = 0;
    int64_t inTransaction_ = 0;
    bool hung_ = false;
    bool stopping_ = false;
    /// For the producer to start, or to finish.
    bool waiting_ = true;
};

} // namespace

std::unique_ptr<App> startProducer(App::Context context) {
    return std::make_unique<ProducerApp>(std::move(context));
}

} // namespace vitrine::workload
