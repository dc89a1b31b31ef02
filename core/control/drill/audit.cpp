#include "core/control/drill/audit.h"

#include <algorithm>

namespace vitrine::drill {

namespace {

std::set<std::string> topicsReached(const Audit::Input& input) {
    std::set<std::string> topics;
    for (const Audit::Copy& copy : input.copies) {
        topics.insert(copy.place.partition.topic);
    }
    return topics;
}

} // namespace

void Audit::add(Input input) {
    byId_[input.id] = inputs_.size();
    inputs_.push_back(std::move(input));
}

void Audit::take(const Output& output, size_t round) {
    const auto found = output.id ? byId_.find(*output.id) : byId_.end();
    if (found == byId_.end()) {
        ++strangers_;
        stranger_ = output;
        return;
    }
    Input& input = inputs_[found->second];
    ++copies_;
    firstCopies_ += input.copies.empty() ? 1 : 0;
    input.copies.push_back({output.place, round});
    Offset& reached = reached_[input.place.partition];
    reached = std::max(reached, input.place.offset);
}

void Audit::takeListing(const std::vector<std::string>& ids, size_t round) {
    std::vector<std::vector<Copy>> before;
    for (Input& input : inputs_) {
        before.push_back(std::exchange(input.copies, {}));
    }
    copies_ = firstCopies_ = strangers_ = 0;
    for (int64_t line = 0; const std::string& id : ids) {
        size_t since = round;
        if (const auto found = byId_.find(id); found != byId_.end()) {
            const size_t copy = inputs_[found->second].copies.size();
            since = copy < before[found->second].size() ? before[found->second][copy].round : round;
        }
        take({{{}, Offset{++line}}, id}, since);
    }
    oldLines_ = oldLines_.value_or(strangers_);
    strangers_ -= *oldLines_;
}

void Audit::learnFanOut() {
    for (const Input& input : inputs_) {
        if (!input.isProbe && !input.copies.empty()) {
            const auto reached = topicsReached(input);
            std::erase_if(fanOut_.try_emplace(input.place.partition.topic, reached).first->second,
                          [&](const std::string& topic) { return !reached.contains(topic); });
        }
    }
    // A program that routes may have had no cause yet to choose its other output.
    std::erase_if(fanOut_, [](const auto& entry) { return entry.second.size() < 2; });
}

bool Audit::hasArrived(const Input& input) const {
    return !input.copies.empty() && outputsMissed(input).empty();
}

std::set<std::string> Audit::outputsMissed(const Input& input) const {
    const auto needed = fanOut_.find(input.place.partition.topic);
    std::set<std::string> missed = needed != fanOut_.end() ? needed->second : std::set<std::string>();
    for (const Copy& copy : input.copies) {
        missed.erase(copy.place.partition.topic);
    }
    return missed;
}

std::vector<const Audit::Input*> Audit::missing(size_t from) const {
    std::vector<const Input*> found;
    for (size_t index = from; index < inputs_.size(); ++index) {
        if (!inputs_[index].isProbe && !hasArrived(inputs_[index])) {
            found.push_back(&inputs_[index]);
        }
    }
    return found;
}

bool Audit::isOvertaken(const Input& input) const {
    const auto reached = reached_.find(input.place.partition);
    return reached != reached_.end() && reached->second > input.place.offset;
}

std::vector<Audit::Harm> Audit::duplicated() const {
    std::vector<Harm> found;
    for (const Input& input : inputs_) {
        std::set<std::string_view> topics;
        std::set<size_t> rounds;
        for (const Copy& copy : input.copies) {
            if (!topics.insert(copy.place.partition.topic).second && rounds.insert(copy.round).second) {
                found.push_back({&input, copy.round});
            }
        }
    }
    return found;
}

std::vector<Audit::Harm> Audit::reordered() const {
    struct Latest {
        const Input* input = nullptr;
        Offset offset{};
    };
    // By the input's partition and key, and the output's partition: only there does Kafka keep an order.
    std::map<std::tuple<TopicPartition, std::string, TopicPartition>, Latest> chains;
    std::vector<Harm> found;
    for (const Input& input : inputs_) {
        std::map<TopicPartition, std::set<Offset>> places;
        for (const Copy& copy : input.copies) {
            places[copy.place.partition].insert(copy.place.offset);
        }
        const Input* overtaken = nullptr;
        for (const auto& [partition, offsets] : places) {
            Latest& latest = chains[{input.place.partition, input.key.value_or(input.id), partition}];
            const auto next = latest.input == nullptr ? offsets.begin() : offsets.upper_bound(latest.offset);
            if (next == offsets.end()) {
                overtaken = latest.input;
            } else {
                latest = {&input, *next};
            }
        }
        if (overtaken != nullptr) {
            found.push_back({&input, input.round, overtaken});
        }
    }
    return found;
}

} // namespace vitrine::drill
