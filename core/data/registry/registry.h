#pragma once

#include "core/data/registry/rest_api.h"
#include "core/kafka/client/admin.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include <deque>

namespace vitrine::registry {

/// The schema registry, on the topic `_schemas`, which it creates with its first write. It takes one write
/// at a time, and holds no connection in between.
class Registry {
public:
    Registry(Env& env, client::ClientConfig config);

    /// Once the topic is known, a read is answered from memory, and waits for no write.
    void ask(Request request, Callback<Reply> done);
    /// For a caller that wants to know only whether it worked. It waits its turn.
    void tell(Request request, client::Done<> done);
    /// As `Catalog::encode`. A tombstone stays one.
    void encode(const std::string& subject, std::optional<Bytes> json,
                client::Done<std::optional<Bytes>> done);

private:
    void enqueue(Request request, Callback<Reply> done);
    void begin();
    /// Reads the topic up to its end.
    void catchUp(Task then);
    void findEnds(Task then);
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
    /// Zero while there is no such topic.
    Uuid topicId_;
    /// The catalog holds all that the topic held at some time.
    bool isWhole_ = false;
    /// A write that failed may have happened all the same.
    bool isInDoubt_ = false;
    Offset next_{};
    std::optional<client::Consumer> reader_;
    std::optional<client::Producer> writer_;
    Instant deadline_;
    Timer timer_;
    Lifetime lifetime_;
};

} // namespace vitrine::registry
