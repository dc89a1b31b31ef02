#include "core/kafka/node/node.h"

#include "core/kafka/broker/broker.h"
#include "core/kafka/broker/describe_configs.h"
#include "core/kafka/controller/controller.h"
#include "core/kafka/injection/injector.h"
#include "core/kafka/node/metadata_loader.h"
#include "core/kafka/node/reporter.h"
#include "core/kafka/rpc/no_security.h"
#include "core/kafka/rpc/server.h"

#include <fmt/format.h>

namespace vitrine::node {
namespace {

raft::Options quorumOptions(const NodeSpec& spec, const metadata::Config& config) {
    const auto timeout = [&](metadata::BrokerKey name) {
        return std::max<Duration>(config[name].duration(), 10ms);
    };
    return {.self = spec.id,
            .clusterId = spec.clusterId,
            .voters = spec.voters,
            .timing = spec.timing,
            .electionTimeout = timeout("controller.quorum.election.timeout.ms"),
            .fetchTimeout = timeout(raft::fetchTimeoutSetting),
            .requestTimeout = timeout("controller.quorum.request.timeout.ms"),
            .segmentBytes = config["metadata.log.segment.bytes"].number(),
            .retentionBytes = config["metadata.max.retention.bytes"].number()};
}

std::string textOf(const metadata::Endpoints& listeners) {
    std::string text;
    for (const auto& [name, endpoint] : listeners) {
        text += fmt::format("{}{}://{}", text.empty() ? "" : ",", name, endpoint.toString());
    }
    return text;
}

/// What DescribeConfigs shows: the cluster's settings, and those that say who and where this node is.
Settings settingsOf(const NodeSpec& spec) {
    Settings settings = spec.settings;
    const bool isVoter = spec.voters.contains(spec.id);
    settings["node.id"] = settings["broker.id"] = fmt::to_string(raw(spec.id));
    settings["process.roles"] = spec.broker() ? (isVoter ? "broker,controller" : "broker") : "controller";
    if (spec.broker()) {
        settings["listeners"] = textOf(spec.listeners.bound);
        settings["advertised.listeners"] = textOf(spec.listeners.advertised);
    }
    return settings;
}

class WiredNode final : public Node {
public:
    WiredNode(Env& env, const NodeSpec& spec)
        : env_(env), config_(settingsOf(spec), spec.timing),
          raft_(env, quorumOptions(spec, config_), [this] { onQuorumChanged(); }),
          loader_(env, raft_.log(), config_),
          reporter_(env, config_, loader_.image(), [this](NodeReport& report) { fill(report); }),
          injector_(env, spec.id, loader_.image()),
          server_(env, router_,
                  {.onClientsChanged = [this] { reporter_.noteChange(); }, .capturesClients = false}) {}

    Result<> start(Env& env, const NodeSpec& spec) {
        // The broker takes its ports only when it can serve, but a clash should show now.
        for (const auto& [name, endpoint] : spec.listeners.bound) {
            if (const auto free = env.network().listen(endpoint, [](auto) {}); !free) {
                return std::unexpected(free.error());
            }
        }
        if (raft_.options().isVoter()) {
            if (const auto listening = server_.listen(raft::listenerName, spec.voters.at(spec.id));
                !listening) {
                return listening;
            }
            controller_.emplace(env, raft_, loader_.image(), config_, spec.clusterId);
            controller_->serve(router_);
            raft_.serve(router_);
            broker::serveDescribeConfigs(router_, spec.id, config_, loader_.image());
            rpc::serveWithoutSecurity(router_);
            server_.startServing();
        }
        if (spec.broker()) {
            broker_.emplace(env, raft_, config_, loader_.image(), spec.listeners, injector_,
                            [this] { reporter_.noteChange(); });
        }
        raft_.start();
        return {};
    }

    void perform(const Command& command, Callback<Result<>> done) override {
        // In a turn of its own, since the caller may destroy the node when it hears.
        Callback<Result<>> answer = [this, done = std::move(done)](Result<> result) mutable {
            env_.post(lifetime_.guard(std::bind_front(std::move(done), std::move(result))));
        };
        std::visit([&](const auto& held) { handle(held, std::move(answer)); }, command);
    }

