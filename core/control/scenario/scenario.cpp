#include "core/control/scenario/scenario.h"

#include "core/base/text.h"
#include "core/control/scenario/action_format.h"
#include "core/control/scenario/cluster_file.h"
#include "core/control/scenario/figures.h"
#include "core/control/scenario/pointer_format.h"
#include "core/control/scenario/scenario_reader.h"
#include "core/control/workload/app_config.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/metadata/image.h"
#include <fmt/format.h>

namespace vitrine::scenario {

namespace {

using namespace cluster::actions;

/// Fills `$value` in. With the value `unset`, whatever holds it is left out.
void substitute(Tree& tree, const std::string& value) {
    constexpr std::string_view mark = "$value";
    std::erase_if(tree.items, [&](const Tree& item) {
        static const Words texts{"en", "pt_BR", "say", "why", "hints", "recap"};
        return value == "unset" && item.text.contains(mark) && std::ranges::count(texts, item.key) == 0;
    });
    for (size_t at = 0; (at = tree.text.find(mark, at)) != std::string::npos; at += value.size()) {
        tree.text.replace(at, mark.size(), value);
    }
    for (Tree& item : tree.items) {
        substitute(item, value);
    }
}

Duration lengthIn(const Tree& tree) {
    const auto length = parseLength(tree.scalar());
    if (!length || *length > 2h) {
        tree.reject(fmt::format("'{}' takes up to two hours, as in 250ms, 1.5s or 2min, not '{}'.", tree.key,
                                tree.text));
    }
    return *length;
}

class ScenarioReader {
public:
    explicit ScenarioReader(Scenario& scenario) : scenario_(scenario) {}

    void read(Tree file, const std::optional<std::string>& value) {
        file.allow({"title", "summary", "seed", "cluster", "apps", "compare", "steps", "recorded", "minutes",
                    "recap", "live"});
        if (const Tree* compare = file.find("compare")) {
            compare->allow({"setting", "cause", "cure", "figures"});
            scenario_.comparison = {compare->at("setting").scalar(), compare->at("cause").scalar(),
                                    compare->at("cure").scalar()};
            scenario_.value = value.value_or(scenario_.comparison->cause);
            substitute(file, scenario_.value);
        } else if (value) {
            file.reject("The file has no 'compare', so there is no setting to change.");
        }
        given(file, "title", [&](const Tree& tree) { scenario_.title = Text(tree); });
        given(file, "summary", [&](const Tree& tree) { scenario_.summary = Text(tree); });
        given(file, "minutes",
              [&](const Tree& tree) { scenario_.minutes = static_cast<int32_t>(tree.number(1, 600)); });
        given(file, "live", [&](const Tree& tree) { scenario_.isLive = tree.flag(); });
        given(file, "seed",
              [&](const Tree& tree) { scenario_.seed = static_cast<uint64_t>(tree.number(0, INT64_MAX)); });
        given(file, "cluster",
              [&](const Tree& tree) { readCluster(tree, file.find("recorded") != nullptr); });
        given(file, "apps", [&](const Tree& tree) { readApps(tree); });
        for (Tree step : file.at("steps").list()) {
            if (step.kind == Tree::Kind::Text) {
                step.add(step.text, {.line = step.line});
            }
            step.key = "a step";
            readStep(step);
        }
        given(file, "compare", [&](const Tree& tree) { readRows(tree); });
        for (const Tree& sentence : file.listAt("recap")) {
            scenario_.recap.emplace_back(sentence, &names_);
        }
        given(file, "recorded", [&](const Tree& tree) {
            tree.allow({"version", "trace-hash"});
            scenario_.recorded = {tree.at("version").scalar(), tree.at("trace-hash").scalar()};
        });
    }

private:
    static void given(const Tree& tree, std::string_view key, const std::function<void(const Tree&)>& take) {
        if (const Tree* found = tree.find(key)) {
            take(*found);
        }
    }

    Formula formulaIn(const Tree& tree) const { return parseFormula(tree.scalar(), tree, names_); }

