#include "core/control/scenario/action_format.h"

#include "core/base/callback.h"
#include "core/control/scenario/figures.h"
#include <fmt/format.h>
#include <ranges>

namespace vitrine::scenario {

namespace {

using namespace cluster::actions;
using workload::AppKind;
using workload::AppVerb;
using Header = std::pair<std::string, std::optional<std::string>>;

enum class Need : uint8_t { Optional, Required };
constexpr Need required = Need::Required;

/// In a file, `value` is the word that has its place in `all`.
template <typename T>
struct Worded {
    T& value;
    Words words;
    std::vector<T> all;
};

template <typename Visit, typename T>
void describe(Visit& field, T& action) {
    if constexpr (requires { action.node; }) {
        field("node", action.node, required);
    } else if constexpr (requires { action.broker; }) {
        field("broker", action.broker, required);
    } else if constexpr (requires { action.name; }) {
        field("name", action.name, required);
    }
    if constexpr (std::same_as<T, CutLink>) {
        field("from", action.from, required);
        field("to", action.to, required);
        field("one-way", action.oneWay);
    } else if constexpr (std::same_as<T, DelayLink>) {
        field("peer", action.peer);
        field("by", action.ms, required);
    } else if constexpr (std::same_as<T, SlowReplica>) {
        field("by", action.ms, required);
    } else if constexpr (std::same_as<T, LoseReplies>) {
        using enum protocol::ApiKey;
        field("count", action.replies.count);
        field("client", action.replies.clientId);
        field(
            "of",
            Worded{action.replies.apiKey, {"produce", "commit", "end-txn"}, {Produce, OffsetCommit, EndTxn}});
    } else if constexpr (std::same_as<T, SetTiming>) {
        field("to", Worded{action.timing, {"fast", "kafka"}, {Timing::Fast, Timing::Kafka}}, required);
    } else if constexpr (std::same_as<T, CreateTopic>) {
        field("partitions", action.partitions);
        field("replicas", action.replicationFactor);
        field("settings", action.configs);
    } else if constexpr (std::same_as<T, GrowTopic>) {
        field("partitions", action.partitions, required);
    } else if constexpr (std::same_as<T, Configure>) {
        std::visit([&](auto& subject) { field("name", subject, required); }, action.subject);
        field("settings", action.changes, required);
    } else if constexpr (std::same_as<T, Reassign>) {
        field("partition", action.partition, required);
        field("to", action.replicas, required);
    } else if constexpr (std::same_as<T, SendRecord>) {
        field("topic", action.topic, required);
        field("partition", action.partition);
        field("key", action.key);
        field("value", action.value);
        field("headers", action.headers);
        field("timestamp", action.timestamp);
        field("subject", action.subject);
    } else if constexpr (std::same_as<T, RegisterSchema>) {
        field("subject", action.subject, required);
        field("schema", action.schema, required);
        field("references", action.references);
    } else if constexpr (std::same_as<T, SetCompatibility>) {
        field("subject", action.subject, required);
        field("level", action.level, required);
    } else if constexpr (std::same_as<T, SendRecords>) {
        field("records", action.records, required);
    } else if constexpr (std::same_as<T, Rewind>) {
        using enum RewindTarget;
        field("group", action.group, required);
        field("to", Worded{action.target,
                           {"earliest", "latest", "offset", "timestamp", "duration", "shift"},
                           {Earliest, Latest, ToOffset, ToTimestamp, ByDuration, ShiftBy}});
        field("amount", action.amount, action.target > Latest ? required : Need::Optional);
        field("topic", action.topic);
        field("partitions", action.partitions);
        field("dry-run", action.dryRun);
    } else if constexpr (std::same_as<T, AddApp>) {
        field("name", action.app.name, required);
        field.others(action.app.settings);
    } else if constexpr (std::same_as<T, ControlApp>) {
        field("name", action.app, required);
        if (action.verb == AppVerb::Slow) {
            field("by", action.ms, required);
        }
    }
}

class FieldReader {
public:
    /// A value that stands alone is the first field.
    template <typename T>
    static void readAll(const Tree& tree, const Resolve& resolve, T& action) {
        FieldReader reader(tree, resolve);
        describe(reader, action);
        if (!reader.takesAny_ && (tree.kind == Tree::Kind::Map || reader.keys_.empty())) {
            tree.allow(reader.keys_);
        }
        if (!reader.missing_.empty()) {
            tree.reject(fmt::format("'{}' needs '{}'. Add it.", tree.key, reader.missing_));
        }
    }

