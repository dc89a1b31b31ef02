#include "core/events/notebook.h"

#include "core/base/check.h"
#include "core/base/pack.h"

#include <algorithm>
#include <atomic>
#include <new>
#include <tuple>

namespace vitrine::notes {

/// Slots are numbered from 0 for ever. Those from `tail` up to `head` are unread.
struct Ring {
    struct Slot {
        /// Or a part of a packed commit or delivery.
        Range range;
        /// Not 0 in the first slot of a packed note.
        uint32_t packedBytes : 31 = 0;
        uint32_t isDelivery : 1 = 0;
        uint32_t messagesBefore = 0;
    };

    static constexpr uint64_t capacity = 16'000;

    std::atomic<uint64_t> head = 0;
    std::atomic<uint64_t> tail = 0;
    std::atomic<Timestamp> gapSince = noTimestamp;
    std::atomic<bool> isAppending = false;
    Range appending;

    /// The slots follow it.
    Slot& operator[](uint64_t number) { return reinterpret_cast<Slot*>(this + 1)[number % capacity]; }
};

static_assert(sizeof(Ring) + (Ring::capacity * sizeof(Ring::Slot)) <= notebookBytes);
static_assert(std::is_trivially_copyable_v<Range> && std::atomic_ref<Offset>::is_always_lock_free);

namespace {

constexpr int mergeHashBits = 11;
/// While a broker is behind, commits wait for its ranges, but no more than these.
constexpr size_t maxWaitingCommits = 10'000;

bool merges(RangeKind kind) {
    using enum RangeKind;
    return kind == Written || kind == Acknowledged || kind == Fetched || kind == Replicated ||
           kind == Visible;
}

auto mergeKeyOf(const Range& range) {
    return std::tie(range.kind, range.topic, range.partition, range.connection, range.epoch, range.producer,
                    range.acks, range.readCommitted, range.transactional);
}

/// A partition's hashes are neighbours, so that the notes of one write share a page of memory.
size_t mergeHashOf(const Range& range) {
    constexpr uint64_t odd = 0x9e3779b97f4a7c15;
    const uint64_t partition =
        ((range.topic.low + static_cast<uint64_t>(range.partition)) * odd) >> (64 - mergeHashBits);
    // It is above every kind that merges, and odd so that connections spread over all hashes.
    constexpr uint64_t stride = 11;
    return (partition + (range.connection * stride) + raw(range.kind)) % (uint64_t{1} << mergeHashBits);
}

uint64_t slotsFor(size_t bytes) {
    return (bytes + sizeof(Range) - 1) / sizeof(Range);
}

Ring& prepareRing(std::span<char> memory) {
    VITRINE_CHECK(memory.size() >= notebookBytes);
    return *new (memory.data()) Ring;
}

/// A merge moves a note ahead of others, so that an offset could be fetched before it is written. So of the
/// notes that merge, all but the writes wait for the next that does not.
class WritesFirst {
public:
    explicit WritesFirst(size_t expected) {
        ranges_.reserve(expected);
        waiting_.reserve(expected);
    }

    Range& add(const Range& range) {
        if (!merges(range.kind)) {
            release();
        }
        return (merges(range.kind) && range.kind != RangeKind::Written ? waiting_ : ranges_)
            .emplace_back(range);
    }

    std::vector<Range> take() {
        release();
        return std::move(ranges_);
    }

private:
    void release() {
        ranges_.insert(ranges_.end(), waiting_.begin(), waiting_.end());
        waiting_.clear();
    }

