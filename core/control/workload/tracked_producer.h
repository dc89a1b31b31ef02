#pragma once

#include "core/control/workload/app.h"

namespace vitrine::workload {

/// An application's producer, plain or transactional, which tells the ledger of each record.
class TrackedProducer {
public:
    /// `onReady` comes once, when it can first send.
    TrackedProducer(const App::Context& context, Task onReady);

    /// Begins a transaction if none is open. `origin` is the record that a processor made this one from.
    void send(client::ProducerRecord record, std::optional<Ledger::Reading> origin = {});
    /// Only for a transaction.
    void sendOffsets(const client::Positions& positions, const client::GroupMetadata& group);
    /// Waits for all that was sent, and ends the transaction. `done` hears whether all of it counts.
    /// Nothing may be sent meanwhile.
    void finish(Callback<bool> done);

private:
    using State = client::TransactionalProducer::State;

    void initialize(Task onReady);
    void begin();
    void end();
    void conclude(bool kept);

    const App::Context& context_;
    Random random_;
    std::optional<client::Producer> plain_;
    std::optional<client::TransactionalProducer> transactional_;
    RecordNumber lastInTransaction_ = noRecord;
    size_t unanswered_ = 0;
    bool hasFailure_ = false;
    Callback<bool> done_;
    Timer timer_;
};

} // namespace vitrine::workload
