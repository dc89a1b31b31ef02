#include "core/control/drill/strikes.h"

#include <algorithm>

namespace vitrine::drill::strikes {

using cluster::phrase;
using protocol::ApiKey;

Phrase lacks(const Run& run, ApiKey api) {
    if (run.habits.sends(api)) {
        return {};
    }
    return api == ApiKey::Produce  ? phrase("Events", "It writes nothing to Kafka.")
           : api == ApiKey::EndTxn ? phrase("Events", "It uses no transactions.")
                                   : phrase("Events", "It commits no offsets to Kafka.");
}

Phrase neverCame() {
    return phrase("Events", "The request to strike did not come in time.");
}

ApiKey commitApi(const Run& run) {
    if (run.habits.shares()) {
        return run.habits.acknowledgesApart ? ApiKey::ShareAcknowledge : ApiKey::ShareFetch;
    }
    return run.habits.sends(ApiKey::TxnOffsetCommit) ? ApiKey::TxnOffsetCommit : ApiKey::OffsetCommit;
}

rpc::RequestFault onWrite(Run& run, events::RequestFate fate) {
    std::vector<std::string> topics = run.terms.outputs;
    std::erase_if(topics, [&](const std::string& topic) { return !run.habits.writesTo.contains(topic); });
    rpc::RequestFault fault{.fate = fate, .api = ApiKey::Produce};
    if (!topics.empty()) {
        fault.topic = topics[run.random.index(topics.size())];
    }
    return fault;
}

bool provoke(Run& run, const rpc::RequestFault& fault) {
    run.arm(fault);
    run.feedWave();
    const auto hasFired = [&] {
        return fault.fate == events::RequestFate::Hold ? run.held() != nullptr : run.fired() > 0;
    };
    // Without a write to hold, only a backlog leaves it with unfinished records when the strike comes.
    if (run.await(hasFired, run.pace.patience(), run.habits.writes() ? Run::Flow::Steady : Run::Flow::Full)) {
        return true;
    }
    run.heal();
    return false;
}

void crash(Run& run) {
    run.program.kill();
    // A held write would be stored if it went on before its broker had seen the connection close.
    run.await([&] { return run.held() == nullptr; }, 10s);
    run.heal();
    run.program.restart();
}

Phrase committedWithout(const TopicPartition& partition, Offset offset, int64_t unwritten) {
    return (unwritten == 0 ? phrase("Events", "It committed offset %1 of %2.")
            : unwritten == 1
                ? phrase("Events",
                         "It committed offset %1 of %2, while 1 record before that had no output yet.")
                : phrase("Events",
                         "It committed offset %1 of %2, while %3 records before that had no output yet."))
        .with(offset, partition, unwritten);
}

bool tellAbandoned(Run& run) {
    auto inputs = run.abandoned();
    if (inputs.empty()) {
        return false;
    }
    const TopicPartition partition = inputs.front()->place.partition;
    if (run.habits.shares()) {
        run.tell(phrase("Events", "Its share group was done with offset %1 of %2, which had no output yet.")
                     .with(inputs.front()->place.offset, partition));
        return true;
    }
    std::erase_if(inputs, [&](const Audit::Input* input) { return input->place.partition != partition; });
    run.tell(committedWithout(partition, *committedOffset(run.view(), partition), std::ssize(inputs)));
    return true;
}

} // namespace vitrine::drill::strikes