    std::vector<Range> ranges_;
    std::vector<Range> waiting_;
};

} // namespace

Notebook::Notebook(std::span<char> memory, std::function<Timestamp()> clock)
    : ring_(*reinterpret_cast<Ring*>(memory.data())), clock_(std::move(clock)),
      latest_(size_t{1} << mergeHashBits, UINT64_MAX), firstOpen_(ring_.head) {}

void Notebook::note(Range range) {
    range.first = range.last = clock_();
    const bool isRoutine = merges(range.kind);
    uint64_t& latest = latest_[mergeHashOf(range)];
    if ((isRoutine && extend(latest, range)) || !hasRoom(1, isRoutine)) {
        return;
    }
    const uint64_t number = ring_.head;
    ring_[number] = {.range = range, .messagesBefore = messagesSent_};
    ring_.head.store(number + 1, std::memory_order_release);
    if (isRoutine) {
        latest = number;
    } else {
        firstOpen_ = number + 1;
    }
}

// The reader takes a slot by swapping its `to` away. So of a merge and a reading, just one comes first.
bool Notebook::extend(uint64_t number, const Range& range) {
    const uint64_t head = ring_.head;
    const uint64_t tail = ring_.tail;
    if (number < std::max(firstOpen_, tail) || number >= head) {
        return false;
    }
    Range& open = ring_[number].range;
    const std::atomic_ref end(open.to);
    if (mergeKeyOf(open) != mergeKeyOf(range) || end.load() != range.from ||
        (head - tail < exactNotes && open.first != range.last)) {
        return false;
    }
    open.last = range.last;
    ++open.batches;
    Offset expected = range.from;
    return end.compare_exchange_strong(expected, range.to);
}

// The last eighth is kept for the rare notes, on which the meaning of the others depends.
bool Notebook::hasRoom(uint64_t slots, bool isRoutine) {
    const uint64_t limit = isRoutine ? Ring::capacity / 8 * 7 : Ring::capacity;
    if (ring_.head - ring_.tail + slots <= limit) {
        return true;
    }
    Timestamp none = noTimestamp;
    ring_.gapSince.compare_exchange_strong(none, clock_());
    return false;
}

void Notebook::note(const Commit& commit) {
    notePacked(commit);
}

void Notebook::note(const Delivery& delivery) {
    notePacked(delivery);
}

template <typename Note>
void Notebook::notePacked(const Note& note) {
    const Bytes bytes = pack(note);
    const uint64_t slots = slotsFor(bytes.size());
    if (!hasRoom(slots, true)) {
        return;
    }
    const uint64_t number = ring_.head;
    for (uint64_t part = 0; part < slots; ++part) {
        bytes.copy(reinterpret_cast<char*>(&ring_[number + part].range), sizeof(Range), part * sizeof(Range));
    }
    ring_[number].packedBytes = static_cast<uint32_t>(bytes.size());
    ring_[number].isDelivery = std::is_same_v<Note, Delivery>;
    ring_[number].messagesBefore = messagesSent_;
    ring_.head.store(number + slots, std::memory_order_release);
}

void Notebook::beginAppend(Range batch) {
    // What the notes after the append will need. Waiting for that memory is most of their cost.
    __builtin_prefetch(&latest_[mergeHashOf(batch)]);
    constexpr size_t cacheLine = 64;
    const auto* next = reinterpret_cast<const char*>(&ring_[ring_.head]);
    for (size_t ahead = 0; ahead < 3 * sizeof(Ring::Slot); ahead += cacheLine) {
        __builtin_prefetch(next + ahead, 1);
    }
    batch.kind = RangeKind::Interrupted;
    batch.first = batch.last = clock_();
    ring_.appending = batch;
    ring_.isAppending.store(true, std::memory_order_release);
}

void Notebook::endAppend() {
    ring_.isAppending.store(false, std::memory_order_release);
}

void Notebook::onMessageSent() {
    ++messagesSent_;
    firstOpen_ = ring_.head;
}

NotebookReader::NotebookReader(NodeId broker, std::span<char> memory)
    : broker_(broker), ring_(prepareRing(memory)) {}

void NotebookReader::onStarted() {
    ended_ = false;
    messagesReceived_ = 0;
}

void NotebookReader::onEnded() {
    ended_ = true;
}

bool NotebookReader::hasNews() const {
    return ring_.tail != ring_.head || ring_.gapSince != noTimestamp || (ended_ && ring_.isAppending) ||
           !commits_.empty();
}

// It reads until it finds the head where it is. Every slot is then closed, so no later note is in this
// message while an earlier one is not. That ends, since the tail stays until then and the ring is finite.
OfRanges NotebookReader::read(Timestamp now) {
    OfRanges notes{.until = now};
    uint64_t number = ring_.tail;
    isBehind_ = false;
    WritesFirst ranges(ring_.head - number);
    while (number != ring_.head.load(std::memory_order_acquire)) {
        Ring::Slot& slot = ring_[number];
        if (!ended_ && slot.messagesBefore > messagesReceived_) {
            isBehind_ = true;
            break;
        }
        if (slot.packedBytes == 0) {
            const Offset end = std::atomic_ref(slot.range.to).exchange(noOffset);
            ranges.add(slot.range).to = end;
            ++number;
            continue;
        }
        Bytes bytes;
        for (const uint64_t end = number + slotsFor(slot.packedBytes); number < end; ++number) {
            bytes.append(reinterpret_cast<const char*>(&ring_[number].range), sizeof(Range));
        }
        if (slot.isDelivery != 0) {
            notes.deliveries.push_back(unpack<Delivery>(bytes));
        } else {
            commits_.push_back(unpack<Commit>(bytes));
        }
    }
    ring_.tail = number;
    notes.ranges = ranges.take();
    if (ended_ && ring_.isAppending.exchange(false)) {
        notes.ranges.push_back(ring_.appending);
    }
    if (isBehind_) {
        notes.until = until_;
    } else if (const Timestamp since = ring_.gapSince.exchange(noTimestamp); since != noTimestamp) {
        notes.gapSince = std::min(since, now);
    }
    until_ = notes.until;
    return notes;
}

// A consumer may fetch from a broker that has just been read, and commit at one that is about to be. So a
// commit is only told after a whole round that began once it had been read.
void NotebookReader::collect(std::span<NotebookReader* const> readers, Timestamp now, const Take& take) {
    const auto tellRanges = [&] {
        for (NotebookReader* reader : readers) {
            take(reader->broker_, reader->read(now));
        }
    };
    tellRanges();
    if (std::ranges::all_of(readers, [](const NotebookReader* each) { return each->commits_.empty(); })) {
        return;
    }
    std::vector<size_t> counts;
    std::ranges::transform(readers, std::back_inserter(counts),
                           [](const NotebookReader* each) { return each->commits_.size(); });
    tellRanges();
    if (std::ranges::any_of(readers, &NotebookReader::isBehind_) &&
        std::ranges::max(counts) < maxWaitingCommits) {
        return;
    }
    for (size_t index = 0; index < readers.size(); ++index) {
        NotebookReader& reader = *readers[index];
        const auto end = reader.commits_.begin() + static_cast<ptrdiff_t>(counts[index]);
        const OfRanges notes{
            .commits = {std::move_iterator(reader.commits_.begin()), std::move_iterator(end)},
            .until = reader.until_};
        reader.commits_.erase(reader.commits_.begin(), end);
        if (!notes.commits.empty()) {
            take(reader.broker_, notes);
        }
    }
}

} // namespace vitrine::notes
