#include "core/worlds/live/drill_stage.h"

#include "core/control/drill/ids.h"
#include "core/data/formats/avro_data.h"
#include "core/worlds/live/variables.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

namespace vitrine::live {

DrillStage::DrillStage(std::string directory, drill::Terms terms, DrillCommands commands)
    : directory_(std::move(directory)), terms_(std::move(terms)), commands_(std::move(commands)) {}

void DrillStage::open(std::function<void(const drill::Verdict&)> onShow) {
    throwIfInterrupted();
    onShow_ = std::move(onShow);
    opened_ = Loop::now();
    auto joined = LiveCluster::join(directory_);
    if (!joined) {
        throw std::runtime_error(joined.error().message);
    }
    cluster_ = std::move(*joined);
    cluster_->watch(*this);
    lockWhen([this] { return view_ != nullptr; });
    const auto first = view();
    variables_ = variablesOfCluster(*first, cluster_->directory());
    instances_.emplace(Launch{commands_.program, variables_, commands_.workingDirectory});
    registry_.emplace(first->bootstrap(), protocol::operatorClientId);
    const auto onRecords = [this](std::vector<client::ConsumerRecord> records) {
        deliver([&] {
            std::ranges::move(records, std::back_inserter(records_));
            hasNews_ = true;
        });
    };
    client_.emplace(first->bootstrap(), terms_.outputs,
                    DrillClient::Listener{onRecords, [this](const std::string& why) { interrupt(why); }});
}

void DrillStage::close() {
    instances_.reset();
    outputCommand_.reset();
    client_.reset();
    registry_.reset();
    cluster_.reset();
}

void DrillStage::interrupt(const std::string& why) {
    deliver([&] { interruption_ = interruption_.value_or(why); });
}

void DrillStage::onView(std::shared_ptr<const cluster::ClusterView> view) {
    deliver([&] {
        view_.swap(view);
        hasNews_ = true;
    });
}

void DrillStage::onEnded(const Error& why) {
    interrupt(why.message.empty() ? "The cluster has stopped." : why.message);
}

void DrillStage::deliver(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    change();
    changed_.notify_all();
}

std::unique_lock<std::mutex> DrillStage::lockWhen(const std::function<bool()>& isReady, Duration most) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::clamp<Duration>(most, 0s, 24h), [&] { return interruption_ || isReady(); });
    if (interruption_) {
        throw std::runtime_error(*interruption_);
    }
    return lock;
}

void DrillStage::throwIfInterrupted() {
    lockWhen([] { return true; });
}

template <typename T>
Result<T> DrillStage::await(const std::function<void(client::Done<T>)>& call) {
    throwIfInterrupted();
    // Shared, since the answer may come after an interruption.
    const auto result = std::make_shared<std::optional<Result<T>>>();
    call([this, result](Result<T> given) { deliver([&] { *result = std::move(given); }); });
    const auto lock = lockWhen([&] { return result->has_value(); });
    return std::move(result->value());
}

Duration DrillStage::elapsed() {
    throwIfInterrupted();
    return Loop::now() - opened_;
}

void DrillStage::wait(Duration most) {
    const auto lock = lockWhen([this] { return hasNews_; }, most);
    hasNews_ = false;
}

std::shared_ptr<const cluster::ClusterView> DrillStage::view() {
    const auto lock = lockWhen([] { return true; });
    return view_;
}

Result<cluster::Outcome> DrillStage::perform(const cluster::Action& action) {
    return await<cluster::Outcome>([&](auto done) { cluster_->perform(action, std::move(done)); });
}

Result<doctor::Answer> DrillStage::ask(const doctor::Query& query) {
    return await<doctor::Answer>([&](auto done) {
        cluster_->ask(query, [done = std::move(done)](const doctor::Answer& answer) mutable {
            done(answer.error ? std::unexpected(*answer.error) : Result<doctor::Answer>(answer));
        });
    });
}