    /// In the set-up nothing runs yet, so no role can be filled.
    cluster::Action checkedAction(const Tree& tree, bool inSetup) const {
        const cluster::Action action = readAction(tree, [&](const Tree& number) {
            if (inSetup) {
                return number.number(-1, INT32_MAX);
            }
            formulaIn(number);
            return parseInteger(number.text).value_or(1);
        });
        if (const auto* add = cluster::actionAs<AddApp>(action)) {
            Words known{"name"};
            std::ranges::transform(workload::appSettings(add->app.kind), std::back_inserter(known),
                                   &workload::AppSettingHelp::name);
            tree.allow(known);
            tree.require(workload::AppConfig::parse(add->app, {}));
        } else if (const auto* topic = cluster::actionAs<CreateTopic>(action)) {
            tree.require(metadata::validateTopicName(topic->name));
            tree.require(metadata::validateTopicConfigs(topic->configs));
        }
        return action;
    }

    void readCluster(const Tree& tree, bool isSavedRun) {
        const ClusterFile file = ClusterFile::read(tree, {}, isSavedRun);
        scenario_.spec = file.appliedTo(scenario_.spec);
        scenario_.setup = file.schemas;
        for (const ClusterFile::Topic& topic : file.topics) {
            scenario_.setup.emplace_back(topic.creation);
            if (!topic.seed.empty()) {
                scenario_.setup.emplace_back(SendRecords{{topic.seed.begin(), topic.seed.end()}});
            }
        }
        scenario_.setup.insert(scenario_.setup.end(), file.groups.begin(), file.groups.end());
    }

    void readApps(const Tree& tree) {
        for (const Tree& entry : tree.list()) {
            entry.allow({"producer", "consumer", "processor", "share-consumer"});
            for (const Tree& app : entry.items) {
                scenario_.setup.push_back(checkedAction(app, true));
            }
        }
    }

    void readRows(const Tree& compare) {
        for (const Tree& row : compare.at("figures").list()) {
            row.allow({"label", "of"});
            scenario_.comparison.value().rows.push_back(
                {Text(row.at("label")), Quantity::parse(row.at("of").scalar(), row.at("of"), names_)});
        }
    }

    void readStep(const Tree& tree) {
        Words stepKeys = verbs();
        stepKeys.insert(stepKeys.end(), {"wait", "expect", "let"});
        Words keys = stepKeys;
        keys.insert(keys.end(),
                    {"say", "ask", "choices", "answer", "prompt", "show", "point", "alert", "within", "fails",
                     "only", "at", "step", "goal", "hints", "near", "control", "defines"});
        tree.allow(keys);
        Step step{.line = tree.line};
        const Tree* entry = nullptr;
        for (const Tree& item : tree.items) {
            if (std::ranges::count(stepKeys, item.key) > 0 && std::exchange(entry, &item) != nullptr) {
                item.reject(fmt::format("A step does one thing. Start another with '- {}'.", item.key));
            }
        }
        given(tree, "prompt", [&](const Tree& each) { step.prompt = Text(each, &names_); });
        if (entry != nullptr) {
            readStepKey(tree, *entry, step);
        }
        for (const auto& [key, fits] : {std::pair("prompt", !step.actions.empty()),
                                        {"fails", !step.actions.empty()},
                                        {"goal", !step.prompt.empty()},
                                        {"hints", !step.prompt.empty()},
                                        {"near", !step.prompt.empty()},
                                        {"control", !step.prompt.empty()},
                                        {"within", step.patience.has_value()},
                                        {"step", tree.find("at") != nullptr},
                                        {"choices", tree.find("ask") != nullptr},
                                        {"answer", tree.find("ask") != nullptr},
                                        {"say", tree.find("ask") == nullptr}}) {
            if (!fits && tree.find(key) != nullptr) {
                tree.at(key).reject(
                    fmt::format("'{}' has no effect in this step. Move it, or remove it.", key));
            }
        }
        given(tree, "fails", [&](const Tree& each) { step.fails = each.flag(); });
        given(tree, "at", [&](const Tree& each) { step.at = lengthIn(each); });
        given(tree, "step",
              [&](const Tree& each) { step.atStep = static_cast<uint64_t>(each.number(0, INT64_MAX)); });
        readTurn(tree, step);
        readNarration(tree, step);
        if (const Tree* only = tree.find("only"); only == nullptr || isThisRun(*only)) {
            scenario_.steps.push_back(std::move(step));
        }
    }

