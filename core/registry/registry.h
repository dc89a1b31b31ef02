#pragma once

#include "core/client/admin.h"
#include "core/client/consumer.h"
#include "core/client/producer.h"
#include "core/registry/rest_api.h"
#include <deque>

namespace vitrine::registry {

/// The schema registry, on the topic `_schemas`, which it creates with its first write. It takes one request
/// at a time, and holds no connection in between.
class Registry {
public:
    Registry(Env& env, client::ClientConfig config);

    void ask(Request request, Callback<Reply> done);
    /// For a caller that wants to know only whether it worked.
    void tell(Request request, client::Done<> done);
    /// As `Catalog::encode`. A tombstone stays one.
    void encode(const std::string& subject, std::optional<Bytes> json,
                client::Done<std::optional<Bytes>> done);

private:
    void begin();
    /// Reads the topic up to its end.
    void catchUp(Task then);
    void read(Offset end, Task then);
    void respond();
    void store(Reply reply);
    void finish(Reply reply);
    void giveUp(const Error& error);

    Env& env_;
    client::ClientConfig config_;
    client::Admin admin_;
    std::deque<std::pair<Request, Callback<Reply>>> waiting_;
    Catalog catalog_;
    /// Nothing until it has been read, and again after a failure, since a write may have happened all the
    /// same.
    std::optional<Uuid> topicId_;
    Offset next_{};
    std::optional<client::Consumer> reader_;
    std::optional<client::Producer> writer_;
    Instant deadline_;
    Timer timer_;
};

} // namespace vitrine::registry