    void operator()(std::string_view key, auto&& target, Need need = Need::Optional) {
        const Tree* given = tree_.kind == Tree::Kind::Map                     ? tree_.find(key)
                            : keys_.empty() && tree_.kind != Tree::Kind::Null ? &tree_
                                                                              : nullptr;
        keys_.push_back(key);
        if (given != nullptr) {
            read(*given, target);
        } else if (need == required && missing_.empty()) {
            missing_ = key;
        }
    }

    void others(Settings& settings) {
        settings = tree_.settings();
        settings.erase("name");
        takesAny_ = true;
    }

private:
    FieldReader(const Tree& tree, const Resolve& resolve) : tree_(tree), resolve_(resolve) {}

    template <typename T>
    void read(const Tree& given, T& target) const {
        if constexpr (std::same_as<T, bool>) {
            target = given.flag();
        } else if constexpr (std::same_as<T, std::string>) {
            target = given.scalar();
        } else if constexpr (std::is_integral_v<T> || std::same_as<T, NodeId>) {
            const int64_t number = resolve_(given);
            target = static_cast<T>(number);
            if (static_cast<int64_t>(target) != number) {
                given.reject(fmt::format("{} is too large for '{}'.", number, given.key));
            }
        } else if constexpr (std::same_as<T, TopicPartition>) {
            const auto partition = parsePartition(given.scalar());
            target = partition ? *partition
                               : throw Mistake(given.line,
                                               "A partition is its topic and its number, as in 'orders-0'.");
        } else if constexpr (isA<T, Worded>) {
            target.value = target.all.at(given.choice(target.words));
        } else if constexpr (isA<T, std::optional>) {
            given.kind == Tree::Kind::Null ? target.reset() : read(given, target.emplace());
        } else if constexpr (isA<T, std::map>) {
            for (const Tree& item : given.entries()) {
                read(item, target[item.key]);
            }
        } else if constexpr (std::same_as<T, Header>) {
            given.allow({"key", "value"});
            read(given.at("key"), target.first);
            read(given.at("value"), target.second);
        } else if constexpr (isA<T, std::vector>) {
            for (const Tree& item : given.list()) {
                read(item, target.emplace_back());
            }
        } else {
            readAll(given, resolve_, target);
        }
    }

    const Tree& tree_;
    const Resolve& resolve_;
    Words keys_;
    std::string_view missing_;
    bool takesAny_ = false;
};

struct FieldWriter {
    Tree tree;

    template <typename T>
    void operator()(std::string_view key, T&& value, Need need = Need::Optional) {
        bool isDefault = false;
        if constexpr (!isA<std::decay_t<T>, Worded>) {
            isDefault = key != "count" && value == std::decay_t<T>();
        }
        if (need == required || !isDefault) {
            tree.add(std::string(key), write(value));
        }
    }

    void others(const Settings& settings) {
        for (const auto& [name, value] : settings) {
            tree.add(name, Tree::of(value));
        }
    }

