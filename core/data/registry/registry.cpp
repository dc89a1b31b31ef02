#include "core/data/registry/registry.h"

#include "core/events/sink.h"

namespace vitrine::registry {

namespace {

const TopicPartition schemasPartition{std::string(schemasTopic), 0};

Registry::Done asResult(client::Done<> done) {
    return [done = std::move(done)](const std::optional<Refusal>& refusal) mutable {
        done(refusal ? fail(ErrorCode::InvalidRequest, refusal->what()) : Result<>());
    };
}

std::optional<Refusal> refusalIn(const std::expected<Entries, Refusal>& decided) {
    return decided ? std::nullopt : std::optional(decided.error());
}

std::vector<events::SchemaRegistered> versionsAddedBy(const Entries& entries) {
    Catalog alone;
    for (const Entry& entry : entries) {
        alone.apply(entry);
    }
    std::vector<events::SchemaRegistered> added;
    for (const Version* version : alone.all()) {
        if (!version->deleted) {
            added.push_back({version->subject, version->number, version->id});
        }
    }
    return added;
}

} // namespace

Registry::Registry(Env& env, client::ClientConfig config)
    : env_(env), config_(std::move(config)), admin_(env, config_), timer_(env) {}

void Registry::registerSchema(NewSchema schema, client::Done<> done) {
    const auto add = [schema = std::move(schema)](const Catalog& catalog) {
        return registry::registerSchema(catalog, schema).first;
    };
    enqueue({Access::Write, add, asResult(std::move(done))});
}

void Registry::setLevel(std::string subject, std::string levelName, client::Done<> done) {
    const auto set = [subject = std::move(subject), name = std::move(levelName)](const Catalog& catalog) {
        return registry::setLevel(catalog, subject, requireLevel(name));
    };
    enqueue({Access::Write, set, asResult(std::move(done))});
}

void Registry::encode(const std::string& subject, std::optional<Bytes> json,
                      client::Done<std::optional<Bytes>> done) {
    const auto find = [subject](const Catalog& catalog) {
        requireVersions(catalog, subject, false);
        return Entries();
    };
    auto convert = [this, subject, json = std::move(json)](client::Done<std::optional<Bytes>> answer) {
        Result<std::optional<Bytes>> avro;
        try {
            avro = json ? std::optional(catalog_.encode(subject, *json)) : std::nullopt;
        } catch (const AvroError& error) {
            avro = fail(ErrorCode::InvalidRecord, error.what());
        }
        answer(std::move(avro));
    };
    enqueue({Access::Read, find, asResult(client::andThen(std::move(done), std::move(convert)))});
}

void Registry::run(Access access, Decision decision, Done done) {
    if (!isWhole_ || access == Access::Write) {
        enqueue({access, std::move(decision), std::move(done)});
        return;
    }
    if (isInDoubt_ && waiting_.empty()) {
        // An empty write makes it read the topic again, so that later reads see what the failed one did.
        enqueue({Access::Write, [](const Catalog&) { return Entries(); }, [](const auto&) {}});
    }
    env_.post(lifetime_.guard([refusal = refusalIn(decide(decision, catalog_)),
                               done = std::move(done)]() mutable { done(std::move(refusal)); }));
}

void Registry::enqueue(Call call) {
    waiting_.push_back(std::move(call));
    if (waiting_.size() == 1) {
        timer_.start(0s, [this] { begin(); });
    }
}

// A call that needs no write is answered from memory, so that clients go on while brokers are down.
void Registry::begin() {
    const bool trustsMemory = isWhole_ && !(isInDoubt_ && waiting_.front().access == Access::Write);
    if (!trustsMemory || decideFirst()) {
        catchUp([this] { write(); });
    }
}

/// The records that the first call needs stored. If it needs none, this finishes it.
std::optional<Entries> Registry::decideFirst() {
    auto decided = decide(waiting_.front().decision, catalog_);
    if (decided && !decided->empty()) {
        return std::move(*decided);
    }
    finish(refusalIn(decided));
    return std::nullopt;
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

void Registry::write() {
    const std::optional<Entries> entries = decideFirst();
    if (entries && topicId_ != Uuid()) {
        store(*entries);
    } else if (entries) {
        // The broker that called the topic missing may have been behind. So read it before deciding again.
        admin_.createTopic({schemasPartition.topic, 1, -1, {{"cleanup.policy", "compact"}}},
                           [this](const Result<>& created) {
                               created || created.error().code == ErrorCode::TopicAlreadyExists
                                   ? timer_.start(1ms, [this] { begin(); })
                                   : giveUp(created.error());
                           });
    }
}

void Registry::store(const Entries& entries) {
    const auto failure = std::make_shared<std::optional<Error>>();

    const auto onSettled = [this, failure,
                            added = versionsAddedBy(entries)](const Result<client::Delivery>& delivery) {
        *failure = delivery ? *failure : delivery.error();
        if (writer_->bufferedBytes() == 0) {
            timer_.start(0s, [this, failure, added] {
                if (*failure) {
                    giveUp(**failure);
                    return;
                }
                for (const events::SchemaRegistered& each : added) {
                    env_.events().record(each, causes::Requested{});
                }
                catchUp([this] { finish(); });
            });
        }
    };
    writer_.emplace(env_, client::ProducerConfig{
                              .client = config_, .linger = 0s, .deliveryTimeout = config_.callTimeout});
    for (const Entry& entry : entries) {
        if (const auto taken = writer_->send(
                {.topic = schemasPartition.topic, .partition = 0, .key = entry.key, .value = entry.value},
                onSettled);
            !taken) {
            finish(Refusal(42209, "The schema is too large. " + taken.error().message));
            return;
        }
    }
}

void Registry::giveUp(const Error& error) {
    isInDoubt_ = true;
    finish(Refusal(50001, "The registry cannot use its topic _schemas, perhaps since brokers are down. " +
                              error.message));
}

void Registry::finish(std::optional<Refusal> refusal) {
    reader_.reset();
    writer_.reset();
    Done done = std::move(waiting_.front().done);
    waiting_.pop_front();
    waiting_.empty() ? timer_.stop() : timer_.start(0s, [this] { begin(); });
    done(std::move(refusal));
}

} // namespace vitrine::registry
