#include "core/kafka/share/group.h"

#include "core/kafka/replica/replica_manager.h"

namespace vitrine::share {

using namespace protocol;

Group::Group(Leader leader, std::string id, std::function<void()> onVacant)
    : leader_(leader), id_(std::move(id)), onVacant_(std::move(onVacant)),
      settings_(settingsOf(id_, leader.services.config, leader.services.image)) {}

bool Group::isVacant() const {
    return sessions_.empty() && partitions_.empty() && removed_.empty() && waiting_.empty();
}

// Sessions.

std::shared_ptr<Session> Group::session(const std::string& member) const {
    const auto found = sessions_.find(member);
    return found != sessions_.end() ? found->second : nullptr;
}

std::shared_ptr<Session> Group::openSession(Holder holder) {
    connections_.insert(holder.connection);
    isAbandoned_ = false;
    std::shared_ptr<Session>& session = sessions_[holder.member];
    if (session) {
        session->epoch = closeShareSession;
        wakeSoon();
    }
    session = std::make_shared<Session>();
    session->holder = std::make_shared<const Holder>(std::move(holder));
    return session;
}

void Group::closeSession(Session& session) {
    session.epoch = closeShareSession;
    for (const auto& [key, entry] : session.partitions) {
        if (SharePartition* partition = find(key)) {
            partition->releaseAll(*session.holder);
        }
    }
    const std::shared_ptr<const Holder> holder = session.holder;
    sessions_.erase(holder->member);
    wakeSoon();
}

// So the records of a member that has crashed need not wait for their locks to run out.
void Group::onConnectionClosed(uint64_t connection) {
    if (connections_.erase(connection) == 0) {
        return;
    }
    for (auto entry = sessions_.begin(); entry != sessions_.end();) {
        if (Session& session = *entry++->second; session.holder->connection == connection) {
            closeSession(session);
        }
    }
    isAbandoned_ = sessions_.empty();
    wakeSoon();
}

// Share-partitions.

SharePartition* Group::find(TopicIdPartition key) const {
    const auto found = partitions_.find(key);
    return found != partitions_.end() && !found->second->closure() ? found->second.get() : nullptr;
}

std::expected<SharePartition*, ErrorCode> Group::findOrLoad(TopicIdPartition key,
                                                            const Session::Entry& entry) {
    if (const auto found = partitions_.find(key); found != partitions_.end()) {
        return found->second.get();
    }
    const metadata::Topic* topic = leader_.services.image.topic(key.first);
    if (topic == nullptr) {
        return std::unexpected(entry.wasKnown ? ErrorCode::UnknownTopicOrPartition
                                              : ErrorCode::UnknownTopicId);
    }
    const auto replica = leader_.services.replicas.findLeader({topic->name, key.second});
    if (!replica) {
        return std::unexpected(replica.error());
    }
    const auto partition =
        std::make_shared<SharePartition>(leader_, id_, settings_, *replica, [this] { wakeSoon(); });
    partitions_.emplace(key, partition);
    partition->load();
    return partition.get();
}

void Group::dropClosed() {
    std::erase_if(partitions_, [&](const auto& entry) {
        SharePartition& partition = *entry.second;
        if (isAbandoned_ && partition.isIdle()) {
            partition.close(ErrorCode::NotLeaderOrFollower);
        }
        if (!partition.closure()) {
            return false;
        }
        if (auto report = partition.takeReport()) {
            removed_[entry.first] = std::move(*report);
        }
        if (!partition.isLoaded()) {
            for (Fetch& fetch : waiting_) {
                fetch.failures[entry.first] = *partition.closure();
            }
        }
        return true;
    });
}

void Group::onSettingsChanged() {
    settings_ = settingsOf(id_, leader_.services.config, leader_.services.image);
    for (const auto& [key, partition] : partitions_) {
        partition->setSettings(settings_);
    }
}

void Group::report(std::vector<SharePartitionReport>& reports) {
    for (auto& [key, report] : std::exchange(removed_, {})) {
        reports.push_back(std::move(report));
    }
    for (const auto& [key, partition] : partitions_) {
        if (auto report = partition->takeReport()) {
            reports.push_back(std::move(*report));
        }
    }
    if (isVacant()) {
        onVacant_();
    }
}

// Fetches.

void Group::fetch(std::shared_ptr<Session> session, FetchLimits limits,
                  Callback<std::optional<FetchAnswers>> done) {
    // One that came on another connection has been overtaken.
    if (std::ranges::count(waiting_, session, &Fetch::session) > 0) {
        wakeSoon();
    }
    const auto fetch = waiting_.emplace(waiting_.end(), leader_.services.env);
    fetch->epoch = session->epoch;
    fetch->session = std::move(session);
    fetch->limits = std::move(limits);
    fetch->done = std::move(done);
    if (tryToAnswer(*fetch, fetch->limits.maxWait <= 0ms)) {
        waiting_.erase(fetch);
        return;
    }
    fetch->deadline.start(fetch->limits.maxWait, [this, fetch] {
        tryToAnswer(*fetch, true);
        waiting_.erase(fetch);
    });
}

void Group::wakeSoon() {
    if (!wake_.isActive()) {
        wake_.start(0ms, [this] { wake(); });
    }
}

void Group::wake() {
    dropClosed();
    waiting_.remove_if([this](Fetch& fetch) { return tryToAnswer(fetch, false); });
    if (isVacant()) {
        onVacant_();
    }
}

bool Group::tryToAnswer(Fetch& fetch, bool isTimeUp) {
    const auto answer = [&](std::optional<FetchAnswers> answers) {
        leader_.services.env.post([done = std::move(fetch.done), answers = std::move(answers)]() mutable {
            done(std::move(answers));
        });
        return true;
    };
    Session& session = *fetch.session;
    if (session.epoch != fetch.epoch) {
        return answer(std::nullopt);
    }
    FetchAnswers answers;
    std::vector<std::pair<TopicIdPartition, SharePartition*>> open;
    size_t refused = 0;
    size_t available = 0;
    for (const auto& [key, entry] : session.partitions) {
        if (const auto failure = fetch.failures.find(key); failure != fetch.failures.end()) {
            answers[key].errorCode = failure->second;
        } else if (const auto partition = findOrLoad(key, entry); !partition) {
            answers[key].errorCode = partition.error();
            ++refused;
        } else if ((*partition)->canAcquire()) {
            open.emplace_back(key, *partition);
            available += (*partition)->bytesAvailable(fetch.limits.minBytes);
        }
    }
    const bool isDue =
        isTimeUp || refused == session.partitions.size() || (fetch.limits.minBytes == 0 && !open.empty());
    if (!isDue && (open.empty() || available < fetch.limits.minBytes)) {
        return false;
    }
    // Each fetch starts at another partition, so that none starves.
    if (!open.empty()) {
        std::ranges::rotate(open, open.begin() + (fetch.epoch - 1) % std::ssize(open));
    }
    if (!acquire(fetch, open, answers) && !isDue) {
        return false;
    }
    std::erase_if(answers, [&](const auto& entry) {
        const bool hasFailed = entry.second.errorCode != ErrorCode::None;
        const bool isNews = std::exchange(session.partitions.at(entry.first).isNews, hasFailed);
        return !isNews && !hasFailed && entry.second.acquiredRecords.empty();
    });
    return answer(std::move(answers));
}

/// Returns whether it has anything to tell.
bool Group::acquire(const Fetch& fetch, std::span<const std::pair<TopicIdPartition, SharePartition*>> open,
                    FetchAnswers& answers) {
    Demand demand = fetch.limits.demand;
    bool hasRecords = false;
    bool hasError = false;
    for (const auto& [key, partition] : open) {
        auto& answer = answers[key];
        if (demand.maxRecords <= 0) {
            continue;
        }
        // The first batch may exceed the limit, or a large one would stop the group for good (KIP-74).
        const Result<Acquired> acquired =
            partition->acquire(demand, fetch.limits.maxBytes / open.size(), !hasRecords);
        if (!acquired) {
            answer.errorCode = acquired.error().code;
            hasError = true;
            continue;
        }
        answer.records.range = acquired->records;
        for (const Lock& lock : acquired->locks) {
            answer.acquiredRecords.push_back({lock.from, lock.to - 1, lock.deliveryCount});
            demand.maxRecords -= lock.to - lock.from;
            hasRecords = true;
        }
    }
    return hasRecords || hasError;
}

} // namespace vitrine::share