    std::optional<NodeReport> takeUnreported() override { return reporter_.takeUnreported(); }

private:
    void onQuorumChanged() {
        const metadata::Delta delta = loader_.catchUp();
        if (delta.brokerConfigs) {
            const metadata::Image& image = loader_.image();
            config_.setDynamic(image.brokerConfigs(fmt::to_string(raw(raft_.options().self))),
                               image.brokerConfigs(""));
        }
        reporter_.noteMetadata(delta);
        if (controller_) {
            router_.setFeatures(loader_.image().features(), loader_.image().endOffset - 1);
            controller_->onMetadata(delta);
        }
        if (broker_) {
            broker_->onMetadata(delta);
        }
        if (const QuorumReport quorum = raft_.report(); std::exchange(quorum_, quorum) != quorum) {
            reporter_.noteChange();
        }
    }

    void fill(NodeReport& report) {
        report.quorum = raft_.report();
        report.ageSurvey = std::exchange(ageSurvey_, std::nullopt);
        report.connections = static_cast<int32_t>(server_.connectionCount());
        if (broker_) {
            broker_->report(report);
        }
    }

    void handle(const SetTiming& command, Callback<Result<>> done) {
        config_.setTiming(command.timing);
        raft_.setTiming(command.timing);
        if (controller_) {
            controller_->onTimingChanged();
        }
        if (broker_) {
            broker_->onTimingChanged();
        }
        done({});
    }

    void handle(const RewindGroup& command, Callback<Result<>> done) {
        if (mayCoordinate(done)) {
            broker_->rewind(command.group, command.offsets, std::move(done));
        }
    }

    void handle(const ExpireSessions& command, Callback<Result<>> done) {
        if (mayCoordinate(done)) {
            broker_->expireSessions(command.group, command.member, std::move(done));
        }
    }

    void handle(const ExpireTransaction& command, Callback<Result<>> done) {
        if (mayCoordinate(done)) {
            broker_->expireTransaction(command.transactionalId, command.producer, command.startedAt,
                                       std::move(done));
        }
    }

    /// If not, it has answered.
    bool mayCoordinate(Callback<Result<>>& done) const {
        if (broker_ && broker_->isServing()) {
            return true;
        }
        done(fail(ErrorCode::NotCoordinator, broker_
                                                 ? "The broker is starting or stopping."
                                                 : "A controller coordinates no groups or transactions."));
        return false;
    }

    void handle(const SurveyAge& command, Callback<Result<>> done) {
        ageSurvey_ = broker_ ? broker_->surveyAge(command.ms, command.step) : std::nullopt;
        if (ageSurvey_) {
            reporter_.sendNow();
            done({});
        } else {
            done(fail(ErrorCode::BrokerNotAvailable, "The broker is starting or stopping."));
        }
    }

    void handle(const StoreAge& command, Callback<Result<>> done) {
        if (controller_) {
            controller_->storeAge(command.id, command.ms, command.survey, std::move(done));
        } else {
            done(fail(ErrorCode::NotController, "This node is no controller."));
        }
    }

    void handle(const SetRequestFaults& command, Callback<Result<>> done) {
        injector_.setFaults(command.faults);
        done({});
    }

    void handle(const DecideFault& command, Callback<Result<>> done) {
        injector_.decide(command.ticket, command.fires);
        done({});
    }

    void handle(const ShutDown& command, Callback<Result<>> done) {
        stopping_.push_back(std::move(done));
        if (stopping_.size() > 1) {
            return;
        }
        Task leaveQuorum = [this] {
            raft_.stop([this] {
                reporter_.sendNow();
                for (auto& waiting : stopping_) {
                    waiting({});
                }
            });
        };
        broker_ ? broker_->stop(command.handOver, std::move(leaveQuorum)) : leaveQuorum();
    }

    Env& env_;
    metadata::Config config_;
    raft::RaftNode raft_;
    MetadataLoader loader_;
    Reporter reporter_;
    injection::Injector injector_;
    std::optional<controller::Controller> controller_;
    std::optional<broker::Broker> broker_;
    /// The controllers' listener.
    rpc::Router router_;
    rpc::Server server_;
    std::optional<QuorumReport> quorum_;
    std::optional<AgeSurvey> ageSurvey_;
    std::vector<Callback<Result<>>> stopping_;
    Lifetime lifetime_;
};

} // namespace

Result<std::unique_ptr<Node>> Node::start(Env& env, const NodeSpec& spec) {
    if (const auto valid = metadata::validateChangedSettings(spec.settings, spec.settings); !valid) {
        return std::unexpected(valid.error());
    }
    auto node = std::make_unique<WiredNode>(env, spec);
    if (const auto started = node->start(env, spec); !started) {
        return std::unexpected(started.error());
    }
    return node;
}

} // namespace vitrine::node