    bool isThisRun(const Tree& only) const {
        if (!scenario_.comparison) {
            only.reject("'only' chooses between the two runs of 'compare', which the file lacks.");
        }
        return scenario_.value == (only.choice({"cause", "cure"}) == 0 ? scenario_.comparison->cause
                                                                       : scenario_.comparison->cure);
    }

    void readStepKey(const Tree& tree, const Tree& entry, Step& step) {
        if (entry.key == "let") {
            for (const Tree& item : entry.entries()) {
                if (std::ranges::count(figures(), item.key, &Figure::name) > 0) {
                    item.reject(fmt::format("'{}' is a figure's name. Choose another.", item.key));
                }
                step.names.emplace_back(item.key, formulaIn(item));
                names_.insert(item.key);
            }
        } else if (entry.key == "wait" && parseInteger(entry.scalar())) {
            entry.reject(fmt::format("Give the time a unit, as in '{0}s' or '{0}ms'.", entry.text));
        } else if (entry.key == "wait" && parseLength(entry.scalar())) {
            step.pause = lengthIn(entry);
        } else if (entry.key == "wait" || entry.key == "expect") {
            step.condition = formulaIn(entry);
            step.conditionText = entry.text;
            step.operands = operandsOf(entry.text, entry, names_);
            if (entry.key == "wait") {
                step.patience = tree.find("within") != nullptr ? lengthIn(tree.at("within")) : 5min;
            }
        } else {
            step.actions =
                entry.kind == Tree::Kind::List && entry.key != "send-all" ? entry.items : std::vector{entry};
            for (const Tree& action : step.actions) {
                checkedAction(action, false);
            }
        }
    }

    void readNarration(const Tree& tree, Step& step) const {
        given(tree, "say", [&](const Tree& each) { step.text = Text(each, &names_); });
        given(tree, "ask", [&](const Tree& each) {
            step.text = Text(each, &names_);
            for (const Tree& choice : tree.at("choices").list()) {
                step.choices.push_back(choiceIn(choice));
            }
            if (step.choices.size() < 2 || step.choices.size() > 4) {
                tree.at("choices").reject("A question has from two to four choices.");
            }
            step.answer = static_cast<size_t>(tree.at("answer").number(1, std::ssize(step.choices)) - 1);
        });
        given(tree, "show", [&](const Tree& each) { step.page = pageNames().at(each.choice(pageNames())); });
        given(tree, "alert", [&](const Tree& each) {
            each.allow({"group", "lag"});
            step.alert = {each.at("group").scalar(), each.at("lag").number(1, INT64_MAX)};
        });
        given(tree, "point", [&](const Tree& each) { step.pointer = readPointer(each, names_); });
        for (const Tree& term : tree.listAt("defines")) {
            step.defines.push_back(term.scalar());
        }
    }

    void readTurn(const Tree& tree, Step& step) const {
        given(tree, "goal", [&](const Tree& each) { step.goal = formulaIn(each); });
        given(tree, "control", [&](const Tree& each) { step.control = each.scalar(); });
        for (const Tree& hint : tree.listAt("hints")) {
            step.hints.emplace_back(hint, &names_);
        }
        for (const Tree& miss : tree.listAt("near")) {
            miss.allow({"if", "say"});
            step.nearMisses.push_back({formulaIn(miss.at("if")), Text(miss.at("say"), &names_)});
        }
    }

    Choice choiceIn(const Tree& tree) const {
        if (tree.kind != Tree::Kind::Map || tree.find("say") == nullptr) {
            return {Text(tree, &names_)};
        }
        tree.allow({"say", "why"});
        return {Text(tree.at("say"), &names_),
                tree.find("why") != nullptr ? Text(tree.at("why"), &names_) : Text()};
    }

    Scenario& scenario_;
    Names names_;
};

} // namespace

Scenario Scenario::parse(std::string yaml, const std::optional<std::string>& value) {
    Scenario scenario{.source = std::move(yaml)};
    ScenarioReader(scenario).read(Tree::parse(scenario.source), value);
    return scenario;
}

Scenario readScenario(Tree file) {
    Scenario scenario;
    ScenarioReader(scenario).read(std::move(file), {});
    return scenario;
}

const Words& pageNames() {
    static const Words names{"cluster", "topic",   "partitions", "groups", "applications",
                             "quorum",  "records", "wire",       "health", "schemas"};
    return names;
}

} // namespace vitrine::scenario
