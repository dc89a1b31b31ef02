#pragma once

#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/share/share_partition.h"

#include <list>

namespace vitrine::share {

using replica::TopicIdPartition;

/// The partitions that one member fetches from this broker, so that it need not name them each time.
struct Session {
    struct Entry {
        /// Its topic existed when it was added.
        bool wasKnown = false;
        /// The next response names it even without records.
        bool isNews = true;
    };

    std::shared_ptr<const Holder> holder;
    /// What the next request must have, or `closeShareSession` once it has ended.
    int32_t epoch = 1;
    std::map<TopicIdPartition, Entry> partitions;
};

struct FetchLimits {
    Demand demand;
    size_t minBytes = 0;
    size_t maxBytes = 0;
    Duration maxWait{};
};

using FetchAnswers = std::map<TopicIdPartition, protocol::ShareFetchResponse::PartitionData>;

/// What a leader keeps for one share group: its sessions, its share-partitions, and the fetches that wait.
class Group {
public:
    /// `onVacant` is called when `isVacant` may have become true.
    Group(Leader leader, std::string id, std::function<void()> onVacant);
    Group(const Group&) = delete;

    const GroupSettings& settings() const { return settings_; }
    size_t sessionCount() const { return sessions_.size(); }
    bool isVacant() const;

    /// Null if there is none.
    std::shared_ptr<Session> session(const std::string& member) const;
    /// It replaces the member's earlier one. The member keeps its locks.
    std::shared_ptr<Session> openSession(Holder holder);
    /// Releases what the member holds.
    void closeSession(Session& session);
    void onConnectionClosed(uint64_t connection);

    /// Null if it has none there, or that one has closed.
    SharePartition* find(TopicIdPartition key) const;
    /// `done` gets nothing if the session has gone on without this fetch.
    void fetch(std::shared_ptr<Session> session, FetchLimits limits,
               Callback<std::optional<FetchAnswers>> done);

    void onSettingsChanged();
    void report(std::vector<SharePartitionReport>& reports);

private:
    struct Fetch {
        explicit Fetch(Env& env) : deadline(env) {}

        std::shared_ptr<Session> session;
        int32_t epoch = 0;
        FetchLimits limits;
        Callback<std::optional<FetchAnswers>> done;
        /// The share-partitions that failed to load while it waited.
        std::map<TopicIdPartition, ErrorCode> failures;
        Timer deadline;
    };

    std::expected<SharePartition*, ErrorCode> findOrLoad(TopicIdPartition key, const Session::Entry& entry);
    /// Returns whether it has answered.
    bool tryToAnswer(Fetch& fetch, bool isTimeUp);
    bool acquire(const Fetch& fetch, std::span<const std::pair<TopicIdPartition, SharePartition*>> open,
                 FetchAnswers& answers);
    void wakeSoon();
    void wake();
    void dropClosed();

    Leader leader_;
    std::string id_;
    std::function<void()> onVacant_;
    GroupSettings settings_;
    std::map<std::string, std::shared_ptr<Session>> sessions_;
    /// Those that have opened a session.
    std::set<uint64_t> connections_;
    /// Its last member has hung up. Its start offsets may now be altered, so the windows must not be kept.
    bool isAbandoned_ = false;
    std::map<TopicIdPartition, std::shared_ptr<SharePartition>> partitions_;
    std::map<TopicIdPartition, SharePartitionReport> removed_;
    /// The one that has waited longest is served first.
    std::list<Fetch> waiting_;
    Timer wake_{leader_.services.env};
};

} // namespace vitrine::share
