#include "app/ctl/flag_set.h"

#include "core/base/time_text.h"
#include "core/kafka/injection/catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace vitrine::ctl {
namespace {

void addVerb(FlagSet& top, const std::string& name, cluster::actions::NodeVerb verb, const std::string& help,
             const char* result) {
    const auto control = std::make_shared<cluster::actions::ControlNode>(cluster::actions::ControlNode{verb});
    top.command(name, help,
                [=] { return commands::Act{*control, fmt::format("Node {} {}.", control->node, result)}; })
        .node("NODE", control->node);
}

/// Returns the command's flags, and the fault that they fill in.
template <typename Fault>
std::pair<FlagSet, Fault&> addFault(FlagSet& top, const std::string& name, const std::string& help,
                                    const char* result) {
    const auto fault = std::make_shared<Fault>();
    return {top.command(name, help, [=] { return commands::Act{*fault, result}; }), *fault};
}

void addLostReplies(FlagSet& top) {
    using protocol::ApiKey;
    auto [flags, lose] = addFault<cluster::actions::LoseReplies>(
        top, "lose-reply", "Make a broker carry out a request, then close the connection instead of replying",
        "The reply will be lost.");
    faults::LostReplies& replies = lose.replies;
    replies.count = 1;
    flags.node("BROKER", lose.broker)
        .number("--count", "N", "How many replies to lose [1]", replies.count, 0, maxInt32)
        .value("--client", "ID", "Lose only replies to this client id", into(replies.clientId))
        .value("--of", "produce|commit|end-txn", "The kind of request [produce]",
               [&replies](const std::string& text) {
                   const std::map<std::string, ApiKey> keys{{"produce", ApiKey::Produce},
                                                            {"commit", ApiKey::OffsetCommit},
                                                            {"end-txn", ApiKey::EndTxn}};
                   if (!keys.contains(text)) {
                       reject("--of", text, "produce, commit or end-txn");
                   }
                   replies.apiKey = keys.at(text);
               });
}

std::string faultableApiWords() {
    std::vector<std::string> words;
    for (const injection::FaultableApi& api : injection::faultableApis()) {
        words.push_back(apiWord(api.key));
    }
    return fmt::to_string(fmt::join(words, ", "));
}

void addRequestFault(FlagSet& top, const std::string& name, events::RequestFate fate,
                     const std::string& help) {
    using enum events::RequestFate;
    const auto fault = std::make_shared<rpc::RequestFault>(rpc::RequestFault{fate});
    const auto missing = std::make_shared<std::set<std::string>>();
    FlagSet flags = top.command(name, help, [=] {
        if (!missing->empty()) {
            reject(fmt::format("{} is required", *missing->begin()));
        }
        return commands::Act{cluster::actions::FaultRequests{*fault}, "The fault is set."};
    });
    const auto require = [&](const std::string& flag, const std::string& kind, const std::string& about,
                             const std::string& wanted, auto parse, auto& target) {
        missing->insert(flag);
        flags.value(flag, kind, about, [=, &target](const std::string& text) {
            const auto parsed = parse(text);
            if (!parsed) {
                reject(flag, text, wanted);
            }
            target = *parsed;
            missing->erase(flag);
        });
    };
    require("--api", "NAME", "The kind of request, such as produce or offset-commit",
            "one of " + faultableApiWords(), protocol::apiNamed, fault->api);
    if (fate == Fail) {
        require("--error", "CODE", "Kafka's name for the error, such as NOT_ENOUGH_REPLICAS",
                "one of Kafka's errors, such as NOT_ENOUGH_REPLICAS", injection::errorNamed, fault->error);
    } else if (fate == Slow) {
        const auto parse = [](const std::string& text) {
            const auto delay = parseDuration(text);
            return delay ? std::optional<int64_t>(delay->count()) : std::nullopt;
        };
        require("--by", "DURATION", "How long, such as 2s or 500ms", "a duration, such as 2s or 500ms", parse,
                fault->ms);
    }
    flags.flag("--after", "Let the broker carry the request out first", [fault] { fault->after = true; })
        .value("--client", "ID", "Only requests of this client id", into(fault->clientId))
        .number("--pid", "PID", "Only requests of this process", fault->pid, 1, maxInt32)
        .value("--topic", "TOPIC", "Only requests on this topic", into(fault->topic))
        .value("--group", "GROUP", "Only requests on this group", into(fault->group))
        .number("--broker", "ID", "Only requests to this broker", fault->broker, 0, maxInt32)
        .value("--count", "N|all", "How many requests, in the whole cluster [1]",
               [fault](const std::string& text) {
                   fault->count.reset();
                   if (text != "all") {
                       fault->count =
                           static_cast<int32_t>(numberOf("--count", text, 1, rpc::RequestFault::maxCount));
                   }
               });
}

void addExpiryCommands(FlagSet& top) {
    const auto sessions = std::make_shared<cluster::actions::ExpireSessions>();
    top.command("expire-session", "End a group member's session now, as if it had timed out",
                [sessions] {
                    return commands::Act{
                        *sessions,
                        sessions->member
                            ? fmt::format("The session of {} has ended.", *sessions->member)
                            : fmt::format("Every session in group {} has ended.", sessions->group)};
                })
        .value("group", "GROUP", "The group", into(sessions->group))
        .optional("member", "MEMBER", "Its member id, group.instance.id or client id [all members]",
                  into(sessions->member));

    const auto transaction = std::make_shared<cluster::actions::ExpireTransaction>();
    top.command("expire-transaction", "Abort an open transaction now, as if it had timed out",
                [transaction] {
                    return commands::Act{*transaction,
                                         fmt::format("If {} had an open transaction, it is aborted.",
                                                     transaction->transactionalId)};
                })
        .value("id", "ID", "The producer's transactional.id", into(transaction->transactionalId));
}

} // namespace

