#pragma once

#include "core/kafka/client/share_config.h"
#include "core/kafka/client/topology.h"
#include "core/kafka/protocol/messages/share_fetch.h"

#include <deque>

namespace vitrine::client {

/// A share consumer's sessions, one with each leader: they acquire records, and carry acknowledgements back.
class ShareFetcher {
public:
    ShareFetcher(Env& env, const ShareConfig& config, std::string memberId, MetadataCache& metadata,
                 ShareListener listener);

    void assign(std::set<SharedPartition> partitions);
    Partitions assignment() const;
    /// If no records wait, it fetches until some do. It never fetches ahead, since their locks would run.
    std::vector<ShareRecord> take();
    /// It leaves with the next fetch or commit.
    void acknowledge(const ShareRecord& record, Acknowledgement type);
    /// Fails with the first error of any leader.
    void commit(Done<> done);
    /// Commits, and ends the sessions. The leaders then release what is still held.
    void close(Task done);
    /// Looks for work, after the current callback.
    void wake() { wakeAfter(0s); }

private:
    using Acknowledgements = std::map<SharedPartition, std::map<Offset, protocol::AcknowledgeType>>;
    using Routes = std::map<Endpoint, std::set<SharedPartition>>;

    /// A session has one request under way at most, since each must bear the next epoch.
    enum class Activity : uint8_t { Idle, Fetching, Acknowledging };

    struct Session {
        int32_t epoch = protocol::openShareSession;
        std::set<SharedPartition> partitions;
        Acknowledgements unsent;
        Activity activity = Activity::Idle;
        /// Set while a commit waits for `unsent`: how long they may be sent again.
        std::optional<Instant> commitBy;
        Instant notBefore;
    };

    static std::vector<protocol::PartitionsByTopicId<protocol::AcknowledgedPartition>>
    listed(const Acknowledgements& acknowledgements);

    void wakeAfter(Duration delay);
    std::optional<TopicPartition> nameOf(const SharedPartition& partition) const;
    Routes route();
    void runOnce();
    bool isReady(Session& session);
    std::set<Endpoint> chooseLeaders(const Routes& routes);
    void finishCommits();

    void fetch(const Endpoint& leader, const std::set<SharedPartition>& wanted);
    void onFetched(const Endpoint& leader, const Acknowledgements& sent,
                   const Result<protocol::ShareFetchResponse>& response);
    void takeData(const Endpoint& leader, const SharedPartition& partition,
                  const protocol::ShareFetchResponse::PartitionData& data);
    void sendAcknowledgements(const Endpoint& leader);
    void onAcknowledged(Session& session, Acknowledgements sent, std::optional<Instant> commitBy,
                        const Result<protocol::ShareAcknowledgeResponse>& response);
    template <typename Response>
    Result<> advance(Session& session, const Result<Response>& response);
    void backOff(Session& session, const Error& error);
    void tell(const Result<>& result, bool isOfCommit);

    Env& env_;
    const ShareConfig& config_;
    std::string memberId_;
    MetadataCache& metadata_;
    ShareListener listener_;
    Connections connections_;
    std::set<SharedPartition> assigned_;
    std::map<Endpoint, Session> sessions_;
    /// One entry for each partition of a response.
    std::deque<std::vector<ShareRecord>> acquired_;
    bool wantsRecords_ = false;
    bool closing_ = false;
    /// With a record limit, the leaders take turns.
    Endpoint lastFetchedFrom_;
    std::vector<Done<>> commits_;
    Result<> commitResult_;
    Timer wake_;
    Instant wakeTime_;
    Lifetime lifetime_;
};

} // namespace vitrine::client
