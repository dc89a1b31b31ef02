#include "app/ctl/flag_set.h"
#include "core/base/text.h"
#include <fmt/format.h>

namespace vitrine::ctl {

namespace {

void addProduce(FlagSet& top) {
    const auto produce = std::make_shared<commands::Produce>();
    FlagSet flags = top.command("produce", "Send the records of a file, or of standard input",
                                [produce] { return *produce; });
    flags.value("TOPIC", "NAME", "The topic, which is created if it does not exist", into(produce->topic))
        .optional("FILE", "FILE",
                  "The input, which is checked whole before anything is sent [standard input]",
                  into(produce->file.path))
        .value("--key", "FIELD", "The field or the column that gives each record's key",
               into(produce->file.keyField))
        .value("--subject", "SUBJECT", "Encode each value as Avro, with this subject's latest schema",
               into(produce->subject));
    addFormat(flags, "The input's format [by the file's extension, else lines]", produce->file.format);
}

void addConsume(FlagSet& top) {
    const auto consume = std::make_shared<commands::Consume>();
    live::BlockingClient::Reading& reading = consume->reading;
    FlagSet flags = top.command("consume", "Print a topic's records, up to its present end", [consume] {
        if (consume->latestOnly && consume->reading.follows) {
            reject("--latest prints once it has read to the end, so it cannot be used with --follow.");
        }
        return *consume;
    });
    flags
        .value("TOPIC", "NAME", "The topic, which is read without joining a group or committing offsets",
               into(reading.topic))
        .number("--partition", "N", "Read only this partition", reading.partition, 0, maxInt32)
        .number("--offset", "N", "Start at this offset in each partition", reading.from, 0, maxInt64)
        .flag("--from-end", "Start after the last record",
              [&reading] { reading.from = client::latestOffset; })
        .flag("-f,--follow", "Keep printing new records as they arrive",
              [&reading] { reading.follows = true; })
        .number("--max", "N", "Stop after N records", consume->most, 1, maxInt64)
        .value("--grep", "TEXT", "Only records with this text in the key, the value or a header, in any case",
               into(consume->text))
        .value("--where", "EXPRESSION",
               "Only records for which this jq expression is true, such as '.age > 30'",
               into(consume->expression))
        .flag("--latest", "Only the latest value of each key, unless a tombstone has deleted it",
              [consume] { consume->latestOnly = true; })
        .flag("--uncommitted", "Include the records of open and aborted transactions",
              [&reading] { reading.isolation = client::Isolation::ReadUncommitted; })
        .flag("--avro", "Decode Avro to JSON in jsonl, json and csv too; lines always does",
              [consume] { consume->decodes = true; });
    addFormat(flags, "The output's format [lines; jsonl with --json]", consume->format);
}

/// `kind` is `topic` or `group`.
void addConfigure(FlagSet& family, const std::string& kind) {
    using namespace cluster::actions;
    struct Given {
        std::string name;
        Settings set;
        std::vector<std::string> unset;
    };
    const auto given = std::make_shared<Given>();
    const auto make = [given, kind] {
        Configure action{given->name, {given->set.begin(), given->set.end()}};
        for (const std::string& name : given->unset) {
            if (given->set.contains(name)) {
                reject(fmt::format("{} is named by both --set and --unset. Keep one", name));
            }
            action.changes[name].reset();
        }
        if (action.changes.empty()) {
            reject("Name a setting with --set KEY=VALUE or --unset KEY");
        }
        if (kind == "group") {
            action.subject = GroupId{given->name};
        }
        return commands::Act{action, fmt::format("The settings of {} {} were changed.", kind, given->name)};
    };
    family.command("configure", fmt::format("Change a {}'s own settings", kind), make)
        .value(kind == "group" ? "GROUP" : "TOPIC", "NAME",
               kind == "group" ? "The group's id. It need not exist yet" : "The topic's name",
               into(given->name))
        .settings(fmt::format("A {} setting", kind), given->set)
        .values("--unset", "KEY", "A setting that goes back to its default; may be repeated",
                [given](const std::string& name) { given->unset.push_back(name); });
}

void addReassign(FlagSet& topics) {
    const auto move = std::make_shared<cluster::actions::Reassign>();
    const auto make = [move] {
        if (move->replicas.empty()) {
            reject("Name the brokers with --to, as in --to 1,2,3");
        }
        return commands::Act{
            *move, fmt::format("Partition {} has begun to move.{}", move->partition.toString(),
                               move->throttle ? " The throttle is removed when it has arrived." : "")};
    };
    topics.command("reassign", "Move a partition's replicas to other brokers", make)
        .value("TOPIC", "NAME", "The topic's name", into(move->partition.topic))
        .number("--partition", "N", "The partition [0]", move->partition.partition, 0, maxInt32)
        .value("--to", "ID,ID...", "The brokers that are to have it. The first is the preferred leader",
               [move](const std::string& list) {
                   for (const std::string_view id : split(list, ",")) {
                       move->replicas.push_back(
                           NodeId{static_cast<int32_t>(numberOf("--to", id, 0, maxInt32))});
                   }
               })
        .number("--throttle", "BYTES", "Copy at most this many bytes a second [no limit]", move->throttle, 1,
                maxInt64);
}

void addTopics(FlagSet& top) {
    using namespace cluster::actions;
    FlagSet topics = top.command("topics", "List, describe, create, change and delete topics");
    const auto list = std::make_shared<commands::Topics>();
    topics.command("list", "List the topics, with their partitions and records", [list] { return *list; })
        .flag("--all", "Include Kafka's internal topics", [list] { list->internalToo = true; });
    topics.command("describe", "Show a topic's settings and partitions", [list] { return *list; })
        .value("TOPIC", "NAME", "The topic's name", into(list->name));
    const auto create = std::make_shared<CreateTopic>();
    topics
        .command(
            "create", "Create a topic",
            [create] { return commands::Act{*create, fmt::format("Topic {} was created.", create->name)}; })
        .value("TOPIC", "NAME", "The topic's name", into(create->name))
        .number("--partitions", "N", "How many partitions [num.partitions]", create->partitions, 1, maxInt32)
        .number("--replicas", "N", "The replication factor [default.replication.factor]",
                create->replicationFactor, 1, cluster::ClusterSpec::maxNodesPerRole)
        .settings("A topic setting", create->configs);
    addConfigure(topics, "topic");
    addReassign(topics);
    topics
        .command("delete", "Delete a topic and its records",
                 [create] {
                     return commands::Act{DeleteTopic{create->name},
                                          fmt::format("Topic {} was deleted.", create->name)};
                 })
        .value("TOPIC", "NAME", "The topic's name", into(create->name));
}

void addGroups(FlagSet& top) {
    FlagSet groups = top.command("groups", "List, describe and configure groups");
    const auto list = std::make_shared<commands::Groups>();
    groups.command("list", "List the groups, with their state and lag", [list] { return *list; });
    groups.command("describe", "Show a group's members and offsets", [list] { return *list; })
        .value("GROUP", "NAME", "The group's id", into(list->name));
    addConfigure(groups, "group");
}

void addCheckpoints(FlagSet& top) {
    using cluster::actions::Checkpoint;
    FlagSet checkpoint = top.command("checkpoint", "Save a copy of all the cluster's data, or restore one");
    for (const auto& [word, help, verb] :
         {std::tuple("save", "Save a checkpoint, replacing any of the same name", Checkpoint::Verb::Save),
          {"restore", "Restore a checkpoint. Everything written since then is lost",
           Checkpoint::Verb::Restore},
          {"delete", "Delete a checkpoint", Checkpoint::Verb::Delete}}) {
        const auto action = std::make_shared<Checkpoint>(verb, "default");
        checkpoint.command(word, help, [action] { return *action; })
            .optional("NAME", "NAME", "The checkpoint's name [default]", into(action->name));
    }
    checkpoint.command("list", "List the checkpoints, oldest first",
                       [] { return commands::ListCheckpoints{}; });
}

} // namespace

void addFormat(FlagSet& flags, const std::string& help, std::optional<record_files::Format>& format) {
    flags.value("--format", "lines|jsonl|json|csv", help, [&format](const std::string& text) {
        if (text != "lines" && text != "jsonl" && text != "json" && text != "csv") {
            reject("--format", text, "lines, jsonl, json or csv");
        }
        format = record_files::formatOf('.' + text);
    });
}

void addDataCommands(FlagSet& top) {
    addProduce(top);
    addConsume(top);
    addTopics(top);
    addGroups(top);
    addCheckpoints(top);
}

} // namespace vitrine::ctl
