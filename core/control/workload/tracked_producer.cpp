#include "core/control/workload/tracked_producer.h"

namespace vitrine::workload {

TrackedProducer::TrackedProducer(const App::Context& context, Task onReady)
    : context_(context), random_(context.env.random("outlet")), timer_(context.env) {
    const AppConfig& config = context.config;
    if (config.isTransactional()) {
        transactional_.emplace(context.env, config.producer, config.transactions);
        initialize(std::move(onReady));
    } else {
        plain_.emplace(context.env, config.producer);
        timer_.start(0s, std::move(onReady));
    }
}

void TrackedProducer::initialize(Task onReady) {
    transactional_->init([this, onReady = std::move(onReady)](const Result<>& result) mutable {
        if (result) {
            onReady();
        } else if (transactional_->state() == State::New) {
            initialize(std::move(onReady));
        } else {
            context_.onEnded(result.error());
        }
    });
}

void TrackedProducer::begin() {
    if (transactional_->state() == State::Ready) {
        transactional_->begin().value();
    }
}

void TrackedProducer::send(client::ProducerRecord record, std::optional<Ledger::Reading> origin) {
    Ledger& ledger = context_.ledger;
    const RecordNumber number = ledger.send(context_.config.name, context_.life, context_.env.wallClock(),
                                            lastInTransaction_, std::move(origin));
    record.headers.push_back(context_.tagger.tagOf(number));
    const auto onAnswer = [this, &ledger, number](const Result<client::Delivery>& delivery) {
        hasFailure_ |= !delivery;
        if (delivery) {
            ledger.place(number, *delivery);
        }
        if (delivery && plain_) {
            ledger.acknowledge(number, context_.env.wallClock());
        }
        if (--unanswered_ == 0 && plain_ && done_) {
            conclude(!hasFailure_);
        }
    };
    if (transactional_) {
        begin();
        lastInTransaction_ = number;
    }
    const Result<> accepted = plain_ ? plain_->send(std::move(record), onAnswer)
                                     : transactional_->send(std::move(record), onAnswer);
    unanswered_ += accepted ? 1 : 0;
    hasFailure_ |= !accepted;
}

void TrackedProducer::sendOffsets(const client::Positions& positions, const client::GroupMetadata& group) {
    begin();
    hasFailure_ |= !transactional_->sendOffsets(positions, group);
}

void TrackedProducer::finish(Callback<bool> done) {
    done_ = std::move(done);
    if (transactional_ && transactional_->state() != State::Ready) {
        hasFailure_ |= random_.between(0, 99) < context_.config.abortPercent;
        end();
    } else if (unanswered_ == 0) {
        timer_.start(0s, [this] { conclude(!hasFailure_); });
    }
}

// After a failure, the producer's state says which of the two is still possible.
void TrackedProducer::end() {
    const State state = transactional_->state();
    const bool commits = state == State::Committing || (state == State::Open && !hasFailure_);
    const auto onEnded = [this, commits](const Result<>& result) {
        if (result) {
            const RecordNumber last = std::exchange(lastInTransaction_, noRecord);
            commits ? context_.ledger.acknowledge(last, context_.env.wallClock())
                    : context_.ledger.abort(last);
            conclude(commits);
        } else if (transactional_->state() == State::Failed ||
                   result.error().code == ErrorCode::InvalidTxnState) {
            context_.onEnded(result.error());
        } else {
            end();
        }
    };
    commits ? transactional_->commit(onEnded) : transactional_->abort(onEnded);
}

void TrackedProducer::conclude(bool kept) {
    hasFailure_ = false;
    std::exchange(done_, nullptr)(kept);
}

} // namespace vitrine::workload
