#include "core/observe/explain/explain_observed.h"

#include "core/base/callback.h"
#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

Explanation asObserved(const Event& event, Explanation usual) {
    const auto headline = Overloaded{
        [](const events::BrokerFenced& body) {
            return phrase("Events", "Broker %1 is no longer in service").with(body.broker);
        },
        [](const events::BrokerUnfenced& body) {
            return phrase("Events", "Broker %1 is in service").with(body.broker);
        },
        [&](const events::LeaderChanged& body) {
            return body.to == noNode ? usual.what
                                     : phrase("Events", "%1: broker %2 leads, in epoch %3")
                                           .with(body.partition, body.to, body.epoch);
        },
        [&](const events::RebalanceCompleted& body) {
            return body.members == 0
                       ? usual.what
                       : phrase("Events", "Group %1 is stable (members: %2)").with(body.group, body.members);
        },
        [&](const auto&) { return usual.what; }};
    usual.what = std::visit(headline, event.body);
    usual.why = phrase("Events", "Vitrine saw this change by polling the attached cluster. Kafka's protocol "
                                 "does not tell why it happened.");
    return usual;
}

} // namespace vitrine::cluster
