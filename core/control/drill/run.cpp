#include "core/control/drill/run.h"

#include "core/base/text.h"
#include "core/kafka/protocol/constants.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;

namespace {

constexpr Duration lookInterval = 20ms;
constexpr Duration waveInterval = 250ms;
constexpr Duration showInterval = 250ms;
/// How long a view may take, on a machine that is overloaded.
constexpr Duration viewPatience = 10s;

} // namespace

Run::Run(const Terms& terms, Stage& stage, Verdict& verdict)
    : terms(terms), stage(stage), verdict(verdict), random(Random(terms.seed).fork("strikes")),
      feeder(terms, stage, audit, *stage.view()), program(stage) {
    rounds.push_back({std::string(calmRound)});
    window = 2 * feeder.waveSize();
    look();
}

void Run::look() {
    view_ = stage.view();
    const size_t round = rounds.size() - 1;
    if (!terms.outputs.empty()) {
        for (const Output& output : stage.takeOutputs()) {
            audit.take(output, round);
        }
    } else if (const auto listing = terms.isProducer() ? std::nullopt : stage.takeListing()) {
        listingError = listing->ids ? std::nullopt : std::optional(listing->ids.error());
        if (listing->ids) {
            audit.takeListing(*listing->ids, round);
            listedAt = listing->startedAt;
        }
    }
    program.tend(view_);
    noteProgress();
    noteWindows();
    if (stage.elapsed() >= shownAt_ + showInterval) {
        show();
    }
}

void Run::noteProgress() {
    int64_t advance = audit.firstCopies();
    for (const TopicPartition& partition : feeder.partitions()) {
        advance += raw(committedOffset(*view_, partition).value_or(Offset{}));
    }
    int64_t stir = advance + audit.copies();
    for (const cluster::TopicView& topic : view_->topics) {
        if (!topic.internal && std::ranges::count(terms.inputs, topic.name) == 0) {
            stir += recordsIn(topic);
        }
    }
    // Both can fall for a moment, while a broker takes over.
    if (advance > advance_) {
        advance_ = advance;
        advancedAt_ = stirredAt_ = stage.elapsed();
    }
    if (stir > stir_) {
        stir_ = stir;
        stirredAt_ = stage.elapsed();
    }
}

void Run::noteWindows() {
    for (const SharePartitionReport* each : windowsIn(*view_)) {
        const DeliveryCounts before = std::exchange(deliveries_[each->partition], each->counts);
        rounds.back().rejected |= each->counts.rejected > before.rejected;
        rounds.back().exhausted |= each->counts.exhausted > before.exhausted;
        pace.lock = std::max<Duration>(pace.lock, each->lockMs * 1ms);
        // A window starts with the first fetch, even if that brings nothing.
        if (each->start != noOffset) {
            habits.reads.insert(each->partition.topic);
        }
    }
}

bool Run::isQuietFor(Duration length) const {
    const Duration now = stage.elapsed();
    return now - stirredAt_ >= length || now - advancedAt_ >= 4 * length;
}

void Run::resetQuiet() {
    advancedAt_ = stirredAt_ = stage.elapsed();
}

cluster::Applications Run::diagnose() {
    auto answer = stage.ask({doctor::Diagnose{}});
    if (!answer) {
        throw Problem::ofCluster(answer.error());
    }
    habits.learn(answer->applications);
    if (terms.isProducer()) {
        verdict.records = verdict.arrived = 0;
        for (const auto& [client, writes] : answer->applications.writes) {
            if (client != protocol::commandClientId) {
                verdict.records += writes.acknowledged;
                verdict.arrived += writes.acknowledged - writes.lost;
            }
        }
    }
    return std::move(answer->applications);
}

void Run::perform(const cluster::Action& action) {
    if (const auto done = stage.perform(action); !done) {
        throw Problem::ofCluster(done.error());
    }
}

void Run::blameOutputCommand(const Phrase& why) const {
    // What it printed may hold a secret, and only the output stays off the disk.
    const std::string& text = listingError->message;
    const size_t end = std::min(text.find('\n'), text.size());
    throw Problem(why.with(text.substr(0, end)), std::string(trim(std::string_view(text).substr(end))));
}

