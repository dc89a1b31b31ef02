#include "app/ctl/flag_set.h"

#include <fmt/format.h>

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
    addFault<Heal>(top, "heal", "End all cuts, delays, lost replies and full disks",
                   "All links and disks work.");
    top.command("recover", "End all faults, thaw frozen nodes and start stopped ones",
                [] { return commands::Act{Recover{}, "Every node is running."}; });
}

} // namespace vitrine::ctl
