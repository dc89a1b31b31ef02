#include "core/control/actions/operator.h"

#include "core/base/check.h"
#include "core/control/actions/aging.h"
#include "core/control/actions/coordinators.h"
#include "core/control/actions/rewind.h"
#include "core/control/actions/throttled_moves.h"
#include "core/control/workload/shop.h"
#include "core/control/workload/shop_setup.h"
#include "core/control/workload/workload.h"
#include "core/kafka/client/producer.h"

#include "core/data/registry/registry.h"
#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

using client::andThen;
using client::Done;

/// A name travels in a field of 16 bits, and Kafka's own limit for topics is far lower.
constexpr size_t maxNameBytes = INT16_MAX;

client::ClientConfig operatorConfig(const std::vector<Endpoint>& bootstrap) {
    return {.bootstrap = bootstrap,
            .clientId = std::string(operatorClientId),
            .requestTimeout = answerTimeout,
            .callTimeout = Operator::patience,
            .allowAutoCreateTopics = false};
}

Error withAdvice(Error error) {
    if (error.code == ErrorCode::GroupIdNotFound) {
        error.message +=
            " Check its spelling: a group exists once a consumer has joined it or committed to it.";
    } else if (client::isRetriable(error.code)) {
        error.message +=
            " The cluster may lack the nodes for this. Start or thaw those that are down, and try again.";
    }
    return error;
}

Result<> checkName(std::string_view kind, const std::string& name) {
    if (name.empty() || name.size() > maxNameBytes) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("The {}'s name is {}.", kind, name.empty() ? "missing" : "too long"));
    }
    return {};
}

Result<> checkNames(const ClientAction& action) {
    using namespace actions;
    return std::visit(
        Overloaded{
            [](const OneOf<CreateTopic, DeleteTopic, GrowTopic, EmptyTopic> auto& each) {
                return checkName("topic", each.name);
            },
            [](const SendRecord& send) { return checkName("topic", send.topic); },
            [](const SendRecords& send) {
                return checkName("topic", send.records.empty() ? "" : send.records.front().topic);
            },
            [](const Rewind& rewind) {
                const auto group = checkName("group", rewind.group);
                const bool needsTopic = rewind.topic || !rewind.partitions.empty();
                return group && needsTopic ? checkName("topic", rewind.topic.value_or("")) : group;
            },
            [](const ExpireSessions& expire) { return checkName("group", expire.group); },
            [](const ExpireTransaction& expire) { return checkName("transaction", expire.transactionalId); },
            [](const OneOf<RegisterSchema, SetCompatibility> auto& each) {
                return checkName("subject", each.subject);
            },
            [](const Configure& configure) {
                const auto* group = std::get_if<GroupId>(&configure.subject);
                return group != nullptr ? checkName("group", group->id) : Result<>();
            },
            [](const Reassign& reassign) {
                return reassign.throttle.value_or(1) < 1
                           ? fail(ErrorCode::InvalidRequest, "A throttle must be at least 1 byte a second.")
                           : checkName("topic", reassign.partition.topic);
            },
            [](const OneOf<StartDemo, RemoveDemo, AddApp, ControlApp, Age> auto&) { return Result<>(); }},
        action);
}

/// A callback to be called `count` times. It then calls `done`, with the first failure if there was one.
class AllDone {
public:
    AllDone(size_t count, Done<Outcome> done) : state_(std::make_shared<State>(count, std::move(done))) {}

    template <typename T>
    void operator()(const Result<T>& result) const {
        if (!result && state_->result) {
            state_->result = std::unexpected(result.error());
        }
        if (--state_->left == 0) {
            state_->done(state_->result);
        }
    }

private:
    struct State {
        size_t left;
        Done<Outcome> done;
        Result<Outcome> result = Outcome{};
    };
    std::shared_ptr<State> state_;
};

} // namespace

Done<> withoutOutcome(Done<Outcome> done) {
    return andThen(std::move(done), [](Done<Outcome> answer) { answer(Outcome{}); });
}

class Operator::Impl {
public:
    Impl(Env& env, Options options)
        : env_(env), options_(std::move(options)), config_(operatorConfig(options_.bootstrap)),
          admin_(env, config_), coordinators_(env, admin_, config_, options_.sendCommand),
          registry_(env, config_),
          workload_(env, options_.bootstrap,
                    {[this](workload::Report report) {
                         options_.onUpdate(updates::WorkloadChanged{std::move(report)});
                     },
                     options_.onAssignment}) {}

    bool isDemoRunning() const { return shop_.has_value(); }
    void recover() { workload_.recover(); }
    registry::Registry& registry() { return registry_; }

    void perform(ClientAction action, Done<Outcome> done) {
        Done<Outcome> finish = [done = std::move(done)](Result<Outcome> result) mutable {
            done(result ? std::move(result) : std::unexpected(withAdvice(std::move(result.error()))));
        };
        later([this, action = std::move(action), finish = std::move(finish)]() mutable {
            if (const auto named = checkNames(action); !named) {
                finish(std::unexpected(named.error()));
            } else {
                std::visit([&](const auto& each) { run(each, std::move(finish)); }, action);
            }
        });
    }

private:
    void later(Task task) { env_.post(lifetime_.guard(std::move(task))); }