void Run::show() {
    shownAt_ = stage.elapsed();
    if (!terms.isProducer()) {
        verdict.records = std::ranges::count(audit.inputs(), false, &Audit::Input::isProbe);
        verdict.arrived = verdict.records - std::ssize(audit.missing());
    }
    verdict.elapsedMs = toMilliseconds(shownAt_);
    stage.show(verdict);
}

void Run::beginRound(std::string name, std::optional<size_t> strike) {
    rounds.push_back({std::move(name), program.now(), audit.inputs().size(), strike});
    window = 2 * feeder.waveSize();
}

void Run::tell(Phrase step) {
    Round& round = rounds.back();
    round.steps.push_back(std::move(step));
    if (round.strike) {
        verdict.strikes[*round.strike].steps = round.steps;
    }
    show();
}

void Run::note(Phrase note) {
    if (std::ranges::count(verdict.notes, cluster::toText(note), cluster::toText) == 0) {
        verdict.notes.push_back(std::move(note));
        show();
    }
}

bool Run::await(const Condition& condition, Duration limit, Flow flow) {
    const Duration deadline = stage.elapsed() + limit;
    for (look(); !condition(); look()) {
        if (stage.elapsed() >= deadline) {
            return false;
        }
        keepFlowing(flow);
        stage.wait(lookInterval);
    }
    return true;
}

void Run::pause(Duration length, Flow flow) {
    await([] { return false; }, length, flow);
}

bool Run::awaitWhileBusy(const Condition& condition, Duration patience, Flow flow) {
    resetQuiet();
    bool holds = false;
    await([&] { return (holds = condition()) || isQuietFor(patience); }, 24h, flow);
    return holds;
}

void Run::keepFlowing(Flow flow) {
    const bool isDue =
        flow == Flow::Full || (flow == Flow::Steady && stage.elapsed() >= fedAt_ + waveInterval);
    if (isDue && std::ranges::count_if(awaited(), [&](const Audit::Input* input) {
                     return !audit.isOvertaken(*input);
                 }) < static_cast<int64_t>(window)) {
        feedWave();
    }
}

void Run::feedWave() {
    feeder.wave(rounds.size() - 1);
    fedAt_ = stage.elapsed();
}

std::vector<const Audit::Input*> Run::awaited() const {
    return audit.missing(rounds.back().firstInput);
}

std::vector<const Audit::Input*> Run::abandoned() const {
    auto inputs = awaited();
    std::erase_if(inputs, [&](const Audit::Input* input) { return !isCommittedPast(*view_, input->place); });
    return inputs;
}

bool Run::isPassed(const Audit::Input& input) const {
    return habits.commits() ? isCommittedPast(*view_, input.place) : audit.isOvertaken(input);
}

bool Run::hasPassedAll() const {
    return std::ranges::all_of(awaited(), [this](const Audit::Input* input) { return isPassed(*input); });
}

void Run::arm(const rpc::RequestFault& fault) {
    perform(cluster::actions::FaultRequests{fault});
    isArmed_ = true;
}

const rpc::ArmedFault* Run::armed() const {
    const auto& faults = view_->faults.requests;
    const auto found = std::ranges::upper_bound(faults, lastFault_, {}, &rpc::ArmedFault::id);
    return found != faults.end() ? &*found : nullptr;
}

int64_t Run::fired() const {
    return armed() != nullptr ? armed()->fired : 0;
}

const cluster::HeldRequest* Run::held() const {
    const auto& all = view_->faults.held;
    const auto found = std::ranges::find_if(all, [&](const auto& each) { return each.fault > lastFault_; });
    return found != all.end() ? &*found : nullptr;
}

void Run::forgetFault() {
    // Its id must be known, or a late view of it would pass for the next fault's.
    if (std::exchange(isArmed_, false) && await([&] { return armed() != nullptr; }, viewPatience)) {
        lastFault_ = armed()->id;
    }
}

void Run::release() {
    forgetFault();
    perform(cluster::actions::Release{});
}

void Run::heal() {
    forgetFault();
    perform(cluster::actions::Heal{});
}

} // namespace vitrine::drill
