#include "core/control/drill/catalog.h"

#include "core/base/text.h"
#include "core/control/drill/ids.h"
#include "core/control/drill/strikes.h"
#include "core/kafka/metadata/image.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;

const std::vector<Strike>& allStrikes() {
    using namespace strikes;
    // Brokers are killed last, since their partitions move back to them a few seconds later.
    static const std::vector<Strike> all{
        {{"crash-after-commit", phrase("Events", "Kill it as its commit is stored")}, crashAfterCommit},
        {{"crash-after-transaction", phrase("Events", "Kill it as its transaction's end is stored")},
         crashAfterTransaction},
        {{"crash-before-commit", phrase("Events", "Kill it as its commit arrives")}, crashBeforeCommit},
        {{"crash-after-write", phrase("Events", "Kill it just after a write")}, crashAfterWrite},
        {{"crash-after-fetch", phrase("Events", "Kill it just after a fetch")}, crashAfterFetch},
        {{"hold-writes", phrase("Events", "Hold its writes, and kill it if it commits past them")},
         holdWrites},
        {{"lose-write-reply", phrase("Events", "Lose the reply to a write"), true}, loseWriteReply},
        {{"fail-writes", phrase("Events", "Fail its writes with an error that clients retry"), true},
         failWrites},
        {{"lose-commit-reply", phrase("Events", "Lose the reply to a commit")}, loseCommitReply},
        {{"lose-transaction-reply", phrase("Events", "Lose the reply to a transaction's end"), true},
         loseTransactionReply},
        {{"refuse-writes", phrase("Events", "Fail its writes with an error that clients do not retry")},
         refuseWrites},
        {{"second-instance", phrase("Events", "Start a second instance in mid-batch")}, secondInstance},
        {{"terminate", phrase("Events", "Stop it with SIGTERM in mid-batch")}, strikes::terminate},
        {{"zombie", phrase("Events", "Freeze it, let another instance take over, and thaw it")}, zombie},
        {{"kill-leader", phrase("Events", "Hold the followers, then kill the leader"), true}, killLeader},
        {{"kill-coordinator", phrase("Events", "Kill its coordinator"), true}, killCoordinator},
    };
    return all;
}

std::vector<const Strike*> strikesNamed(std::string_view name) {
    std::vector<const Strike*> found;
    for (const std::string_view part : split(name, "+")) {
        const auto strike = std::ranges::find(allStrikes(), part, &Strike::name);
        found.push_back(strike != allStrikes().end() ? &*strike : nullptr);
    }
    return found;
}

std::vector<StrikeName> strikeNames() {
    return {allStrikes().begin(), allStrikes().end()};
}

Phrase whyInvalid(const Terms& terms) {
    std::set<std::string> topics;
    for (const auto& names : {terms.inputs, terms.outputs}) {
        for (const std::string& topic : names) {
            if (const auto valid = metadata::validateTopicName(topic); !valid || topic.starts_with("__")) {
                return phrase("Events", "A drill cannot use a topic with the name \"%1\".").with(topic);
            }
            if (!topics.insert(topic).second) {
                return phrase("Events", "The topic %1 is named twice.").with(topic);
            }
        }
    }
    if (terms.isProducer() && (terms.ordered || !terms.patterns.empty() || !terms.subject.empty())) {
        return phrase("Events",
                      "Without an input, there are no records to feed, and no order to hold the output to.");
    }
    if (terms.ordered && terms.id.kind == IdPlace::Kind::Key) {
        return phrase("Events", "Order is kept for each key, so the id cannot be the key.");
    }
    for (const std::string& name : terms.strikes) {
        const auto parts = strikesNamed(name);
        if (parts.empty() || std::ranges::count(parts, nullptr) > 0) {
            std::vector<std::string> names;
            std::ranges::transform(allStrikes(), std::back_inserter(names), &Strike::name);
            return phrase("Events", "There is no strike \"%1\". The strikes are: %2.")
                .with(name, fmt::format("{}", fmt::join(names, ", ")));
        }
        if (terms.isProducer() && !std::ranges::all_of(parts, &Strike::isForProducers)) {
            return phrase("Events", "The strike %1 needs an input.").with(name);
        }
    }
    return whyUnfit(terms.patterns, terms.id);
}

} // namespace vitrine::drill
