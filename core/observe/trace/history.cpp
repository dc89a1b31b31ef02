#include "core/observe/trace/history.h"

#include <array>
#include <unordered_map>

namespace vitrine::trace {
namespace {

constexpr std::array spanLists{&History::writes,  &History::markers,   &History::replies,
                               &History::doubts,  &History::replicas,  &History::fetches,
                               &History::commits, &History::deliveries};

/// Spans that agree in this can become one.
auto likeness(const Span& span) {
    return std::tuple(span.kind, span.node, span.client, span.epoch, span.producer, span.acks, span.group,
                      span.member, span.generation, span.commit, span.transactional, span.readCommitted,
                      span.isFirst, span.isCasualty, span.livesAgo, span.delivery, span.deliveryCount,
                      span.isDeadLetter);
}

/// No merged span lasts longer than its age divided by `sharpness`. With `acrossOthers`, a client's writes
/// merge even if other records lie between them.
void mergeNeighbours(std::vector<Span>& spans, Timestamp now, int64_t sharpness, bool acrossOthers) {
    const auto hashOf = [](const Span& span) {
        return (((static_cast<size_t>(raw(span.client)) * 31) + raw(span.group)) * 31) +
               static_cast<size_t>(raw(span.node) + (raw(span.epoch) * 7) + span.generation);
    };
    const auto areAlike = [](const Span& one, const Span& other) { return likeness(one) == likeness(other); };
    // It is only searched, so its order decides nothing.
    std::unordered_map<Span, size_t, decltype(hashOf), decltype(areAlike)> latest;
    size_t kept = 0;
    for (const Span& span : spans) {
        const bool isWrite = span.kind == Kind::Written || span.kind == Kind::Acknowledged;
        const bool merges = isWrite || span.kind == Kind::Fetched || span.kind == Kind::Replicated ||
                            span.kind == Kind::Visible || span.kind == Kind::Deleted;
        const auto [entry, isNew] = latest.try_emplace(span, kept);
        Span& earlier = spans[entry->second];
        const bool isNext = acrossOthers && isWrite && span.group == noName
                                ? earlier.range.to <= span.range.from
                                : earlier.range.to == span.range.from;
        if (!isNew && merges && isNext && (span.last - earlier.first) * sharpness <= now - span.last) {
            earlier.range.to = span.range.to;
            earlier.count += span.count;
            earlier.batches =
                static_cast<int32_t>(std::min<int64_t>(int64_t{earlier.batches} + span.batches, INT32_MAX));
            earlier.last = std::max(earlier.last, span.last);
        } else {
            entry->second = kept;
            spans[kept++] = span;
        }
    }
    spans.resize(kept);
}

void dropOldest(History& history) {
    std::vector<Timestamp> times;
    for (const auto list : spanLists) {
        std::ranges::transform(history.*list, std::back_inserter(times), &Span::last);
    }
    const auto third = times.begin() + std::ssize(times) / 3;
    std::ranges::nth_element(times, third);
    history.forgottenUntil = std::max(history.forgottenUntil, *third);
    for (const auto list : spanLists) {
        std::erase_if(history.*list, [&](const Span& span) {
            if (span.last > *third) {
                return false;
            }
            if (list == &History::markers) {
                history.doubt({Offset{0}, span.range.to});
            } else if (list == &History::writes || list == &History::replies) {
                history.forgottenEnd = std::max(history.forgottenEnd, span.range.to);
            }
            return true;
        });
    }
}

template <typename T>
size_t bytesOf(const std::vector<T>& list) {
    return list.capacity() * sizeof(T);
}

} // namespace

Timestamp Span::timeAt(Offset offset) const {
    if (range.size() <= 1) {
        return first;
    }
    const double share = static_cast<double>(offset - range.from) / static_cast<double>(range.size() - 1);
    return first + static_cast<int64_t>(static_cast<double>(last - first) * std::clamp(share, 0.0, 1.0));
}

Span Span::only(Interval part) const {
    Span narrowed = *this;
    narrowed.range = range.within(part);
    narrowed.count = std::max<int64_t>(count - (range.size() - narrowed.range.size()), 0);
    return narrowed;
}

void History::doubt(Interval range) {
    unsure.add(range);
    unsure.add(unsure.shed());
}

bool History::isUnsearched(LeaderEpoch epoch, Offset offset) const {
    const auto found = unsearched.find(epoch);
    return found != unsearched.end() && found->second.contains(offset);
}

const Span* History::markerAfter(ProducerId producer, LeaderEpoch epoch, Offset offset) const {
    const auto later =
        std::ranges::upper_bound(markers, std::pair(epoch, offset), {}, [](const Span& marker) {
            return std::pair(marker.epoch, marker.range.to - 1);
        });
    const auto found = std::ranges::find(later, markers.end(), producer, &Span::producer);
    // One that began later in the same log is another transaction's, and this one's was dropped.
    const bool isAnothers = found != markers.end() && found->range.from > offset &&
                            lineage.epochAt(found->epoch, offset) == epoch;
    return found != markers.end() && !isAnothers ? &*found : nullptr;
}

Offset History::knownFrom() const {
    Offset from = noEnd;
    for (const Lineage::Epoch& epoch : lineage.epochs()) {
        from = epoch.leader != noNode ? std::min(from, epoch.start) : from;
    }
    return from;
}

size_t History::spanCount() const {
    size_t count = 0;
    for (const auto list : spanLists) {
        count += (this->*list).size();
    }
    return count;
}

size_t History::bytes() const {
    constexpr size_t perNode = 80;
    constexpr size_t perSentence = 300;
    size_t sum = sizeof(History) + perNode + bytesOf(lineage.epochs()) + bytesOf(unsure.parts()) +
                 bytesOf(cleaned.parts()) + bytesOf(retried.parts()) +
                 uncommitted.size() * (sizeof(Span) + perNode) + bytesOf(suspects) + bytesOf(resends) +
                 bytesOf(casualties) + casualties.size() * perSentence;
    for (const auto list : spanLists) {
        sum += bytesOf(this->*list);
    }
    for (const Suspect& suspect : suspects) {
        sum += bytesOf(suspect.fingerprints);
    }
    for (const auto& [epoch, offsets] : unsearched) {
        sum += perNode + bytesOf(offsets.parts());
    }
    const auto addReaders = [&](const auto& readers) {
        for (const auto& [key, reader] : readers) {
            sum += sizeof(Reader) + perNode + bytesOf(reader.fetched.parts());
        }
    };
    addReaders(clients);
    addReaders(groups);
    sum += queues.size() * (sizeof(Queue) + perNode);
    const auto addVerdicts = [&](const auto& verdicts) {
        sum += bytesOf(verdicts);
        for (const auto& each : verdicts) {
            sum += perSentence + 3 * each.clientId.size() + each.records.partition.topic.size();
        }
    };
    addVerdicts(losses);
    addVerdicts(duplicates);
    addVerdicts(skips);
    return sum;
}

void History::thin(Timestamp now) {
    const size_t wanted = spanCount() * 3 / 4;
    for (const auto& [sharpness, acrossOthers] : {std::pair(256, false), {16, false}, {16, true}}) {
        if (spanCount() <= wanted) {
            break;
        }
        for (const auto list : spanLists) {
            mergeNeighbours(this->*list, now, sharpness, acrossOthers);
        }
    }
    if (spanCount() > wanted) {
        dropOldest(*this);
    }
}

void History::shrink() {
    for (const auto list : spanLists) {
        (this->*list).shrink_to_fit();
    }
}

} // namespace vitrine::trace