    void run(const actions::CreateTopic& create, Done<Outcome> done) {
        admin_.createTopic({create.name, create.partitions, create.replicationFactor, create.configs},
                           withoutOutcome(std::move(done)));
    }

    void run(const actions::DeleteTopic& remove, Done<Outcome> done) {
        whenExists(remove.name, {}, std::move(done),
                   [this, remove](int32_t /*partitions*/, Done<Outcome> deleted) {
                       admin_.deleteTopic(remove.name, withoutOutcome(std::move(deleted)));
                   });
    }

    void run(const actions::SendRecord& send, Done<Outcome> done) {
        const auto needed = send.partition ? std::vector{*send.partition} : std::vector<int32_t>();
        whenExists(send.topic, needed, std::move(done),
                   [this, send](int32_t /*partitions*/, Done<Outcome> sent) {
                       send.subject.empty() ? produce(send, std::move(sent))
                                            : encodeAndProduce(send, std::move(sent));
                   });
    }

    void encodeAndProduce(const actions::SendRecord& send, Done<Outcome> done) {
        registry_.encode(send.subject, send.value,
                         andThen(std::move(done), [this, encoded = send](std::optional<Bytes> avro,
                                                                         Done<Outcome> written) mutable {
                             encoded.value = std::move(avro);
                             produce(encoded, std::move(written));
                         }));
    }

    void run(const actions::SendRecords& send, Done<Outcome> done) {
        auto sendAll = [this, records = send.records](int32_t /*partitions*/, Done<Outcome> sent) {
            const AllDone each(records.size(), std::move(sent));
            // The registry answers in turn, so the records keep their order either way.
            for (const actions::SendRecord& record : records) {
                records.front().subject.empty() ? produce(record, each) : encodeAndProduce(record, each);
            }
        };
        whenExists(send.records.front().topic, {}, std::move(done), std::move(sendAll));
    }

    void run(const actions::RegisterSchema& add, Done<Outcome> done) {
        std::vector<registry::Reference> references;
        for (const std::string& subject : add.references) {
            references.push_back({subject, subject, -1});
        }
        registry_.registerSchema({add.subject, add.schema, references}, withoutOutcome(std::move(done)));
    }

    void run(const actions::SetCompatibility& set, Done<Outcome> done) {
        registry_.setLevel(set.subject, set.level, withoutOutcome(std::move(done)));
    }

    void run(const actions::Age& age, Done<Outcome> done) {
        VITRINE_CHECK(options_.machine != nullptr);
        if (!aging_) {
            aging_.emplace(env_, *options_.machine, config_);
        }
        aging_->perform(age, std::move(done));
    }

    void run(const actions::GrowTopic& grow, Done<Outcome> done) {
        admin_.growTopic(grow.name, grow.partitions, withoutOutcome(std::move(done)));
    }

    void run(const actions::EmptyTopic& empty, Done<Outcome> done) {
        whenExists(empty.name, {}, std::move(done), [this, empty](int32_t partitions, Done<Outcome> emptied) {
            const AllDone each(static_cast<size_t>(partitions), std::move(emptied));
            for (int32_t index = 0; index < partitions; ++index) {
                admin_.deleteAllRecords({empty.name, index}, each);
            }
        });
    }

    void run(const actions::Configure& configure, Done<Outcome> done) {
        using enum client::ConfigOwner;
        const auto [owner, name] = std::visit(
            Overloaded{[](const std::string& topic) { return std::pair(Topic, topic); },
                       [](NodeId broker) { return std::pair(Broker, std::to_string(raw(broker))); },
                       [](const actions::GroupId& group) { return std::pair(Group, group.id); }},
            configure.subject);
        admin_.alterConfigs(owner, name, configure.changes, withoutOutcome(std::move(done)));
    }

    void run(const actions::Reassign& reassign, Done<Outcome> done) {
        if (reassign.throttle) {
            throttledMoves_.start(reassign, withoutOutcome(std::move(done)));
        } else {
            admin_.reassign(reassign.partition, reassign.replicas, withoutOutcome(std::move(done)));
        }
    }

    /// Goes on with the topic's number of partitions, if it exists and has the `needed` ones.
    void whenExists(const std::string& topic, const std::vector<int32_t>& needed, Done<Outcome> done,
                    Callback<int32_t, Done<Outcome>> next) {
        auto check = [topic, needed, next = std::move(next)](const client::Topology& topology,
                                                             Done<Outcome> answer) mutable {
            const Result<> exists = checkExists(topology, topic, needed);
            exists ? next(topology.partitionCount(topic), std::move(answer))
                   : answer(std::unexpected(exists.error()));
        };
        admin_.describeTopics({topic}, andThen(std::move(done), std::move(check)));
    }

