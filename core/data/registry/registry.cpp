#include "core/data/registry/registry.h"

namespace vitrine::registry {

namespace {

const TopicPartition schemasPartition{std::string(schemasTopic), 0};

} // namespace

Registry::Registry(Env& env, client::ClientConfig config)
    : env_(env), config_(std::move(config)), admin_(env, config_), timer_(env) {}

void Registry::ask(Request request, Callback<Reply> done) {
    if (!isWhole_ || request.isWrite()) {
        enqueue(std::move(request), std::move(done));
        return;
    }
    if (isInDoubt_ && waiting_.empty()) {
        // For the reads to come. It fails as a write, but only after catching up.
        enqueue({.method = "PUT"}, [](const Reply&) {});
    }
    env_.schedule(0s, lifetime_.guard([reply = answer(catalog_, request), done = std::move(done)]() mutable {
        done(std::move(reply));
    }));
}

void Registry::enqueue(Request request, Callback<Reply> done) {
    waiting_.emplace_back(std::move(request), std::move(done));
    if (waiting_.size() == 1) {
        timer_.start(0s, [this] { begin(); });
    }
}

void Registry::tell(Request request, client::Done<> done) {
    enqueue(std::move(request), [done = std::move(done)](const Reply& reply) mutable {
        done(reply.message.empty() ? Result<>() : fail(ErrorCode::InvalidRequest, reply.message));
    });
}

void Registry::encode(const std::string& subject, std::optional<Bytes> json,
                      client::Done<std::optional<Bytes>> done) {
    tell({.path = {"subjects", subject, "versions"}},
         [this, subject, json = std::move(json), done = std::move(done)](const Result<>& known) mutable {
             Result<std::optional<Bytes>> avro;
             try {
                 if (!known) {
                     avro = std::unexpected(known.error());
                 } else if (json) {
                     avro = catalog_.encode(subject, *json);
                 }
             } catch (const AvroError& error) {
                 avro = fail(ErrorCode::InvalidRecord, error.what());
             }
             done(std::move(avro));
         });
}

// What is known already is answered from memory, so that clients go on while brokers are down.
void Registry::begin() {
    if (isWhole_ && !(isInDoubt_ && waiting_.front().first.isWrite())) {
        if (Reply reply = answer(catalog_, waiting_.front().first); reply.entries.empty()) {
            finish(std::move(reply));
            return;
        }
    }
    catchUp([this] { respond(); });
}

void Registry::catchUp(Task then) {
    admin_.describeTopics({schemasPartition.topic}, [this, then = std::move(then)](
                                                        const Result<client::Topology>& found) mutable {
        if (!found) {
            giveUp(found.error());
            return;
        }
        const bool exists = found->contains(schemasPartition);
        if (const Uuid id = exists ? found->topics.at(schemasPartition.topic).id : Uuid();
            std::exchange(topicId_, id) != id) {
            catalog_ = {};
            next_ = {};
            isWhole_ = false;
        }
        exists ? findEnds(std::move(then)) : read({}, std::move(then));
    });
}

void Registry::findEnds(Task then) {
    const auto find = [this](Timestamp which, Callback<Offset> use) {
        admin_.listOffsets({{schemasPartition, which}},
                           [this, use = std::move(use)](const Result<client::Offsets>& found) mutable {
                               found ? use(found->at(schemasPartition)) : giveUp(found.error());
                           });
    };
    find(client::earliestOffset, [this, find, then = std::move(then)](Offset start) mutable {
        // Each id took a record. If some are gone, so may be ids that records of other topics still carry.
        catalog_.reserveIds(static_cast<int32_t>(std::min<int64_t>(raw(start), INT32_MAX / 2)));
        find(client::latestOffset,
             [this, then = std::move(then)](Offset end) mutable { read(end, std::move(then)); });
    });
}

void Registry::read(Offset end, Task then) {
    if (next_ >= end) {
        reader_.reset();
        isWhole_ = true;
        isInDoubt_ = false;
        then();
        return;
    }
    if (!reader_) {
        reader_.emplace(
            env_, client::ConsumerConfig{.client = config_, .offsetReset = client::OffsetReset::Earliest});
        reader_->assign({schemasPartition});
        reader_->seek(schemasPartition, next_);
        deadline_ = env_.now() + config_.callTimeout;
    }
    for (client::ConsumerRecord& record : reader_->poll()) {
        catalog_.apply({record.key.value_or(""), std::move(record.value)});
    }
    next_ = reader_->positions()[schemasPartition];
    timer_.start(1ms, [this, end, then = std::move(then)]() mutable {
        env_.now() < deadline_ ? read(end, std::move(then))
                               : giveUp({ErrorCode::RequestTimedOut, "Its leader did not answer."});
    });
}

void Registry::respond() {
    Reply reply = answer(catalog_, waiting_.front().first);
    if (reply.entries.empty()) {
        finish(std::move(reply));
    } else if (topicId_ != Uuid()) {
        store(std::move(reply));
    } else {
        // The broker that said it is missing may be behind, so what it holds is read after all.
        admin_.createTopic({schemasPartition.topic, 1, -1, {{"cleanup.policy", "compact"}}},
                           [this](const Result<>& created) {
                               created || created.error().code == ErrorCode::TopicAlreadyExists
                                   ? timer_.start(1ms, [this] { begin(); })
                                   : giveUp(created.error());
                           });
    }
}

void Registry::store(Reply reply) {
    const auto shared = std::make_shared<Reply>(std::move(reply));
    const auto failure = std::make_shared<std::optional<Error>>();
    const auto onSettled = [this, shared, failure](const Result<client::Delivery>& delivery) {
        *failure = delivery ? *failure : delivery.error();
        if (writer_->bufferedBytes() == 0) {
            timer_.start(0s, [this, shared, failure] {
                *failure ? giveUp(**failure) : catchUp([this, shared] { finish(std::move(*shared)); });
            });
        }
    };
    writer_.emplace(env_, client::ProducerConfig{
                              .client = config_, .linger = 0s, .deliveryTimeout = config_.callTimeout});
    for (const Entry& entry : shared->entries) {
        if (const auto taken = writer_->send(
                {.topic = schemasPartition.topic, .partition = 0, .key = entry.key, .value = entry.value},
                onSettled);
            !taken) {
            finish(Reply::failure(42209, "The schema is too large. " + taken.error().message));
            return;
        }
    }
}

void Registry::giveUp(const Error& error) {
    isInDoubt_ = true;
    finish(
        Reply::failure(50001, "The registry cannot use its topic _schemas, perhaps since brokers are down. " +
                                  error.message));
}

void Registry::finish(Reply reply) {
    reader_.reset();
    writer_.reset();
    Callback<Reply> done = std::move(waiting_.front().second);
    waiting_.pop_front();
    waiting_.empty() ? timer_.stop() : timer_.start(0s, [this] { begin(); });
    done(std::move(reply));
}

} // namespace vitrine::registry
