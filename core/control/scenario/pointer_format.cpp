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

/// A marker, a member and records may also have a `partition` or a `group`, so they come before those.
const std::vector<PointerSyntax>& pointerSyntaxes() {
    static const std::vector<PointerSyntax> all{
        {PointerKind::Marker, {"marker", "partition", "group", "on"}},
        {PointerKind::Member, {"member", "group"}},
        {PointerKind::Records, {"records", "from", "to", "key", "with", "on", "group"}},
        {PointerKind::Node, {"node"}},
        {PointerKind::Topic, {"topic"}},
        {PointerKind::Partition, {"partition"}},
        {PointerKind::Group, {"group"}},
        {PointerKind::App, {"app"}},
        {PointerKind::Event, {"event"}},
        {PointerKind::Client, {"client"}},
        {PointerKind::Record, {"record", "offset"}},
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

/// A partition's number may be a figure. In any other name, a brace is only a brace.
Text nameOfSubject(const Tree& subject, PointerKind kind, const Names& names) {
    using enum Pointer::Kind;
    const bool needsPartition = kind == Record || kind == Marker || kind == Replica || kind == Segment;
    Text name(subject, needsPartition || kind == Partition || kind == Records ? &names : nullptr);
    if (needsPartition && !parsePartition(name.in())) {
        subject.reject("Name a partition by its topic and its number, as in 'orders-0'.");
    }
    if (kind == Pointer::Kind::Event) {
        subject.choice(eventKinds());
    }
    return name;
}

/// What does not depend on the run.
Pointer fixedPartOf(const Tree& tree, PointerKind kind) {
    Pointer pointer{kind};
    if (kind == PointerKind::Marker) {
        pointer.marker = static_cast<Pointer::Marker>(tree.at("marker").choice(
            {"high-watermark", "log-end", "log-start", "last-stable-offset", "committed"}));
    }
    if (kind == PointerKind::Member || pointer.marker == Pointer::Marker::Committed ||
        (kind == PointerKind::Records && tree.find("group") != nullptr)) {
        pointer.group = tree.at("group").scalar();
    } else if (kind == PointerKind::Marker && tree.find("group") != nullptr) {
        tree.at("group").reject("Only the marker 'committed' belongs to a group. Remove 'group'.");
    }
    const auto textAt = [&](std::string_view key) {
        return tree.find(key) != nullptr ? std::optional(tree.at(key).scalar()) : std::nullopt;
    };
    pointer.key = textAt("key");
    pointer.with = textAt("with");
    return pointer;
}

} // namespace

PointerFormula readPointer(const Tree& tree, const Names& names) {
    const PointerSyntax& syntax = syntaxOf(tree);
    const PointerKind kind = syntax.kind;
    const Tree& subject = tree.at(kind == PointerKind::Marker ? "partition" : syntax.keys.front());
    subject.scalar();
    const auto formulaAt = [&](std::string_view key, bool isNeeded = false) {
        return isNeeded || tree.find(key) != nullptr
                   ? parseFormula(tree.at(key).scalar(), tree.at(key), names)
                   : Formula();
    };
    const Text name = nameOfSubject(subject, kind, names);
    return [name, fixed = fixedPartOf(tree, kind),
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
