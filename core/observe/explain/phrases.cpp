#include "core/observe/explain/phrases.h"

#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

struct Unit {
    int64_t size = 1;
    std::string_view symbol;
};

std::string inLargestUnit(int64_t amount, std::initializer_list<Unit> units) {
    Unit unit = *units.begin();
    for (const Unit& each : units) {
        unit = amount >= each.size ? each : unit;
    }
    const int64_t tenths = amount % unit.size * 10 / unit.size;
    return tenths == 0 ? fmt::format("{} {}", amount / unit.size, unit.symbol)
                       : fmt::format("{}.{} {}", amount / unit.size, tenths, unit.symbol);
}

// C0 and C1 controls and DEL: each can move a terminal's cursor, or start an escape sequence.
void appendPrintable(std::string& out, std::string_view text) {
    for (size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const auto following = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
        if (byte == 0xc2 && following >= 0x80 && following < 0xa0) {
            out += fmt::format("\\x{:02x}", following);
            ++at;
        } else if (byte < 0x20 || byte == 0x7f) {
            out += fmt::format("\\x{:02x}", byte);
        } else {
            out += text[at];
        }
    }
}

} // namespace

std::string durationText(int64_t milliseconds) {
    return inLargestUnit(milliseconds,
                         {{1, "ms"}, {1000, "s"}, {60'000, "min"}, {3'600'000, "h"}, {86'400'000, "d"}});
}

std::string sizeText(int64_t bytes) {
    return inLargestUnit(bytes, {{1, "B"}, {1 << 10, "KiB"}, {1 << 20, "MiB"}, {1 << 30, "GiB"}});
}

std::string limitText(const causes::Limit& cause) {
    if (cause.setting.ends_with(".ms")) {
        return durationText(cause.value);
    }
    return cause.setting.contains("bytes") ? sizeText(cause.value) : std::to_string(cause.value);
}

namespace {

/// The compiler asks for a case for each cause.
struct Reasons {
    Phrase otherwise;

    Phrase
    operator()(const OneOf<causes::None, causes::Requested, causes::Startup, causes::Observed> auto&) const {
        return otherwise;
    }
    Phrase operator()(const OneOf<causes::Failure, causes::DiskFull, causes::DamagedLog> auto& each) const {
        return phrase("Events", "What went wrong: %1").with(each.detail);
    }
    Phrase operator()(const causes::Timeout& each) const {
        const std::string limit = durationText(each.ms);
        return each.node == noNode ? phrase("Events", "%1 (%2) ran out.").with(each.setting, limit)
                                   : phrase("Events", "Nothing came from node %1 for %2 (%3).")
                                         .with(each.node, each.setting, limit);
    }
    Phrase operator()(const causes::MemberTimeout& each) const {
        return phrase("Events", "Nothing came from member %1 for %2 (%3).")
            .with(each.member, each.setting, durationText(each.ms));
    }
    Phrase operator()(const causes::Limit& each) const {
        return phrase("Events", "It reached %1 (%2).").with(each.setting, limitText(each));
    }
    Phrase operator()(const causes::ConnectionRefused& each) const {
        return phrase("Events", "The connection to node %1 closed and a new one was refused.")
            .with(each.node);
    }
    Phrase operator()(const causes::NewIncarnation& each) const {
        return phrase("Events", "Broker %1 restarted and registered again. The controller treats its "
                                "old process as gone.")
            .with(each.node);
    }
    Phrase operator()(const causes::LeaderResigned& each) const {
        return phrase("Events", "Controller %1 resigned and told the others, so nobody waits for a timeout.")
            .with(each.node);
    }
    Phrase operator()(const causes::NewerEpoch& each) const {
        return phrase("Events", "It heard from node %1 of the later epoch %2. A node that hears of a "
                                "later epoch gives up its own.")
            .with(each.node, each.epoch);
    }
    Phrase operator()(const causes::NoMajority& each) const {
        return phrase("Events", "A majority of the controllers did not fetch from it within the "
                                "limit that %1 sets (%2). Without them, it cannot commit anything.")
            .with(each.setting, durationText(each.ms));
    }
    Phrase operator()(const causes::BehindLogStart&) const {
        return phrase("Events",
                      "It fell so far behind that the leader has already deleted the records that it needs.");
    }
    Phrase operator()(const causes::BrokerFenced& each) const {
        return phrase("Events",
                      "Broker %1 was fenced, and a fenced broker neither leads nor counts as in sync.")
            .with(each.node);
    }
    Phrase operator()(const causes::BrokerUnfenced& each) const {
        return phrase("Events", "Broker %1 is back, and it holds every committed record.").with(each.node);
    }
    Phrase operator()(const causes::ControlledShutdown& each) const {
        return phrase("Events", "Broker %1 is stopping cleanly, and hands its work over first.")
            .with(each.node);
    }
    Phrase operator()(const causes::PreferredReplica& each) const {
        return phrase("Events",
                      "Broker %1 is first in the replica list, which makes it the preferred leader, "
                      "and it is in sync again. Giving it back the lead keeps the load even.")
            .with(each.node);
    }
    Phrase operator()(const causes::UncleanElection&) const {
        return phrase("Events", "No in-sync replica was left, and unclean.leader.election.enable let "
                                "an out-of-sync replica lead. Acknowledged records may be lost.");
    }
    Phrase operator()(const causes::LongestLog& each) const {
        return phrase("Events",
                      "Every replica had crashed. Once all were back, broker %1 had the longest log.")
            .with(each.node);
    }
    Phrase operator()(const causes::UncleanShutdown& each) const {
        return phrase("Events", "Broker %1 did not stop cleanly, so it may have lost records that it "
                                "had not synced.")
            .with(each.node);
    }
    Phrase operator()(const causes::Reassigned&) const {
        return phrase("Events", "A reassignment ended, and the replicas that are no longer wanted left.");
    }
    Phrase operator()(const causes::CaughtUp& each) const {
        return phrase("Events", "Broker %1 has fetched everything that it had missed.").with(each.node);
    }
    Phrase operator()(const causes::Diverged& each) const {
        return phrase("Events", "Its log differs from that of the leader, node %1, after epoch %2. A "
                                "follower drops the records that its leader does not have.")
            .with(each.node, each.epoch);
    }
    Phrase operator()(const causes::AutoCreated&) const {
        return phrase("Events", "A client asked for it, and auto.create.topics.enable is on.");
    }
    Phrase operator()(const causes::MemberJoined& each) const {
        return phrase("Events", "Member %1 joined, and needs its share of the partitions.").with(each.member);
    }
    Phrase operator()(const causes::MemberLeft& each) const {
        return phrase("Events", "Member %1 left, so its partitions must be assigned anew.").with(each.member);
    }
    Phrase operator()(const causes::MemberRejoined& each) const {
        return phrase("Events", "Member %1 joined again: its topics changed, or it gave up "
                                "partitions for others to take.")
            .with(each.member);
    }
    Phrase operator()(const causes::Rewound&) const {
        return phrase("Events", "Its offsets were moved, so its members join again and read from there.");
    }
    Phrase operator()(const causes::WrongProtocol& each) const {
        return each.detail == "Kafka"
                   ? phrase("Events",
                            "The client spoke Kafka's protocol to the schema registry, which speaks HTTP.")
                   : phrase("Events", "The client spoke %1, which this port does not speak.")
                         .with(each.detail);
    }
    Phrase operator()(const causes::PartitionLeader&) const {
        return phrase("Events", "A group's coordinator is the leader of its partition of __consumer_offsets. "
                                "This broker leads that partition, and has loaded the group from it.");
    }
};

} // namespace

Phrase reasonFor(const Cause& cause, Phrase otherwise) {
    return std::visit(Reasons{std::move(otherwise)}, cause);
}

std::string fillIn(std::string_view text, const std::vector<std::string>& arguments) {
    std::string out;
    for (size_t at = 0; at < text.size(); ++at) {
        const int number = text[at] == '%' && at + 1 < text.size() ? text[at + 1] - '0' : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            appendPrintable(out, arguments[number - 1]);
            ++at;
        } else {
            out += text[at];
        }
    }
    return out;
}

std::string toText(const Phrase& phrase) {
    return fillIn(phrase.text, phrase.arguments);
}

} // namespace vitrine::cluster
