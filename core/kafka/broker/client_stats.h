#pragma once

#include "core/events/reports.h"
#include "core/kafka/log/validation.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/metadata/listeners.h"
#include "core/kafka/rpc/server.h"

#include <functional>

namespace vitrine::notes {
struct Problem;
}
namespace vitrine::protocol {
struct ProduceRequest;
}

namespace vitrine::broker {

class ClientJournal;
struct ClientConnection;

/// Watches a broker's clients: their traffic for its reports, and their requests for `notes::OfClients`.
/// A Produce or a Fetch that succeeds costs a few look-ups and sums, and nothing more.
class ClientStats final : public rpc::Observer {
public:
    /// `onChanged` is called when `report` has something new.
    ClientStats(Env& env, const metadata::Config& config, const metadata::Image& image,
                metadata::Endpoints listeners, std::function<void()> onChanged);
    ~ClientStats() override;

    // What only the handlers know of a request, before they answer it. `batch` is as it was sent.

    void countProduced(const rpc::Context& context, const protocol::ProduceRequest& request,
                       const std::string& topic, ByteView batch, const log::AppendInfo& appended);
    /// With acks=0, no response tells of it.
    void countRefused(const rpc::Context& context, const protocol::ProduceRequest& request,
                      const std::string& topic, ByteView batch, const Error& error);
    void countFetched(const rpc::Context& context, const std::string& topic, size_t bytes);
    void countMissing(const rpc::Context& context, const std::string& topic, bool creates);

    void forgetTopic(const std::string& topic);
    /// Of the clients that are connected. It also sends the notes that have gathered.
    std::vector<ClientReport> report();

private:
    void onRequest(const rpc::Context& context, const SharedBytes& frame, ByteView body) override;
    void onResponse(const rpc::Origin& origin, const rpc::Outgoing& response) override;
    void onClosed(const rpc::Origin& origin) override;
    void onOversized(const rpc::Context& context, size_t bytes) override;
    void onStranger(const rpc::Origin& origin, std::string_view spoken) override;

    ClientConnection& begin(const rpc::Context& context, size_t bytes);
    /// Null for a node's, and for one that has closed.
    ClientConnection* find(const rpc::Origin& origin);
    TrafficReport& trafficOf(ClientConnection& connection, const std::string& topic);
    void revealWrite(ClientConnection& connection, const protocol::ProduceRequest& request, ByteView batch);
    void readFetch(ClientConnection& connection, const rpc::Context& context, ByteView body);
    void noteGroup(ClientConnection& connection, bool joined);
    void noteSuccess(ClientConnection& connection, const rpc::Outgoing& response);
    void addProblem(ClientConnection& connection, notes::Problem problem) const;
    /// Ends the connection's current request. `response` is null if it closed first.
    void finish(ClientConnection& connection, const rpc::Outgoing* response);
    void tellRefusal(const ClientConnection& connection);

    Env& env_;
    const metadata::Config& config_;
    const metadata::Image& image_;
    metadata::Endpoints listeners_;
    std::function<void()> onChanged_;
    std::unique_ptr<ClientJournal> journal_;
    std::map<std::string, ClientReport> clients_;
    std::map<uint64_t, std::unique_ptr<ClientConnection>> connections_;
    Throttle refusals_;
};

} // namespace vitrine::broker
