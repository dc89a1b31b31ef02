// What a few records of each producer show: where their keys went, and their schema ids.

#include "core/observe/doctor/diagnosis.h"

#include <cmath>

namespace vitrine::doctor {

namespace {

struct Sampled {
    const Client* client = nullptr;
    const Sample* sample = nullptr;
};

/// Registries count their ids from 1, and Confluent's cloud from 100001.
constexpr int32_t highestLikelyId = 200'000;

cluster::RecordRange rangeAt(const TopicView& topic, Sample::Spot spot) {
    return {{topic.name, spot.partition}, spot.offset, spot.offset + 1, spot.epoch};
}

Finding& addOfSample(Diagnosis& diagnosis, std::string code, Severity severity, const TopicView& topic,
                     const Sampled& culprit) {
    Finding& finding = diagnosis.add(std::move(code), severity, culprit.sample->first);
    finding.last = culprit.sample->last;
    finding.topic = topic.name;
    finding.clientId = culprit.client->clientId;
    addClient(finding, culprit.client->key);
    return finding;
}

/// Whether so many keys would hardly all fit a hash by chance.
bool provesHash(const Sample& sample) {
    return sample.hashes.any() && std::pow(sample.partitions, sample.keys.size()) >= 81;
}

std::string hashOf(const Sample& sample) {
    size_t hash = 0;
    while (!sample.hashes[hash]) {
        ++hash;
    }
    return std::string(hashNames.at(hash));
}

std::optional<std::pair<Sample::Spot, Sample::Spot>> keyInTwoPartitions(const Sample& one,
                                                                        const Sample& other) {
    for (const Sample::Key& key : one.keys) {
        const auto same = std::ranges::lower_bound(other.keys, key.digest, {}, &Sample::Key::digest);
        if (same != other.keys.end() && same->digest == key.digest &&
            same->spot.partition != key.spot.partition) {
            return std::pair(key.spot, same->spot);
        }
    }
    return std::nullopt;
}

// A producer that fits no hash chooses its partitions itself, or has not yet heard of new ones.
void checkPartitioners(Diagnosis& diagnosis, const TopicView& topic, const std::vector<Sampled>& all) {
    std::optional<std::tuple<Sampled, Sampled, std::pair<Sample::Spot, Sample::Spot>>> worst;
    bool isProved = false;
    for (const Sampled& one : all) {
        for (const Sampled& other : all) {
            const Sample& mine = *one.sample;
            const Sample& theirs = *other.sample;
            // `one` is to change, so it is not the one that has Java's hash.
            const bool differ = mine.hashes.any() && theirs.hashes.any() &&
                                (mine.hashes & theirs.hashes).none() && !mine.hashes[0] &&
                                mine.partitions == std::ssize(topic.partitions) &&
                                theirs.partitions == mine.partitions;
            const auto spots = differ && !isProved ? keyInTwoPartitions(mine, theirs) : std::nullopt;
            if (spots) {
                worst.emplace(one, other, *spots);
                isProved = provesHash(mine) && provesHash(theirs);
            }
        }
    }
    if (!worst) {
        return;
    }
    const auto& [one, other, spots] = *worst;
    Finding& finding = addOfSample(diagnosis, "partitioner_mismatch",
                                   isProved ? Severity::Warning : Severity::Hint, topic, one);
    finding.records = {rangeAt(topic, spots.first), rangeAt(topic, spots.second)};
    const cluster::RecordRange& shown = finding.records.front();
    const auto record = diagnosis.sampler.firstRecord(diagnosis.view, shown.partition, shown.from, shown.to);
    finding.what = (record ? phrase("Events", "The key %2 goes to two partitions of %1")
                           : phrase("Events", "One key goes to two partitions of %1"))
                       .with(topic.name, record ? record->key : "");
    finding.why =
        (isProved ? phrase("Events", "%1 hashes keys with %2, and put it in partition %3. %4 uses %5, and "
                                     "put it in partition %6. So a key's records lose their order.")
                  : phrase("Events", "%1 put it in partition %3, and %4 in partition %6. They probably "
                                     "hash keys differently, with %2 and with %5."))
            .with(diagnosis.nameOf(finding), hashOf(*one.sample), spots.first.partition,
                  diagnosis.nameOf(other.client->key, other.client->clientId), hashOf(*other.sample),
                  spots.second.partition);
    prescribe(
        finding,
        phrase("Events", "Give all producers of the topic one hash, such as Java's murmur2. Start with %1.")
            .with(diagnosis.nameOf(finding)),
        Cure::Murmur2, one.client);
    finding.lesson = "keys-and-order";
    finding.clients.push_back(other.client->key);
}

/// It holds what could not be read, so anything may be in it.
bool holdsDeadLetters(std::string_view topic) {
    constexpr auto marks = std::to_array<std::string_view>({"dlt", "DLT", "dlq", "DLQ", "dead"});
    return std::ranges::any_of(marks, [&](std::string_view mark) { return topic.contains(mark); });
}

// Any binary value may start with a zero. Only the registry shows that a topic has schemas.
void checkSchemas(Diagnosis& diagnosis, const TopicView& topic, const std::vector<Sampled>& all) {
    const Sampler& sampler = diagnosis.sampler;
    const auto isKnown = [&](const auto& framed) { return sampler.schemaIds().contains(framed.first); };
    const bool usesKnownId = std::ranges::any_of(
        all, [&](const Sampled& each) { return std::ranges::any_of(each.sample->schemaIds, isKnown); });
    const bool hasSubject = sampler.hasSubject(topic.name + "-value");
    if (!sampler.knowsAllSchemas() || holdsDeadLetters(topic.name)) {
        return;
    }
    std::set<Program> reported;
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
        const Sample& sample = *each->sample;
        const auto unknown = std::ranges::find_if_not(sample.schemaIds, isKnown);
        const bool hasUnknown = unknown != sample.schemaIds.end();
        const bool looksFramed = hasUnknown && unknown->first <= highestLikelyId && !sample.unframed &&
                                 sample.schemaIds.size() <= 2;
        const bool isAtOdds = hasUnknown ? hasSubject || usesKnownId : sample.unframed && usesKnownId;
        if ((!isAtOdds && !looksFramed) ||
            !reported.insert(diagnosis.programOf(each->client->key, each->client->clientId)).second) {
            continue;
        }
        Finding& finding = addOfSample(diagnosis, "schema_mismatch",
                                       isAtOdds ? Severity::Warning : Severity::Hint, topic, *each);
        finding.records = {
            rangeAt(topic, hasUnknown ? unknown->second : sample.unframed.value_or(Sample::Spot()))};
        const cluster::RecordRange& record = finding.records.front();
        if (hasUnknown) {
            finding.what =
                phrase("Events", "%1 writes to %2 with a schema id that the registry does not have");
            finding.why =
                phrase("Events", "The value at offset %2 of %1 starts like a record of schema %3. A "
                                 "consumer that looks up that id will fail on it.")
                    .with(record.partition, record.from, unknown->first);
            finding.cure =
                phrase("Events", "Have the producer and the consumers use the same schema registry.");
        } else {
            finding.what = phrase("Events", "%1 writes to %2 without a schema id");
            finding.why =
                phrase("Events", "Other records of the topic start with a schema id, but the value at "
                                 "offset %2 of %1 does not. A consumer that expects one will fail on it.")
                    .with(record.partition, record.from);
            finding.cure =
                phrase("Events", "Write every record of the topic with the registry's serializer.");
        }
        finding.what = finding.what.with(diagnosis.nameOf(finding), topic.name);
        finding.lesson = "schema-evolution";
    }
}

} // namespace

void checkSamples(Diagnosis& diagnosis) {
    std::map<Uuid, std::vector<Sampled>> byTopic;
    for (const auto& [place, sample] : diagnosis.sampler.samples()) {
        if (const Client* client = diagnosis.clients.find(place.client)) {
            byTopic[place.topic].push_back({client, &sample});
        }
    }
    for (const TopicView& topic : diagnosis.view.topics) {
        if (const auto found = byTopic.find(topic.id); found != byTopic.end()) {
            checkPartitioners(diagnosis, topic, found->second);
            checkSchemas(diagnosis, topic, found->second);
        }
    }
}

} // namespace vitrine::doctor