void addFaultCommands(FlagSet& top) {
    using namespace cluster::actions;
    constexpr int64_t longest = cluster::Faults::longestDelayMs;
    addVerb(top, "kill", NodeVerb::Kill, "Kill a node, with SIGKILL", "was killed");
    addVerb(top, "stop", NodeVerb::Stop, "Stop a node by a controlled shutdown", "has stopped");
    addVerb(top, "start", NodeVerb::Start, "Start a stopped node again", "is running");
    addVerb(top, "freeze", NodeVerb::Freeze, "Freeze a node, with SIGSTOP", "is frozen");
    addVerb(top, "thaw", NodeVerb::Thaw, "Let a frozen node run on, with SIGCONT", "is running");
    addVerb(top, "power-cut", NodeVerb::PowerCut, "Kill a node, and discard what it had not synced to disk",
            "has lost power");
    addVerb(top, "wipe", NodeVerb::Wipe, "Kill a node, and empty its disk",
            "is stopped, and its disk is empty");

    auto isolate =
        addFault<Isolate>(top, "isolate", "Cut a node off from the other nodes; clients still reach it",
                          "The node is isolated.");
    isolate.first.node("NODE", isolate.second.node);

    auto cut = addFault<CutLink>(top, "cut", "Cut the link between two nodes", "The link is cut.");
    cut.first.node("A", cut.second.from)
        .node("B", cut.second.to)
        .flag("--one-way", "Cut only the direction from A to B",
              [&link = cut.second] { link.oneWay = true; });

    auto delay =
        addFault<DelayLink>(top, "delay", "Delay traffic between two nodes, or a broker's replies to clients",
                            "The delay is set.");
    delay.first.node("A", delay.second.node)
        .value("B", "ID|clients", "Another node, or all clients",
               [&link = delay.second](const std::string& text) {
                   if (text != "clients") {
                       link.peer = static_cast<NodeId>(numberOf("B", text, 0, maxInt32));
                   }
               })
        .number("MS", "N", "In milliseconds; 0 ends the delay", delay.second.ms, 0, longest);

    auto slow = addFault<SlowReplica>(top, "slow-replica", "Delay each fetch of a broker from its leaders",
                                      "The delay is set.");
    slow.first.node("BROKER", slow.second.broker)
        .number("MS", "N", "In milliseconds; 0 ends the delay", slow.second.ms, 0, longest);

    auto fill = addFault<FillDisk>(top, "fill-disk", "Make a node's writes fail", "The node's disk is full.");
    fill.first.node("NODE", fill.second.node);

    addLostReplies(top);
    using events::RequestFate;
    addRequestFault(top, "fail-request", RequestFate::Fail, "Answer a client's request with an error");
    addRequestFault(top, "slow-request", RequestFate::Slow, "Make a client's request wait for a while");
    addRequestFault(top, "drop-request", RequestFate::Drop,
                    "Close a client's connection instead of answering its request");
    addRequestFault(top, "hold-request", RequestFate::Hold, "Make a client's request wait until `release`");
    top.command("release", "Let held requests go on, and hold no more",
                [] { return commands::Act{Release{}, "No request is held."}; });
    addExpiryCommands(top);
    addFault<Heal>(top, "heal", "End all cuts, delays, lost replies, full disks and faults on requests",
                   "All links, disks and requests work.");
    top.command("recover", "End all faults, thaw frozen nodes and start stopped ones",
                [] { return commands::Act{Recover{}, "Every node is running."}; });
}

} // namespace vitrine::ctl
