#include "core/control/scenario/pointer_format.h"

#include "core/control/scenario/text.h"

#include <algorithm>

namespace vitrine::scenario {

namespace {

using PointerKind = Pointer::Kind;

struct PointerSyntax {
    PointerKind kind;
    /// The first names the kind.
    Words keys;
};

/// A marker and a member also have a `partition` or a `group`, so they come before those.
const std::vector<PointerSyntax>& pointerSyntaxes() {
    static const std::vector<PointerSyntax> all{
        {PointerKind::Marker, {"marker", "partition", "group", "on"}},
        {PointerKind::Member, {"member", "group"}},
        {PointerKind::Node, {"node"}},
        {PointerKind::Topic, {"topic"}},
        {PointerKind::Partition, {"partition"}},
        {PointerKind::Group, {"group"}},
        {PointerKind::App, {"app"}},
        {PointerKind::Event, {"event"}},
        {PointerKind::Client, {"client"}},
        {PointerKind::Record, {"record", "offset"}},
        {PointerKind::Records, {"records", "from", "to", "key", "with", "on"}},
        {PointerKind::Replica, {"replica", "on"}},
        {PointerKind::Segment, {"segment", "offset", "on"}},
        {PointerKind::Message, {"message"}},
        {PointerKind::Subject, {"subject"}},
        {PointerKind::Control, {"control"}}};
    return all;
}

const PointerSyntax& syntaxOf(const Tree& tree) {
    Words kinds;
    for (const PointerSyntax& syntax : pointerSyntaxes()) {
        if (tree.kind == Tree::Kind::Map && tree.find(syntax.keys.front()) != nullptr) {
            const auto isAnother = [&](const Tree& item) {
                return std::ranges::count(syntax.keys, item.key) == 0 &&
                       std::ranges::any_of(pointerSyntaxes(),
                                           [&](const auto& each) { return each.keys.front() == item.key; });
            };
            if (std::ranges::any_of(tree.items, isAnother)) {
                break;
            }
            tree.allow(syntax.keys);
            return syntax;
        }
        kinds.push_back(syntax.keys.front());
    }
    if (kinds.size() == pointerSyntaxes().size()) {
        tree.allow(kinds);
    }
    tree.reject("Point at one thing, as in 'point: {topic: orders}'.");
}

int64_t latestEvent(Facts& facts, const std::string& kind) {
    int64_t id = 0;
    for (const Event& event : facts.stage.events()) {
        id = kindOf(event) == kind ? event.id : id;
    }
    return id;
}

} // namespace

PointerFormula readPointer(const Tree& tree, const Names& names) {
    const PointerSyntax& syntax = syntaxOf(tree);
    const PointerKind kind = syntax.kind;
    const Tree& subject = tree.at(kind == PointerKind::Marker ? "partition" : syntax.keys.front());
    Pointer fixed{kind, subject.scalar()};
    const auto formulaAt = [&](std::string_view key, bool isNeeded = false) {
        return isNeeded || tree.find(key) != nullptr
                   ? parseFormula(tree.at(key).scalar(), tree.at(key), names)
                   : Formula();
    };
    const auto textAt = [&](std::string_view key) {
        return tree.find(key) != nullptr ? std::optional(tree.at(key).scalar()) : std::nullopt;
    };
    const bool namesPartition = kind == PointerKind::Partition || kind == PointerKind::Record ||
                                kind == PointerKind::Marker || kind == PointerKind::Replica ||
                                kind == PointerKind::Segment;
    if (namesPartition && kind != PointerKind::Partition && !fixed.name.contains('{') &&
        !parsePartition(fixed.name)) {
        subject.reject("Name a partition, as in 'point: {record: orders-0, offset: 44}'.");
    }
    if (kind == PointerKind::Event) {
        subject.choice(eventKinds());
    } else if (kind == PointerKind::Marker) {
        fixed.marker = static_cast<Pointer::Marker>(tree.at("marker").choice(
            {"high-watermark", "log-end", "log-start", "last-stable-offset", "committed"}));
    }
    if (kind == PointerKind::Member ||
        (kind == PointerKind::Marker && fixed.marker == Pointer::Marker::Committed)) {
        fixed.group = tree.at("group").scalar();
    }
    fixed.key = textAt("key");
    fixed.with = textAt("with");
    // Only a topic's name is sure to hold no brace of its own.
    return [fixed, name = Text(subject, namesPartition || kind == PointerKind::Records ? &names : nullptr),
            id = kind == PointerKind::Node
                     ? formulaAt("node")
                     : formulaAt("offset", kind == PointerKind::Record || kind == PointerKind::Segment),
            on = formulaAt("on", kind == PointerKind::Replica), from = formulaAt("from"),
            to = formulaAt("to")](Facts& facts) {
        Pointer pointer = fixed;
        pointer.name = name.measured(facts).in();
        pointer.id = id                                   ? id(facts)
                     : pointer.kind == PointerKind::Event ? latestEvent(facts, pointer.name)
                                                          : 0;
        pointer.on = on ? std::optional(static_cast<NodeId>(on(facts))) : std::nullopt;
        pointer.from = from ? std::optional(Offset{from(facts)}) : std::nullopt;
        pointer.to = to ? std::optional(Offset{to(facts)}) : std::nullopt;
        return pointer;
    };
}

} // namespace vitrine::scenario
