#include "app/ctl/flag_set.h"
#include <fmt/format.h>

namespace vitrine::ctl {

namespace {

void addFormat(FlagSet& flags, const std::string& help, std::optional<record_files::Format>& format) {
    flags.value("--format", "lines|jsonl|json|csv", help, [&format](const std::string& text) {
        if (text != "lines" && text != "jsonl" && text != "json" && text != "csv") {
            reject("--format", text, "lines, jsonl, json or csv");
        }
        format = record_files::formatOf('.' + text);
    });
}

FlagSet::Take into(std::string& target) {
    return [&target](const std::string& text) { target = text; };
}

void addProduce(FlagSet& top) {
    const auto produce = std::make_shared<commands::Produce>();
    FlagSet flags = top.command("produce", "Send the records of a file, or of standard input",
                                [produce] { return *produce; });
    flags.value("TOPIC", "NAME", "It is created if it is missing", into(produce->topic))
        .optional("FILE", "FILE", "All of it is checked before anything is sent [standard input]",
                  into(produce->file))
        .value("--key", "FIELD", "The field or the column that gives each record's key",
               into(produce->keyField))
        .value("--subject", "SUBJECT", "Encode each value as Avro, with this subject's latest schema",
               into(produce->subject));
    addFormat(flags, "[by the file's ending, or else lines]", produce->format);
}

void addConsume(FlagSet& top) {
    const auto consume = std::make_shared<commands::Consume>();
    live::BlockingClient::Reading& reading = consume->reading;
    FlagSet flags = top.command("consume", "Print a topic's records, up to its present end",
                                [consume] { return *consume; });
    flags.value("TOPIC", "NAME", "No group is joined, and no offset committed", into(reading.topic))
        .number("--partition", "N", "Only this one", reading.partition, 0, maxInt32)
        .number("--offset", "N", "Start there in each partition", reading.from, 0, maxInt64)
        .flag("--from-end", "Start after the last record",
              [&reading] { reading.from = client::latestOffset; })
        .flag("-f,--follow", "Go on with new records", [&reading] { reading.follows = true; })
        .number("--max", "N", "End after that many", consume->most, 1, maxInt64)
        .flag("--uncommitted", "Also those of open and aborted transactions",
              [&reading] { reading.isolation = client::Isolation::ReadUncommitted; })
        .flag("--avro", "Turn Avro into JSON in every format, as lines always does",
              [consume] { consume->decodes = true; });
    addFormat(flags, "[lines, or with --json, jsonl]", consume->format);
}

void addTopics(FlagSet& top) {
    using namespace cluster::actions;
    FlagSet topics = top.command("topics", "List, describe, create and delete topics");
    const auto list = std::make_shared<commands::Topics>();
    topics.command("list", "Show each with its partitions and records", [list] { return *list; })
        .flag("--all", "Also Kafka's internal ones", [list] { list->internalToo = true; });
    topics.command("describe", "Show one's settings and partitions", [list] { return *list; })
        .value("TOPIC", "NAME", "Its name", [list](const std::string& text) { list->name = text; });
    const auto create = std::make_shared<CreateTopic>();
    topics
        .command(
            "create", "Create one",
            [create] { return commands::Act{*create, fmt::format("Topic {} was created.", create->name)}; })
        .value("TOPIC", "NAME", "Its name", into(create->name))
        .number("--partitions", "N", "[num.partitions]", create->partitions, 1, maxInt32)
        .number("--replicas", "N", "[default.replication.factor]", create->replicationFactor, 1,
                cluster::ClusterSpec::maxNodesPerRole)
        .settings("A topic setting", create->configs);
    topics
        .command("delete", "Delete one, with its records",
                 [create] {
                     return commands::Act{DeleteTopic{create->name},
                                          fmt::format("Topic {} was deleted.", create->name)};
                 })
        .value("TOPIC", "NAME", "Its name", into(create->name));
}

void addGroups(FlagSet& top) {
    FlagSet groups = top.command("groups", "List and describe consumer groups");
    const auto list = std::make_shared<commands::Groups>();
    groups.command("list", "Show each with its state and lag", [list] { return *list; });
    groups.command("describe", "Show one's members and offsets", [list] { return *list; })
        .value("GROUP", "NAME", "Its id", [list](const std::string& text) { list->name = text; });
}

void addCheckpoints(FlagSet& top) {
    using cluster::actions::Checkpoint;
    FlagSet checkpoint =
        top.command("checkpoint", "Keep the cluster's whole state under a name, or return to it");
    for (const auto& [word, help, verb] :
         {std::tuple("save", "Keep it, in place of any of that name", Checkpoint::Verb::Save),
          {"restore", "Return to it. All that came after is lost", Checkpoint::Verb::Restore},
          {"delete", "Delete it", Checkpoint::Verb::Delete}}) {
        const auto action = std::make_shared<Checkpoint>(verb, "default");
        checkpoint.command(word, help, [action] { return *action; })
            .optional("NAME", "NAME", "[default]", into(action->name));
    }
    checkpoint.command("list", "Show them, oldest first", [] { return commands::ListCheckpoints{}; });
}

} // namespace

void addDataCommands(FlagSet& top) {
    addProduce(top);
    addConsume(top);
    addTopics(top);
    addGroups(top);
    addCheckpoints(top);
}

} // namespace vitrine::ctl
