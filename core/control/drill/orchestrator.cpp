#include "core/control/drill/orchestrator.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;

namespace {

constexpr Duration restartPause = 100ms;
/// A successor counts as blocked when two checks in a row say so.
constexpr Duration blockCheckInterval = 500ms;

} // namespace

void Orchestrator::tend(const std::shared_ptr<const cluster::ClusterView>& view) {
    view_ = view;
    const Duration elapsed = stage_.elapsed();
    // Every view is a little late, so the least late one tells the time best.
    clockOffset_ = std::max(clockOffset_, view->time - toMilliseconds(elapsed));
    for (const int instance : {first, second}) {
        const auto status = isRunning(instance) ? stage_.instances().status(instance) : std::nullopt;
        if (!status) {
            continue;
        }
        running_.erase(instance);
        if (instance == first && !isEnding_) {
            ++exits_;
            lastStatus_ = *status;
            lastOutput_ = stage_.instances().output(first);
            restartAt_ = elapsed + restartPause;
        }
    }
    if (restarts_ && restartAt_ && elapsed >= *restartAt_) {
        restart();
    }
    if (elapsed >= nextBlockCheck_ && !orphans().empty()) {
        nextBlockCheck_ = elapsed + blockCheckInterval;
        if (std::exchange(wasBlocked_, isSuccessorBlocked()) && wasBlocked_) {
            abortOrphans();
        }
    }
}

void Orchestrator::start(int instance) {
    if (const auto started = stage_.instances().start(instance); !started) {
        throw Problem(phrase("Events", "%1").with(started.error().message));
    }
    running_.insert(instance);
}

void Orchestrator::terminate() {
    restarts_ = false;
    isEnding_ = true;
    for (const int instance : running_) {
        stage_.instances().signal(instance, Instances::Signal::Terminate);
    }
}

void Orchestrator::kill() {
    restarts_ = false;
    for (const int instance : std::exchange(running_, {})) {
        stage_.instances().kill(instance);
    }
}

void Orchestrator::restart() {
    kill();
    expel();
    restarts_ = true;
    isEnding_ = false;
    restartAt_.reset();
    start(first);
}

void Orchestrator::expel() {
    // A transaction may have begun in the same millisecond.
    expelledAt_ = now() + 1;
    wasBlocked_ = false;
    const auto view = stage_.view();
    expulsions_ += membersIn(*view).empty() ? 0 : 1;
    for (const cluster::GroupView& group : view->groups) {
        // If this fails, the successor waits as it would in Kafka, until the drill restarts it again.
        std::ignore = stage_.perform(cluster::actions::ExpireSessions{group.id});
    }
}

std::vector<TransactionReport> Orchestrator::orphans() const {
    std::vector<TransactionReport> found;
    std::ranges::copy_if(view_->transactions, std::back_inserter(found), [&](const TransactionReport& open) {
        return open.startedAt <= expelledAt_ && !aborted_.contains({open.producer, open.startedAt});
    });
    return found;
}

void Orchestrator::abortOrphans() {
    for (const TransactionReport& orphan : orphans()) {
        aborted_.insert({orphan.producer, orphan.startedAt});
        if (stage_.perform(cluster::actions::ExpireTransaction{orphan.transactionalId, orphan.producer,
                                                               orphan.startedAt})) {
            ++aborts_;
            transactionTimeoutMs_ = orphan.timeoutMs;
        }
    }
}

bool Orchestrator::isSuccessorBlocked() const {
    const auto answer = stage_.ask({doctor::Diagnose{}});
    if (!answer) {
        return false;
    }
    const auto open = orphans();
    const auto isHeldBack = [&](const std::string& name) {
        const cluster::TopicView* topic = view_->topic(name);
        return topic != nullptr && std::ranges::any_of(topic->partitions, [&](const auto& partition) {
                   return std::ranges::count(open, partition.blockedBy, &TransactionReport::producer) > 0;
               });
    };
    return std::ranges::any_of(answer->applications.clients, [&](const cluster::Client& client) {
        const auto isolation = client.settings.find("isolation.level");
        const bool readsCommitted =
            isolation != client.settings.end() && isolation->second == "read_committed";
        return client.firstSeen > expelledAt_ &&
               (client.errors.contains(ErrorCode::UnstableOffsetCommit) ||
                (readsCommitted && std::ranges::any_of(client.readsFrom, isHeldBack)));
    });
}

std::string Orchestrator::output() const {
    const std::string latest = stage_.instances().output(first);
    return restartAt_ || latest.size() < lastOutput_.size() ? lastOutput_ : latest;
}

} // namespace vitrine::drill