    // Records that are under way together share a producer, and so keep their order.
    void produce(const actions::SendRecord& send, Done<Outcome> done) {
        if (!producer_) {
            producer_.emplace(
                env_, client::ProducerConfig{.client = config_, .linger = 0s, .deliveryTimeout = patience});
        }
        const auto finish = [this, done = std::make_shared<Done<Outcome>>(std::move(done))](
                                const Result<client::Delivery>& delivery) {
            later([this] {
                if (producer_ && producer_->bufferedBytes() == 0) {
                    producer_.reset();
                }
            });
            (*done)(delivery ? Result<Outcome>(
                                   Outcome{.written = std::pair(delivery->partition, delivery->offset)})
                             : std::unexpected(delivery.error()));
        };
        client::ProducerRecord record{.topic = send.topic,
                                      .partition = send.partition,
                                      .key = send.key,
                                      .value = send.value,
                                      .timestamp = send.timestamp};
        for (const auto& [key, value] : send.headers) {
            record.headers.push_back({key, value});
        }
        const auto accepted = producer_->send(std::move(record), finish);
        if (!accepted) {
            finish(std::unexpected(accepted.error()));
        }
    }

    // The plan is made once, so that sending it again after a failover never shifts twice.
    void run(const actions::Rewind& rewind, Done<Outcome> done) {
        planRewind(
            admin_, rewind, env_.wallClock(),
            andThen(std::move(done), [this, rewind](std::vector<OffsetMove> moves, Done<Outcome> moved) {
                node::RewindGroup command{.group = rewind.group};
                for (const OffsetMove& move : moves) {
                    command.offsets[move.partition] = move.to;
                }
                Done<> finish = andThen(std::move(moved), [moves = std::move(moves)](Done<Outcome> answer) {
                    answer(Outcome{.moves = moves});
                });
                rewind.dryRun ? finish({}) : coordinators_.tell(command, std::move(finish));
            }));
    }

    void run(const actions::ExpireSessions& expire, Done<Outcome> done) {
        coordinators_.tell(node::ExpireSessions{expire.group, expire.member},
                           withoutOutcome(std::move(done)));
    }

    void run(const actions::ExpireTransaction& expire, Done<Outcome> done) {
        coordinators_.tell(node::ExpireTransaction{expire.transactionalId, expire.producer, expire.startedAt},
                           withoutOutcome(std::move(done)));
    }

    void run(const actions::AddApp& add, Done<Outcome> done) {
        workload_.add(add.app, withoutOutcome(std::move(done)));
    }

    void run(const actions::ControlApp& control, Done<Outcome> done) {
        workload_.control(control.app, control.verb, Milliseconds(control.ms),
                          withoutOutcome(std::move(done)));
    }

    void run(const actions::StartDemo& /*start*/, Done<Outcome> done) {
        queueDemoChange(true, withoutOutcome(std::move(done)));
    }
    void run(const actions::RemoveDemo& /*remove*/, Done<Outcome> done) {
        queueDemoChange(false, withoutOutcome(std::move(done)));
    }

    // One at a time, or a removal could delete the topics under a start.
    void queueDemoChange(bool start, Done<> done) {
        demoChanges_.emplace_back(start, std::move(done));
        if (demoChanges_.size() == 1) {
            changeDemo();
        }
    }

    void changeDemo() {
        const bool start = demoChanges_.front().first;
        Done<> finish = [this, start](const Result<>& result) {
            if (start && result && !shop_) {
                shop_.emplace(env_, options_.bootstrap);
                options_.onUpdate(updates::DemoChanged{true});
            }
            Done<> done = std::move(demoChanges_.front().second);
            demoChanges_.pop_front();
            if (!demoChanges_.empty()) {
                changeDemo();
            }
            done(result);
        };
        if (start) {
            workload::createShopTopics(admin_, std::move(finish));
            return;
        }
        if (shop_) {
            shop_.reset();
            options_.onUpdate(updates::DemoChanged{false});
        }
        workload::deleteShop(admin_, std::move(finish));
    }

    Env& env_;
    Options options_;
    client::ClientConfig config_;
    client::Admin admin_;
    Coordinators coordinators_;
    registry::Registry registry_;
    workload::Workload workload_;
    ThrottledMoves throttledMoves_{env_, admin_};
    std::optional<client::Producer> producer_;
    std::optional<workload::Shop> shop_;
    std::optional<Aging> aging_;
    std::deque<std::pair<bool, Done<>>> demoChanges_;
    Lifetime lifetime_;
};

Operator::Operator(Env& env, Options options) : impl_(std::make_unique<Impl>(env, std::move(options))) {}

Operator::~Operator() = default;

void Operator::perform(ClientAction action, Callback<Result<Outcome>> done) {
    impl_->perform(std::move(action), std::move(done));
}

void Operator::askRegistry(registry::Request request, Callback<registry::Reply> done) {
    registry::serve(impl_->registry(), std::move(request), std::move(done));
}

void Operator::recover() {
    impl_->recover();
}

bool Operator::isDemoRunning() const {
    return impl_->isDemoRunning();
}

} // namespace vitrine::cluster