    template <typename T>
    static Tree write(T& value) {
        FieldWriter inner;
        if constexpr (std::same_as<T, std::string> || std::is_integral_v<T>) {
            return Tree::of(fmt::to_string(value));
        } else if constexpr (std::same_as<T, NodeId>) {
            return Tree::of(fmt::to_string(raw(value)));
        } else if constexpr (std::same_as<T, TopicPartition>) {
            return Tree::of(value.toString());
        } else if constexpr (isA<T, Worded>) {
            return Tree::of(
                std::string(value.words.at(std::ranges::find(value.all, value.value) - value.all.begin())));
        } else if constexpr (isA<T, std::optional>) {
            return value ? write(*value) : Tree();
        } else if constexpr (isA<T, std::map>) {
            for (auto& [name, item] : value) {
                inner(name, item, required);
            }
        } else if constexpr (std::same_as<T, Header>) {
            inner("key", value.first, required);
            inner("value", value.second, required);
        } else if constexpr (isA<T, std::vector>) {
            for (auto& item : value) {
                inner("", item, required);
            }
        } else {
            describe(inner, value);
        }
        return std::move(inner.tree);
    }
};

/// Each with the Action that it starts from.
const std::vector<std::pair<std::string_view, cluster::Action>>& vocabulary() {
    static const std::vector<std::pair<std::string_view, cluster::Action>> all{
        {"kill", ControlNode{NodeVerb::Kill}},
        {"stop", ControlNode{NodeVerb::Stop}},
        {"start", ControlNode{NodeVerb::Start}},
        {"freeze", ControlNode{NodeVerb::Freeze}},
        {"thaw", ControlNode{NodeVerb::Thaw}},
        {"power-cut", ControlNode{NodeVerb::PowerCut}},
        {"wipe", ControlNode{NodeVerb::Wipe}},
        {"isolate", Isolate{}},
        {"cut", CutLink{}},
        {"delay", DelayLink{}},
        {"slow-replica", SlowReplica{}},
        {"fill-disk", FillDisk{}},
        {"lose-reply", LoseReplies{.replies = {.count = 1}}},
        {"heal", Heal{}},
        {"recover", Recover{}},
        {"timing", SetTiming{}},
        {"add-broker", AddBroker{}},
        {"remove-broker", RemoveBroker{}},
        {"configure-broker", Configure{NodeId{}}},
        {"create-topic", CreateTopic{}},
        {"grow-topic", GrowTopic{}},
        {"configure-topic", Configure{}},
        {"empty-topic", EmptyTopic{}},
        {"delete-topic", DeleteTopic{}},
        {"reassign", Reassign{}},
        {"send", SendRecord{}},
        {"send-all", SendRecords{}},
        {"rewind", Rewind{}},
        {"producer", AddApp{{.kind = AppKind::Producer}}},
        {"consumer", AddApp{{.kind = AppKind::Consumer}}},
        {"processor", AddApp{{.kind = AppKind::Processor}}},
        {"start-app", ControlApp{AppVerb::Start}},
        {"stop-app", ControlApp{AppVerb::Stop}},
        {"crash-app", ControlApp{AppVerb::Crash}},
        {"hang-app", ControlApp{AppVerb::Hang}},
        {"slow-app", ControlApp{AppVerb::Slow}},
        {"resume-app", ControlApp{AppVerb::Resume}},
        {"remove-app", ControlApp{AppVerb::Remove}},
        {"register-schema", RegisterSchema{}},
        {"set-compatibility", SetCompatibility{}},
        {"save-checkpoint", Checkpoint{Checkpoint::Verb::Save}},
        {"restore-checkpoint", Checkpoint{Checkpoint::Verb::Restore}},
        {"delete-checkpoint", Checkpoint{Checkpoint::Verb::Delete}},
        {"start-demo", StartDemo{}},
        {"remove-demo", RemoveDemo{}}};
    return all;
}

/// What tells the verbs of one kind of Action apart.
size_t flavourOf(const cluster::Action& action) {
    return std::visit(Overloaded{[](const ControlNode& each) -> size_t { return raw(each.verb); },
                                 [](const ControlApp& each) -> size_t { return raw(each.verb); },
                                 [](const Checkpoint& each) -> size_t { return raw(each.verb); },
                                 [](const AddApp& each) -> size_t { return raw(each.app.kind); },
                                 [](const Configure& each) { return each.subject.index(); },
                                 [](const Fault& each) { return each.index(); },
                                 [](const auto&) -> size_t { return 0; }},
                      action);
}

void visitInnermost(cluster::Action& action, const auto& visit) {
    std::visit(Overloaded{[&](Fault& fault) { std::visit(visit, fault); }, visit}, action);
}

} // namespace

const Words& verbs() {
    static const Words all = [] {
        const auto names = std::views::keys(vocabulary());
        return Words(names.begin(), names.end());
    }();
    return all;
}

cluster::Action readAction(const Tree& tree, const Resolve& resolve) {
    cluster::Action action = vocabulary().at(std::ranges::find(verbs(), tree.key) - verbs().begin()).second;
    visitInnermost(action, [&](auto& each) { FieldReader::readAll(tree, resolve, each); });
    return action;
}

Tree writeAction(const cluster::Action& action) {
    Tree tree;
    cluster::Action copy = action;
    visitInnermost(copy, [&](auto& each) { tree = FieldWriter::write(each); });
    if (tree.items.size() == 1) {
        tree = Tree(tree.items.front());
    }
    tree.key =
        std::ranges::find_if(vocabulary(), [&](const auto& entry) {
            return entry.second.index() == action.index() && flavourOf(entry.second) == flavourOf(action);
        })->first;
    return tree;
}

} // namespace vitrine::scenario
