#include "core/control/scenario/tree.h"

#include "core/base/json_tree.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/ranges.h>
#include <numeric>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

namespace vitrine::scenario {

namespace {

size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        size_t diagonal = costs[0]++;
        for (size_t at = 1; at < costs.size(); ++at) {
            const size_t replacing = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(costs[at], std::min({replacing, costs[at] + 1, costs[at - 1] + 1}));
        }
    }
    return costs.back();
}

/// At a stray comma, yaml-cpp finds one empty document after another, and `LoadAll` never returns.
struct DocumentCounter : YAML::EventHandler {
    int count = 0;

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (++count > 100) {
            throw Mistake(mark.line + 1, "There is a stray comma here, or one '---' too many. Remove it.");
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
    void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t, const std::string&) override {}
    void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value) override {}
    void OnMapEnd() override {}
};

std::vector<YAML::Node> loadDocuments(const std::string& yaml) {
    std::istringstream stream(yaml);
    YAML::Parser parser(stream);
    DocumentCounter counter;
    while (parser.HandleNextDocument(counter)) {
    }
    return YAML::LoadAll(yaml);
}

/// `room` is what is left of the size that a file may grow to, as its aliases are written out.
Tree convert(const YAML::Node& node, const std::string& key, int line, int depth, int64_t& room) {
    constexpr int deepest = 12;
    Tree tree{.text = node.Scalar(), .key = key, .line = line};
    if ((room -= std::ssize(tree.text) + 32) < 0 || depth > deepest) {
        tree.reject("The file is too large or too deeply nested, once its aliases are written out.");
    }
    if (!isUtf8(key + tree.text)) {
        tree.reject("This is not UTF-8 text. Save the file as UTF-8.");
    }
    tree.kind = node.IsScalar()     ? Tree::Kind::Text
                : node.IsSequence() ? Tree::Kind::List
                : node.IsMap()      ? Tree::Kind::Map
                                    : Tree::Kind::Null;
    if (node.Tag() == "tag:yaml.org,2002:binary") {
        const std::vector<unsigned char> bytes = YAML::DecodeBase64(tree.text);
        tree.text.assign(bytes.begin(), bytes.end());
    }
    std::set<std::string> keys;
    for (const auto& item : node) {
        const int itemLine = (node.IsMap() ? item.first.Mark() : item.Mark()).line + 1;
        if (node.IsMap() && !keys.insert(item.first.Scalar()).second) {
            throw Mistake(itemLine,
                          fmt::format("'{}' is given twice. Keep one, or start a new step with '- '.",
                                      item.first.Scalar()));
        }
        tree.items.push_back(node.IsMap()
                                 ? convert(item.second, item.first.Scalar(), itemLine, depth + 1, room)
                                 : convert(item, key, itemLine, depth + 1, room));
    }
    return tree;
}

void emit(YAML::Emitter& out, const Tree& tree, bool oneLine) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
    if (tree.kind == Tree::Kind::Null) {
        out << YAML::Null;
    } else if (tree.kind != Tree::Kind::Text) {
        const bool isMap = tree.kind == Tree::Kind::Map;
        out << (oneLine ? YAML::Flow : YAML::Block) << (isMap ? YAML::BeginMap : YAML::BeginSeq);
        for (const Tree& item : tree.items) {
            if (isMap) {
                out << item.key;
            }
            emit(out, item, oneLine || !isMap);
        }
        out << (isMap ? YAML::EndMap : YAML::EndSeq);
    } else if (!isUtf8(tree.text) || std::ranges::any_of(tree.text, isControl)) {
        out << YAML::Binary(reinterpret_cast<const unsigned char*>(tree.text.data()), tree.text.size());
    } else {
        out << tree.text;
    }
}

} // namespace

std::string suggestionFor(std::string_view word, const Words& known) {
    if (known.empty()) {
        return "There is none.";
    }
    const auto distance = [&](std::string_view other) { return editDistance(word.substr(0, 100), other); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    return distance(nearest) <= std::max<size_t>(2, nearest.size() / 3)
               ? fmt::format("Did you mean '{}'?", nearest)
               : fmt::format("Use one of: {}.", fmt::join(known, ", "));
}

Tree Tree::parse(std::string_view yaml) try {
    if (yaml.size() > maxFileBytes) {
        throw Mistake(1, "The file is larger than 8 MiB.");
    }
    std::vector<YAML::Node> documents = loadDocuments(std::string(yaml));
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.size() > 1) {
        throw Mistake(documents[1].Mark().line + 1,
                      "A second document begins here. Remove the '---' before it.");
    }
    auto room = static_cast<int64_t>(4 * maxFileBytes);
    return convert(documents.empty() ? YAML::Node() : documents.front(), "the file", 1, 0, room);
} catch (const YAML::Exception& error) {
    throw Mistake(error.mark.line + 1, fmt::format("This is not YAML: {}. Indent with spaces, and put text "
                                                   "in quotes if it holds ': ' or starts with '{{'.",
                                                   error.msg));
}

std::string Tree::toYaml() const {
    YAML::Emitter out;
    emit(out, *this, false);
    return std::string(out.c_str()) + '\n';
}

Tree& Tree::add(std::string name, Tree item) {
    kind = name.empty() ? Kind::List : Kind::Map;
    item.key = std::move(name);
    return items.emplace_back(std::move(item));
}

const std::vector<Tree>& Tree::entries() const {
    if (kind != Kind::Map && kind != Kind::Null) {
        reject(fmt::format("'{}' takes names with values, as in 'name: value'.", key));
    }
    return items;
}

void Tree::allow(const Words& keys) const {
    for (const Tree& item : entries()) {
        if (std::ranges::count(keys, item.key) == 0) {
            item.reject(fmt::format("'{}' has no '{}'. {}", key, item.key, suggestionFor(item.key, keys)));
        }
    }
}

const Tree* Tree::find(std::string_view name) const {
    const auto found = std::ranges::find(entries(), name, &Tree::key);
    return found != items.end() ? &*found : nullptr;
}

const Tree& Tree::at(std::string_view name) const {
    const Tree* found = find(name);
    if (found == nullptr) {
        reject(fmt::format("'{}' needs '{}'. Add it.", key, name));
    }
    return *found;
}

const std::string& Tree::scalar() const {
    if (kind != Kind::Text) {
        reject(fmt::format("'{}' takes one value. Put text in quotes if it holds ': ' or starts with '{{'.",
                           key));
    }
    return text;
}

int64_t Tree::number(int64_t lowest, int64_t highest) const {
    const auto value = parseInteger(scalar());
    if (!value || *value < lowest || *value > highest) {
        reject(fmt::format("'{}' takes a whole number from {} to {}, not '{}'.", key, lowest, highest, text));
    }
    return *value;
}

size_t Tree::choice(const Words& choices) const {
    const auto found = std::ranges::find(choices, scalar());
    if (found == choices.end()) {
        reject(fmt::format("'{}' cannot be '{}'. {}", key, text, suggestionFor(text, choices)));
    }
    return static_cast<size_t>(found - choices.begin());
}

std::vector<Tree> Tree::list() const {
    return kind == Kind::List || kind == Kind::Null ? items : std::vector{*this};
}

Settings Tree::settings() const {
    Settings all;
    for (const Tree& item : entries()) {
        all[item.key] = item.scalar();
    }
    return all;
}

} // namespace vitrine::scenario
