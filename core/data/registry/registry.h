#pragma once

#include "core/data/registry/changes.h"
#include "core/kafka/client/admin.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include <deque>

namespace vitrine::registry {

/// The schema registry, on the topic `_schemas`, which it creates with its first write. It takes one write
/// at a time, and holds no connection in between.
class Registry {
public:
    enum class Access : uint8_t { Read, Write };
    /// Gets nothing if the call worked.
    using Done = Callback<std::optional<Refusal>>;

    Registry(Env& env, client::ClientConfig config);

    /// These three are served in the order of their calls.
    void registerSchema(NewSchema schema, client::Done<> done);
    void setLevel(std::string subject, std::string levelName, client::Done<> done);
    /// As `Catalog::encode`. A tombstone stays one.
    void encode(const std::string& subject, std::optional<Bytes> json,
                client::Done<std::optional<Bytes>> done);

    /// Runs `decision`, perhaps more than once, and stores the records of its last run. Once the topic is
    /// known, a read is answered from memory, and waits for no write.
    void run(Access access, Decision decision, Done done);

private:
    struct Call {
        Access access = Access::Read;
        Decision decision;
        Done done;
    };

    void enqueue(Call call);
    void begin();
    /// Reads the topic up to its end.
    void catchUp(Task then);
    void findEnds(Task then);
    void read(Offset end, Task then);
    std::optional<Entries> decideFirst();
    void write();
    void store(const Entries& entries);
    void finish(std::optional<Refusal> refusal = {});
    void giveUp(const Error& error);

    Env& env_;
    client::ClientConfig config_;
    client::Admin admin_;
    std::deque<Call> waiting_;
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
