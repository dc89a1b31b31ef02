#include "core/control/drill/lab.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/control/drill/drill.h"
#include "core/control/drill/ids.h"
#include "core/control/scenario/action_format.h"
#include "core/kafka/metadata/image.h"
#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>

namespace vitrine::drill {

namespace {

using scenario::Tree;

constexpr auto goalNames = std::to_array<std::string_view>({"at-least-once", "exactly-once", "ordered"});

/// Any unknown key is refused. These get a reason, because people will try them.
void refuseCommandsAndFiles(const Tree& map) {
    for (const Tree& item : map.entries()) {
        if (item.key.contains("command") || item.key == "program" || item.key == "run") {
            item.reject(fmt::format("A lab names no command, so that opening one never starts a program. "
                                    "Remove '{}', and tell the students in 'task' what to type.",
                                    item.key));
        }
        if (item.key == "file" || item.key == "include") {
            item.reject(
                fmt::format("A lab names no other file. Remove '{}', and write the content here.", item.key));
        }
    }
}

void refuseIfSaid(const Tree& tree, const Phrase& why) {
    if (!why.text.empty()) {
        tree.reject(cluster::toText(why));
    }
}

scenario::Text labText(const Tree& tree) {
    scenario::Text text(tree);
    if (text.in("en").empty() || text.in("pt_BR").empty()) {
        tree.reject(fmt::format("'{}' is empty. Write it.", tree.key));
    }
    return text;
}

std::vector<std::string> labTopics(const Tree& lab, std::string_view key) {
    std::vector<std::string> topics;
    for (const Tree& item : lab.listAt(key)) {
        item.require(metadata::validateTopicName(item.scalar()));
        if (std::ranges::count(topics, item.text) > 0) {
            item.reject("This topic is listed twice. Keep one.");
        }
        topics.push_back(item.text);
    }
    if (lab.find(key) != nullptr && topics.empty()) {
        lab.at(key).reject(fmt::format("'{}' names no topic. Name one, or remove the line.", key));
    }
    return topics;
}

IdPlace labIdPlace(const Tree* given, const IdPlace& otherwise) {
    if (given == nullptr) {
        return otherwise;
    }
    const auto place = parseIdPlace(given->scalar());
    given->require(place);
    return *place;
}

record_files::Records labPatterns(const Tree& lab, const IdPlace& place) {
    record_files::Records patterns;
    for (Tree item : lab.listAt("records")) {
        if (item.kind != Tree::Kind::Map) {
            item.reject(
                "A lab names no other file. Write each record here, as in - value: '{\"id\": \"\"}'.");
        }
        refuseCommandsAndFiles(item);
        item.allow({"key", "value", "headers"});
        item.add("topic", Tree::of(""));
        item.key = "send";
        const cluster::Action send = scenario::readAction(item, {});
        const record_files::Record& pattern =
            patterns.emplace_back(*cluster::actionAs<cluster::actions::SendRecord>(send));
        refuseIfSaid(item, whyUnfit({pattern}, place).with(std::ssize(patterns), place.name));
    }
    return patterns;
}

std::vector<std::string> labStrikes(const Tree& lab, bool isProducer) {
    const std::vector<StrikeName> all = strikeNames();
    scenario::Words known;
    for (const StrikeName& strike : all) {
        if (strike.isForProducers || !isProducer) {
            known.push_back(strike.name);
        }
    }
    std::vector<std::string> strikes;
    for (const Tree& item : lab.listAt("strikes")) {
        const auto parts = split(item.scalar(), "+");
        for (const std::string_view part : parts.empty() ? scenario::Words{item.text} : parts) {
            if (std::ranges::count(known, part) == 0) {
                item.reject(fmt::format("'{}' is no strike{}. {}", part,
                                        isProducer ? " for a lab without 'input'" : "",
                                        scenario::suggestionFor(part, known)));
            }
        }
        strikes.push_back(fmt::format("{}", fmt::join(parts, "+")));
    }
    return strikes;
}

void readPromises(const Tree& promises, Lab& lab) {
    if (promises.kind != Tree::Kind::Map || promises.items.empty()) {
        promises.reject("'promises' takes each promise with its points, as in 'at-least-once: 10'.");
    }
    promises.allow({goalNames.begin(), goalNames.end()});
    for (const Tree& item : promises.items) {
        const auto goal = static_cast<Lab::Goal>(std::ranges::find(goalNames, item.key) - goalNames.begin());
        lab.points.emplace_back(goal, static_cast<int32_t>(item.number(1, 1000)));
        if (goal == Lab::Goal::ExactlyOnce) {
            lab.terms.promise = Promise::ExactlyOnce;
        } else if (goal == Lab::Goal::Ordered) {
            // Otherwise these points would be a gift.
            if (lab.terms.isProducer() || lab.terms.id.kind == IdPlace::Kind::Key) {
                item.reject("'ordered' compares the inputs of one key, so it needs 'input', and an id that "
                            "is not the key.");
            }
            lab.terms.ordered = true;
        }
    }
}

/// The same, whether the file was saved on Windows or not.
std::string labDigest(std::string yaml) {
    yaml.erase(0, yaml.starts_with("\xef\xbb\xbf") ? 3 : 0);
    std::erase(yaml, '\r');
    return fmt::format("{:016x}", stableHash(trim(yaml)));
}

} // namespace

Lab Lab::parse(const std::string& yaml) {
    const Tree tree = Tree::parse(yaml);
    refuseCommandsAndFiles(tree);
    tree.allow(
        {"title", "task", "input", "output", "records", "id", "output-id", "promises", "strikes", "seed"});
    Lab lab{.title = labText(tree.at("title")), .task = labText(tree.at("task")), .digest = labDigest(yaml)};
    Terms& terms = lab.terms;
    terms.inputs = labTopics(tree, "input");
    terms.outputs = labTopics(tree, "output");
    for (const char* key : {"records", "id", "output-id"}) {
        if (terms.isProducer() && tree.find(key) != nullptr) {
            tree.at(key).reject(fmt::format("Without 'input', the program is a producer, and writes its own "
                                            "records. Add 'input', or remove '{}'.",
                                            key));
        }
    }
    terms.id = labIdPlace(tree.find("id"), {});
    terms.outputId = labIdPlace(tree.find("output-id"), terms.id);
    terms.patterns = labPatterns(tree, terms.id);
    terms.strikes = labStrikes(tree, terms.isProducer());
    readPromises(tree.at("promises"), lab);
    if (const Tree* seed = tree.find("seed")) {
        terms.seed = static_cast<uint64_t>(seed->number(0, INT64_MAX));
        lab.hasSeed = true;
    }
    refuseIfSaid(tree.find("output") != nullptr ? tree.at("output") : tree, whyInvalid(terms));
    return lab;
}

std::string_view goalName(Lab::Goal goal) {
    return goalNames.at(std::to_underlying(goal));
}

} // namespace vitrine::drill
