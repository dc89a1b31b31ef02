#include "core/control/scenario/action_format.h"

#include "core/base/callback.h"
#include "core/control/scenario/figures.h"
#include "core/kafka/injection/catalog.h"
#include <fmt/format.h>
#include <ranges>
#include <typeindex>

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

/// A number, or `all`.
struct Count {
    std::optional<int32_t>& value;
};

void describeFault(auto& field, rpc::RequestFault& fault) {
    field("api", fault.api, required);
    if (fault.fate == events::RequestFate::Fail) {
        field("error", fault.error, required);
    } else if (fault.fate == events::RequestFate::Slow) {
        field("by", fault.ms, required);
    }
    field("after", fault.after);
    field("client", fault.clientId);
    field("pid", fault.pid);
    field("topic", fault.topic);
    field("group", fault.group);
    field("broker", fault.broker);
    field("count", Count{fault.count});
}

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
    } else if constexpr (std::same_as<T, FaultRequests>) {
        describeFault(field, action.fault);
    } else if constexpr (std::same_as<T, SetTiming>) {
        field("to", Worded{action.timing, {"fast", "kafka"}, {Timing::Fast, Timing::Kafka}}, required);
    } else if constexpr (std::same_as<T, CreateTopic>) {
        field("partitions", action.partitions);
        field("replicas", action.replicationFactor);
        field("settings", action.configs);
    } else if constexpr (std::same_as<T, GrowTopic>) {
        field("partitions", action.partitions, required);
    } else if constexpr (std::same_as<T, Configure>) {
        std::visit(Overloaded{[&](GroupId& group) { field("name", group.id, required); },
                              [&](auto& subject) { field("name", subject, required); }},
                   action.subject);
        field("settings", action.changes, required);
    } else if constexpr (std::same_as<T, Reassign>) {
        field("partition", action.partition, required);
        field("to", action.replicas, required);
        field("throttle", action.throttle);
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
    } else if constexpr (std::same_as<T, ExpireSessions>) {
        field("group", action.group, required);
        field("member", action.member);
    } else if constexpr (std::same_as<T, ExpireTransaction>) {
        field("id", action.transactionalId, required);
        field("producer", action.producer);
        field("started", action.startedAt);
    } else if constexpr (std::same_as<T, Age>) {
        field("by", action.ms, required);
        field("dry-run", action.dryRun);
    } else if constexpr (std::same_as<T, ControlClient>) {
        field("client", action.clientId, required);
        field("pid", action.pid);
    } else if constexpr (std::same_as<T, AddApp>) {
        field("name", action.app.name, required);
        field.others(action.app.settings);
    } else if constexpr (std::same_as<T, ControlApp>) {
        field("name", action.app, required);
        if (action.verb == AppVerb::Slow) {
            field("by", action.ms, required);
        }
    } else {
        static_assert(OneOf<T, ControlNode, Recover, AddBroker, RemoveBroker, Isolate, FillDisk, Heal,
                            DeleteTopic, EmptyTopic, StartDemo, RemoveDemo, Checkpoint, Release>,
                      "Describe this Action's fields, or list it here if it has no others.");
    }
}

