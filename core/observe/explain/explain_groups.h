#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of groups, of all four kinds. Only this folder includes it.
class GroupExplainer {
public:
    explicit GroupExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::GroupLoaded& body) const {
        return tell(Tone::Neutral,
                    phrase("Events", "Broker %1 now coordinates group %2").with(node_, body.group),
                    phrase("Events", "It has read the group's members and offsets from __consumer_offsets."));
    }

    Explanation operator()(const events::RebalanceStarted& body) const {
        return tell(is<causes::MemberTimeout, causes::Requested>(cause_) ? Tone::Warning : Tone::Neutral,
                    phrase("Events", "Group %1 is rebalancing").with(body.group),
                    is<causes::Requested>(cause_)
                        ? phrase("Events", "A member's session was ended early, on request.")
                        : phrase("Events", "The partitions must be shared out anew among its members."));
    }

    Explanation operator()(const events::RebalanceCompleted& body) const {
        if (body.members == 0) {
            return {Tone::Neutral, phrase("Events", "Group %1 is empty").with(body.group),
                    phrase("Events", "Its offsets stay, so the next member goes on from there.")};
        }
        // Share groups have only this assignor, and no other kind has it.
        const bool isShared = body.protocol == "simple";
        return {
            Tone::Good,
            phrase("Events", "Group %1 is stable in generation %2 (members: %3)")
                .with(body.group, body.generation, body.members),
            (isShared
                 ? phrase("Events", "The %1 assignor gave each member its partitions, which others may have "
                                    "too. The rebalance took %2.")
                 : phrase("Events",
                          "The %1 assignor divided the partitions among the members. The rebalance took %2."))
                .with(body.protocol, durationText(body.durationMs))};
    }

    Explanation operator()(const events::GroupRewound& body) const {
        return {Tone::Warning,
                body.recordsBack >= 0 ? phrase("Events", "You rewound group %1 (records to read again: %2)")
                                            .with(body.group, body.recordsBack)
                                      : phrase("Events", "You moved group %1 forward (records skipped: %2)")
                                            .with(body.group, -body.recordsBack),
                body.membersRemoved > 0
                    ? phrase("Events",
                             "Its members were removed, so they join again and start from the new offsets.")
                    : phrase("Events", "It has no members. The next to join starts from the new offsets.")};
    }

    Explanation operator()(const events::GroupMigrated& body) const {
        if (body.toConsumerProtocol) {
            return {Tone::Neutral,
                    phrase("Events", "Group %1 changed to the consumer protocol").with(body.group),
                    phrase("Events", "A member that speaks it joined, so the broker now assigns the "
                                     "partitions. The classic members stay in the group.")};
        }
        return {Tone::Neutral, phrase("Events", "Group %1 changed to the classic protocol").with(body.group),
                phrase("Events", "Only classic members are left, so one of them assigns the partitions.")};
    }

    Explanation operator()(const events::LocksExpired& body) const {
        const Phrase what =
            body.count == 1
                ? phrase("Events", "%1: the lock of %2 on offset %3 ran out, in group %4")
                      .with(body.partition, body.clientId, body.first, body.group)
                : phrase("Events", "%1: the locks of %2 on %3 records from offset %4 ran out, in group %5")
                      .with(body.partition, body.clientId, body.count, body.first, body.group);
        if (const auto* timeout = std::get_if<causes::Timeout>(&cause_)) {
            return {Tone::Warning, what,
                    phrase("Events", "No acknowledgement came within %1 (%2). Any member may now get what it "
                                     "held, even if it is still working on that.")
                        .with(timeout->setting, durationText(timeout->ms))};
        }
        return {
            Tone::Warning, what,
            phrase("Events", "Any member may now get what it held, even if it is still working on that.")};
    }

    Explanation operator()(const events::RecordsArchived& body) const {
        const bool isKept = !body.deadLetterTopic.empty();
        return {isKept || is<causes::Requested>(cause_) ? Tone::Warning : Tone::Bad,
                body.count == 1 ? phrase("Events", "%1: group %2 gave up on offset %3")
                                      .with(body.partition, body.group, body.first)
                                : phrase("Events", "%1: group %2 gave up on %3 records from offset %4")
                                      .with(body.partition, body.group, body.count, body.first),
                isKept ? whyDeadLettered(body) : whyArchived(body)};
    }

    Explanation operator()(const events::ReadReplicaChosen& body) const {
        return {Tone::Neutral,
                phrase("Events", "%1: %2 now reads from broker %3, a follower")
                    .with(body.partition, body.clientId, body.replica),
                phrase("Events", "Both are in rack %1, so the leader sent it there. A follower learns the "
                                 "high watermark a little later than the leader does.")
                    .with(body.rack)};
    }

private:
    /// The reason is the cause's own sentence, or `usualWhy` if it has none.
    Explanation tell(Tone tone, Phrase what, Phrase usualWhy) const {
        return {tone, std::move(what), reasonFor(cause_, std::move(usualWhy))};
    }

    Phrase whyArchived(const events::RecordsArchived& body) const {
        if (const auto* limit = std::get_if<causes::Limit>(&cause_)) {
            return phrase("Events", "The deliveries reached %1 (%2). The group never gets an archived record "
                                    "again, though it stays in the log.")
                .with(limit->setting, limitText(*limit));
        }
        return is<causes::Requested>(cause_)
                   ? phrase("Events", "%1 answered with reject. The group never gets an archived record "
                                      "again, though it stays in the log.")
                         .with(body.clientId)
                   : phrase("Events",
                            "The group never gets an archived record again, though it stays in the log.");
    }

    Phrase whyDeadLettered(const events::RecordsArchived& body) const {
        if (const auto* limit = std::get_if<causes::Limit>(&cause_)) {
            return phrase("Events", "The deliveries reached %1 (%2). Each record gets an entry in the "
                                    "dead-letter topic %3.")
                .with(limit->setting, limitText(*limit), body.deadLetterTopic);
        }
        return is<causes::Requested>(cause_)
                   ? phrase("Events",
                            "%1 answered with reject. Each record gets an entry in the dead-letter topic %2.")
                         .with(body.clientId, body.deadLetterTopic)
                   : phrase("Events", "Each record gets an entry in the dead-letter topic %1.")
                         .with(body.deadLetterTopic);
    }

    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
