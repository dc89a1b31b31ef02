#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of clients, and of the faults on their requests. Only this folder includes it.
class ClientExplainer {
public:
    explicit ClientExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::RequestRefused& body) const {
        const std::string& subject = body.topic.empty() ? body.group : body.topic;
        const Phrase what = subject.empty() ? phrase("Events", "Broker %1 refused %2 from %3: %4")
                                                  .with(node_, body.api, body.clientId, body.error)
                                            : phrase("Events", "Broker %1 refused %2 on %3 from %4: %5")
                                                  .with(node_, body.api, subject, body.clientId, body.error);
        if (const auto* limit = std::get_if<causes::Limit>(&cause_)) {
            return {
                Tone::Warning, what,
                phrase("Events", "The request goes past %1 (%2).").with(limit->setting, limitText(*limit))};
        }
        return {Tone::Warning, what,
                reasonFor(cause_, phrase("Events", "Sending the same request again will not help."))};
    }

    Explanation operator()(const events::MemberRemoved& body) const {
        if (const auto* timeout = std::get_if<causes::MemberTimeout>(&cause_)) {
            return {Tone::Warning,
                    phrase("Events", "Group %1 gave up on its member %2").with(body.group, body.clientId),
                    (timeout->setting == "max.poll.interval.ms"
                         ? phrase("Events", "It did not take part in the rebalance within %1 (%2).")
                         : phrase("Events", "Nothing came from it for %1 (%2)."))
                        .with(timeout->setting, durationText(timeout->ms))};
        }
        if (is<causes::Requested>(cause_)) {
            return {Tone::Warning,
                    phrase("Events", "Group %1 gave up on its member %2").with(body.group, body.clientId),
                    phrase("Events", "Its session was ended early, on request, as if it had timed out.")};
        }
        return {Tone::Neutral, phrase("Events", "%1 left group %2").with(body.clientId, body.group),
                body.reason.empty() ? phrase("Events", "It gave no reason.")
                                    : phrase("Events", "Its reason: %1").with(body.reason)};
    }

    Explanation operator()(const events::SettingsChanged& body) const {
        std::vector<std::string> set;
        std::vector<std::string> reset;
        for (const auto& [name, value] : body.changes) {
            value ? set.push_back(name + "=" + *value) : reset.push_back(name);
        }
        const std::string values = fmt::format("{}", fmt::join(set, ", "));
        const std::string defaults = fmt::format("{}", fmt::join(reset, ", "));
        return {
            Tone::Neutral,
            body.resource == "topic"   ? phrase("Events", "The settings of topic %1 changed").with(body.name)
            : body.resource == "group" ? phrase("Events", "The settings of group %1 changed").with(body.name)
            : body.name.empty()        ? phrase("Events", "The settings of all brokers changed")
                                : phrase("Events", "The settings of broker %1 changed").with(body.name),
            reset.empty() ? phrase("Events", "Now set: %1.").with(values)
            : set.empty() ? phrase("Events", "Back to the default: %1.").with(defaults)
                          : phrase("Events", "Now set: %1. Back to the default: %2.").with(values, defaults)};
    }

    Explanation operator()(const events::PartitionsAdded& body) const {
        return {
            Tone::Neutral,
            phrase("Events", "Topic %1 grew from %2 to %3 partitions").with(body.topic, body.from, body.to),
            phrase("Events",
                   "Old records stay where they are, so a key's new records may go to another partition.")};
    }

    Explanation operator()(const events::SchemaRegistered& body) const {
        return {
            Tone::Good,
            phrase("Events", "Version %1 of subject %2 was registered").with(body.version, body.subject),
            phrase("Events", "Records that are written with it carry the schema id %1.").with(body.schemaId)};
    }

    Explanation operator()(const events::RequestFaultSet& body) const {
        return {
            Tone::Warning,
            body.clientId.empty()
                ? phrase("Events", "A fault waits for %1 requests").with(body.api)
                : phrase("Events", "A fault waits for the %1 requests of %2").with(body.api, body.clientId),
            body.count ? phrase("Events", "How many it will strike: %1.").with(*body.count)
                       : phrase("Events", "It strikes each of them, until the cluster is healed.")};
    }

    Explanation operator()(const events::RequestFaulted& body) const {
        using enum events::RequestFate;
        const Phrase what =
            body.fate == Fail ? phrase("Events", "Broker %1 failed %2 from %3 with %4")
                                    .with(node_, body.api, body.clientId, body.error)
            : body.fate == Slow ? phrase("Events", "Broker %1 delays %2 from %3 by %4")
                                      .with(node_, body.api, body.clientId, durationText(body.ms))
            : body.fate == Drop
                ? phrase("Events", "Broker %1 dropped %2 from %3").with(node_, body.api, body.clientId)
                : phrase("Events", "Broker %1 holds %2 from %3").with(node_, body.api, body.clientId);
        return {Tone::Warning, what,
                body.after ? phrase("Events", "A fault matched it. The broker did what was asked first.")
                           : phrase("Events", "A fault matched it, before the broker did what was asked.")};
    }

    Explanation operator()(const events::RequestsReleased& body) const {
        return {Tone::Good, phrase("Events", "The held requests go on (requests: %1)").with(body.count),
                phrase("Events", "No more requests are held.")};
    }

    Explanation operator()(const events::ClusterAged& body) const {
        return {Tone::Warning, phrase("Events", "Everything became %1 older").with(durationText(body.ms)),
                phrase("Events",
                       "Retention, compaction and expiry count that time as past. No clock jumped, so "
                       "what clients write next is new.")};
    }

    Explanation operator()(const events::ClientKilled& body) const {
        return {Tone::Bad, phrase("Events", "You killed %1 (process %2)").with(body.clientId, body.pid),
                phrase("Events",
                       "Its partitions stay assigned to it, and an open transaction stays open, until a "
                       "timeout runs out.")};
    }

    Explanation operator()(const events::ClientFrozen& body) const {
        return {Tone::Warning, phrase("Events", "You froze %1 (process %2)").with(body.clientId, body.pid),
                phrase("Events", "Its connections stay open, but it sends nothing, not even heartbeats.")};
    }

    Explanation operator()(const events::ClientThawed& body) const {
        return {Tone::Good, phrase("Events", "You thawed %1 (process %2)").with(body.clientId, body.pid),
                phrase("Events", "If it lost its partitions or its transaction in the meantime, it finds out "
                                 "only when a broker refuses a request.")};
    }

private:
    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