template <typename T>
T named(const Tree& given, std::optional<T> found, std::string_view what) {
    if (!found) {
        given.reject(fmt::format("'{}' is not Kafka's name for {}.", given.scalar(), what));
    }
    return *found;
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
        } else if constexpr (std::is_integral_v<T> || OneOf<T, NodeId, ProducerId>) {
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
        } else if constexpr (std::same_as<T, protocol::ApiKey>) {
            target = named(given, protocol::apiNamed(given.scalar()), "a request, such as offset-commit");
        } else if constexpr (std::same_as<T, ErrorCode>) {
            target =
                named(given, injection::errorNamed(given.scalar()), "an error, such as NOT_ENOUGH_REPLICAS");
        } else if constexpr (std::same_as<T, Count>) {
            given.scalar() == "all" ? target.value.reset() : read(given, target.value.emplace());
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
        if constexpr (!isA<std::decay_t<T>, Worded> && !std::same_as<std::decay_t<T>, Count>) {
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
        } else if constexpr (OneOf<T, NodeId, ProducerId>) {
            return Tree::of(fmt::to_string(raw(value)));
        } else if constexpr (std::same_as<T, TopicPartition>) {
            return Tree::of(value.toString());
        } else if constexpr (std::same_as<T, protocol::ApiKey>) {
            return Tree::of(apiWord(value));
        } else if constexpr (std::same_as<T, ErrorCode>) {
            return Tree::of(errorName(value));
        } else if constexpr (std::same_as<T, Count>) {
            return value.value ? write(*value.value) : Tree::of("all");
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

/// A verb, and the Action that it starts from.
template <typename Kind>
using Verb = std::pair<std::string_view, Kind>;

template <typename Group, typename... Kinds>
constexpr bool isCovered = OneOf<Group, Kinds...>;
template <typename... Parts, typename... Kinds>
constexpr bool isCovered<std::variant<Parts...>, Kinds...> = (isCovered<Parts, Kinds...> && ...);

// GCC 12 may take the alternative that a moved variant does not hold for an uninitialised one.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
template <typename... Kinds>
std::vector<Verb<cluster::Action>> everyVerb(std::pair<const char*, Kinds>... each) {
    static_assert(isCovered<cluster::Action, Kinds...>, "Every Action needs a verb.");
    return {Verb<cluster::Action>(each.first, std::move(each.second))...};
}
#pragma GCC diagnostic pop

const std::vector<Verb<cluster::Action>>& vocabulary() {
    using std::pair;
    // clang-format off
    static const auto all = everyVerb(
        pair{"kill", ControlNode{NodeVerb::Kill}},
        pair{"stop", ControlNode{NodeVerb::Stop}},
        pair{"start", ControlNode{NodeVerb::Start}},
        pair{"freeze", ControlNode{NodeVerb::Freeze}},
        pair{"thaw", ControlNode{NodeVerb::Thaw}},
        pair{"power-cut", ControlNode{NodeVerb::PowerCut}},
        pair{"wipe", ControlNode{NodeVerb::Wipe}},
        pair{"isolate", Isolate{}},
        pair{"cut", CutLink{}},
        pair{"delay", DelayLink{}},
        pair{"slow-replica", SlowReplica{}},
        pair{"fill-disk", FillDisk{}},
        pair{"lose-reply", LoseReplies{.replies = {.count = 1}}},
        pair{"fail-request", FaultRequests{{events::RequestFate::Fail}}},
        pair{"slow-request", FaultRequests{{events::RequestFate::Slow}}},
        pair{"drop-request", FaultRequests{{events::RequestFate::Drop}}},
        pair{"hold-request", FaultRequests{{events::RequestFate::Hold}}},
        pair{"release", Release{}},
        pair{"age", Age{}},
        pair{"expire-session", ExpireSessions{}},
        pair{"expire-transaction", ExpireTransaction{}},
        pair{"heal", Heal{}},
        pair{"recover", Recover{}},
        pair{"timing", SetTiming{}},
        pair{"add-broker", AddBroker{}},
        pair{"remove-broker", RemoveBroker{}},
        pair{"configure-broker", Configure{NodeId{}}},
        pair{"create-topic", CreateTopic{}},
        pair{"grow-topic", GrowTopic{}},
        pair{"configure-topic", Configure{}},
        pair{"configure-group", Configure{GroupId{}}},
        pair{"empty-topic", EmptyTopic{}},
        pair{"delete-topic", DeleteTopic{}},
        pair{"reassign", Reassign{}},
        pair{"send", SendRecord{}},
        pair{"send-all", SendRecords{}},
        pair{"rewind", Rewind{}},
        pair{"producer", AddApp{{.kind = AppKind::Producer}}},
        pair{"consumer", AddApp{{.kind = AppKind::Consumer}}},
        pair{"processor", AddApp{{.kind = AppKind::Processor}}},
        pair{"share-consumer", AddApp{{.kind = AppKind::ShareConsumer}}},
        pair{"start-app", ControlApp{AppVerb::Start}},
        pair{"stop-app", ControlApp{AppVerb::Stop}},
        pair{"crash-app", ControlApp{AppVerb::Crash}},
        pair{"hang-app", ControlApp{AppVerb::Hang}},
        pair{"slow-app", ControlApp{AppVerb::Slow}},
        pair{"resume-app", ControlApp{AppVerb::Resume}},
        pair{"remove-app", ControlApp{AppVerb::Remove}},
        pair{"kill-client", ControlClient{ControlClient::Verb::Kill}},
        pair{"freeze-client", ControlClient{ControlClient::Verb::Freeze}},
        pair{"thaw-client", ControlClient{ControlClient::Verb::Thaw}},
        pair{"register-schema", RegisterSchema{}},
        pair{"set-compatibility", SetCompatibility{}},
        pair{"save-checkpoint", Checkpoint{Checkpoint::Verb::Save}},
        pair{"restore-checkpoint", Checkpoint{Checkpoint::Verb::Restore}},
        pair{"delete-checkpoint", Checkpoint{Checkpoint::Verb::Delete}},
        pair{"start-demo", StartDemo{}},
        pair{"remove-demo", RemoveDemo{}});
    // clang-format on
    return all;
}

/// What tells the verbs of one kind of Action apart.
template <typename Kind>
size_t flavourOf(const Kind& action) {
    if constexpr (requires { action.verb; }) {
        return raw(action.verb);
    } else if constexpr (std::same_as<Kind, AddApp>) {
        return raw(action.app.kind);
    } else if constexpr (std::same_as<Kind, FaultRequests>) {
        return raw(action.fault.fate);
    } else if constexpr (std::same_as<Kind, Configure>) {
        return action.subject.index();
    } else {
        return 0;
    }
}

std::string_view verbOf(const cluster::Action& action) {
    const auto identity = [](const auto& each) {
        return std::pair(std::type_index(typeid(each)), flavourOf(each));
    };
    const auto identityOf = [&](const auto& verb) { return cluster::visitAction(identity, verb.second); };
    return std::ranges::find(vocabulary(), cluster::visitAction(identity, action), identityOf)->first;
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
    cluster::visitAction([&](auto& each) { FieldReader::readAll(tree, resolve, each); }, action);
    return action;
}

Tree writeAction(const cluster::Action& action) {
    Tree tree = cluster::visitAction([](auto each) { return FieldWriter::write(each); }, action);
    if (tree.items.size() == 1) {
        tree = Tree(tree.items.front());
    }
    tree.key = verbOf(action);
    return tree;
}

VerbAndTarget verbAndTargetOf(const cluster::Action& action) {
    const Tree written = writeAction(action);
    return {written.key, written.items.empty() ? written.text : written.items.front().text};
}

} // namespace vitrine::scenario