std::vector<drill::Place> DrillStage::feed(const record_files::Records& records) {
    throwIfInterrupted();
    std::vector<client::ProducerRecord> outgoing;
    for (const record_files::Record& record : records) {
        outgoing.push_back(toProducerRecord(static_cast<const cluster::actions::SendRecord&>(record)));
        if (const std::string& subject = record.subject.empty() ? terms_.subject : record.subject;
            record.value && !subject.empty()) {
            outgoing.back().value = encoded(record, subject);
        }
    }
    auto places = await<std::vector<drill::Place>>(
        [&](auto done) { client_->feed(std::move(outgoing), std::move(done)); });
    if (!places) {
        throw std::runtime_error("The drill cannot write its input. " + places.error().text());
    }
    return std::move(*places);
}

Bytes DrillStage::encoded(const record_files::Record& record, const std::string& subject) try {
    // Only once, since a strike may have killed the leader of the schemas.
    if (schemas_.versionsOf(subject).empty()) {
        schemas_ = registry_->schemas();
    }
    return schemas_.encode(subject, record.value.value(), record.isRow);
} catch (const registry::AvroError& error) {
    throw std::runtime_error(fmt::format("The drill cannot send its input as Avro. {}", error.what()));
}

std::vector<drill::Output> DrillStage::takeOutputs() {
    std::vector<client::ConsumerRecord> records;
    {
        const auto lock = lockWhen([] { return true; });
        records.swap(records_);
    }
    client_->startReading();
    const auto hasNewSchema = [this](const client::ConsumerRecord& record) {
        const auto id = record.value ? registry::schemaIdOf(*record.value) : std::nullopt;
        return id && schemas_.withId(*id, record.partition.topic) == nullptr;
    };
    // A schema is registered before its records are written, so one look is enough for all of these.
    if (terms_.outputId.kind == drill::IdPlace::Kind::Field && std::ranges::any_of(records, hasNewSchema)) {
        schemas_ = registry_->schemas();
    }
    std::vector<drill::Output> outputs;
    for (client::ConsumerRecord& record : records) {
        outputs.push_back(outputOf(std::move(record)));
    }
    return outputs;
}

drill::Output DrillStage::outputOf(client::ConsumerRecord record) {
    constexpr size_t excerptBytes = 120;
    drill::Output output{.place = {record.partition, record.offset}};
    const inspect::StoredRecord stored = toStoredRecord(std::move(record));
    output.id = drill::idIn(stored, terms_.outputId, schemas_);
    if (!output.id && stored.value) {
        const Bytes value = schemas_.readable(*stored.value, output.place.partition.topic);
        size_t size = std::min(value.size(), excerptBytes);
        // Not in the middle of a character.
        while (size > 0 && (static_cast<unsigned char>(value[size]) & 0xC0) == 0x80) {
            --size;
        }
        output.excerpt = value.substr(0, size);
    }
    return output;
}

void DrillStage::catchUp() {
    if (const auto caught = await<void>([&](auto done) { client_->catchUp(std::move(done)); }); !caught) {
        throw std::runtime_error("The drill cannot read the output. " + caught.error().text());
    }
}

std::optional<drill::Listing> DrillStage::takeListing() {
    throwIfInterrupted();
    if (!outputCommand_ && !commands_.outputCommand.empty()) {
        Launch launch{{"sh", "-c", commands_.outputCommand}, variables_, commands_.workingDirectory};
        launch.variables[instanceVariable] = "1";
        outputCommand_.emplace(std::move(launch), [this](OutputCommand::Ids ids, Instant began) {
            deliver([&] {
                listing_ = drill::Listing{std::move(ids), began - opened_};
                hasNews_ = true;
            });
        });
    }
    const std::lock_guard lock(mutex_);
    return std::exchange(listing_, std::nullopt);
}

void DrillStage::show(const drill::Verdict& verdict) {
    throwIfInterrupted();
    onShow_(verdict);
}

} // namespace vitrine::live
