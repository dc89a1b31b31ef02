#include "core/kafka/client/consumer.h"

#include "core/base/check.h"

namespace vitrine::client {

Consumer::Consumer(Env& env, ConsumerConfig config, ConsumerListener listener)
    : env_(env), config_(std::move(config)), metadata_(env, config_.client, [this] { onMetadata(); }),
      admin_(env, config_.client), fetcher_(env, config_, metadata_, admin_, std::move(listener),
                                            [this](const Partitions& partitions, Done<Positions> done) {
                                                membership().fetchCommitted(partitions, std::move(done));
                                            }) {
    if (!config_.groupId.empty()) {
        membership_.emplace(env, config_, metadata_, admin_, fetcher_);
    }
}

void Consumer::close(Task done) {
    if (membership_) {
        membership_->close(std::move(done));
    } else {
        fetcher_.assign({});
        env_.post(lifetime_.guard(std::move(done)));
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

} // namespace vitrine::client
