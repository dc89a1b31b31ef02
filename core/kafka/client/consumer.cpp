#include "core/kafka/client/consumer.h"

#include "core/base/check.h"

namespace vitrine::client {

Consumer::Consumer(Env& env, ConsumerConfig config) : Consumer(env, std::move(config), {}) {}

Consumer::Consumer(Env& env, ConsumerConfig config, Listener listener)
    : env_(env), config_(std::move(config)), listener_(std::move(listener)),
      metadata_(env, config_.client, [this] { onMetadata(); }), admin_(env, config_.client),
      fetcher_(env, config_, metadata_, admin_,
               {.onRecords = [this] { tellLater([this] { listener_.onRecords(); }); },
                .onAssignment = [this] { tellLater([this] { listener_.onAssignment(); }); },
                .onError = [this](Error error) { tellError(std::move(error)); },
                .onOutOfRange =
                    [this](const TopicPartition& partition) {
                        tellLater([this, partition] { listener_.onOutOfRange(partition); });
                    },
                .fetchCommitted =
                    [this](const Partitions& partitions, Done<Positions> done) {
                        membership().fetchCommitted(partitions, std::move(done));
                    }}) {
    if (!config_.groupId.empty()) {
        membership_.emplace(env, config_, metadata_, admin_, fetcher_,
                            [this](Error error) { tellError(std::move(error)); });
    }
}

void Consumer::close(Task done) {
    if (membership_) {
        membership_->close(std::move(done));
    } else {
        fetcher_.assign({});
        tellLater(std::move(done));
    }
}

Membership& Consumer::membership() {
    VITRINE_CHECK(membership_.has_value());
    return *membership_;
}

void Consumer::onMetadata() {
    fetcher_.wake();
    if (membership_) {
        membership_->onMetadata();
    }
}

// The application is called from the event loop alone, where it can do anything to the consumer.
void Consumer::tellLater(Task task) {
    env_.schedule(0s, lifetime_.guard(std::move(task)));
}

void Consumer::tellError(Error error) {
    tellLater([this, error = std::move(error)] { listener_.onError(error); });
}

} // namespace vitrine::client
