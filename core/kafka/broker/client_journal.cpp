#include "core/kafka/broker/client_journal.h"

#include "core/events/sink.h"

#include <algorithm>
#include <span>

namespace vitrine::broker {
namespace {

/// Reached only while reports are held back, or with thousands of busy connections.
constexpr size_t maxGatheredBytes = size_t{1024} * 1024;
constexpr size_t bytesOfANote = 400;
/// Until a connection has so many, its runs keep the order of its requests.
constexpr size_t maxOrderedRuns = 16;
constexpr size_t maxTopicsOfARun = 16;

bool haveLikeProblems(const notes::Requests& run, const ClientConnection& connection) {
    return run.problem && connection.problem ? run.problem->error == connection.problem->error &&
                                                   run.problem->kind == connection.problem->kind &&
                                                   run.problem->injected == connection.problem->injected &&
                                                   run.problem->topic == connection.problem->topic
                                             : !run.problem && !connection.problem;
}

bool continuesRun(const notes::Requests& run, const ClientConnection& connection, bool answered) {
    return run.apiKey == raw(connection.request->api) && run.version == connection.request->version &&
           run.answered == answered && haveLikeProblems(run, connection) &&
           (!connection.facts || (run.group == connection.facts->group &&
                                  run.transactionalId == connection.facts->transactionalId));
}

void addCurrentRequest(ClientConnection& connection, size_t bytesOut, Instant now) {
    ClientConnection::Streak& streak = *connection.streak;
    streak.elapsed.at(streak.count++) = now - connection.request->arrived;
    streak.last = now;
    streak.bytesIn += connection.request->bytes;
    streak.bytesOut += bytesOut;
}

} // namespace

bool ClientConnection::extendStreak(size_t bytesOut, Instant now) {
    const bool fits = streak && streak->count < streak->elapsed.size() && !streak->failed && !problem &&
                      !facts && streak->api == request->api && streak->version == request->version &&
                      streak->answered == (bytesOut > 0) &&
                      (carried.empty() || (carried.size() == 1 && carried.front() == streak->topic));
    if (fits) {
        addCurrentRequest(*this, bytesOut, now);
    }
    return fits;
}

void ClientJournal::tellAtOnce(notes::OfClients notes) {
    notes.restarted = !std::exchange(hasTold_, true);
    env_.events().note(notes);
}

void ClientJournal::tellRestart() {
    if (!hasTold_) {
        tellAtOnce({});
    }
}

void ClientJournal::tell() {
    if (std::exchange(gatheredBytes_, 0) > 0 || !hasTold_) {
        ++round_;
        for (ClientConnection* connection : active_) {
            endStreak(*connection);
        }
        active_.clear();
        tellAtOnce(std::exchange(gathered_, {}));
    }
}

bool ClientJournal::takeRoom(size_t textBytes) {
    if (gatheredBytes_ >= maxGatheredBytes) {
        return false;
    }
    gatheredBytes_ += bytesOfANote + textBytes;
    return true;
}

notes::Requests* ClientJournal::runFor(ClientConnection& connection, bool answered, Instant now) {
    if (std::exchange(connection.round, round_) != round_) {
        connection.runs.clear();
        active_.push_back(&connection);
    }
    const size_t count = connection.runs.size();
    const size_t candidates = std::min(count, count < maxOrderedRuns ? 1 : 2 * maxOrderedRuns);
    for (size_t back = 1; back <= candidates; ++back) {
        if (notes::Requests& run = gathered_.requests[connection.runs[count - back]];
            continuesRun(run, connection, answered)) {
            return &run;
        }
    }
    const auto& [api, version, arrived, bytes] = *connection.request;
    clockOffsetMs_ = env_.wallClock() - toMilliseconds(now.time_since_epoch());
    notes::Requests run{.connection = connection.id,
                        .first = clockOffsetMs_ + toMilliseconds(arrived.time_since_epoch()),
                        .apiKey = raw(api),
                        .version = version,
                        .problem = connection.problem,
                        .answered = answered};
    if (connection.facts) {
        run.group = connection.facts->group;
        run.transactionalId = connection.facts->transactionalId;
    }
    if (!takeRoom(run.group.size() + run.transactionalId.size() +
                  (run.problem ? run.problem->topic.size() + run.problem->message.size() : 0))) {
        return nullptr;
    }
    connection.runs.push_back(gathered_.requests.size());
    return &gathered_.requests.emplace_back(std::move(run));
}

void ClientJournal::addRequest(ClientConnection& connection, size_t bytesOut, Instant now) {
    endStreak(connection);
    notes::Requests* run = runFor(connection, bytesOut > 0, now);
    if (run == nullptr) {
        return;
    }
    const auto addTopic = [&](const std::string& topic) {
        if (!topic.empty() && run->topics.size() < maxTopicsOfARun &&
            std::ranges::find(run->topics, topic) == run->topics.end()) {
            run->topics.push_back(topic);
            gatheredBytes_ += sizeof(std::string) + topic.size();
        }
    };
    if (connection.problem) {
        addTopic(connection.problem->topic);
    }
    for (const std::string* topic : connection.carried) {
        addTopic(*topic);
    }
    if (connection.facts) {
        std::ranges::for_each(connection.facts->topics, addTopic);
    }
    if (run->count == 0 && connection.request->api == protocol::ApiKey::Fetch) {
        std::ranges::for_each(connection.fetching, addTopic);
    }
    connection.streak = {.run = static_cast<size_t>(run - gathered_.requests.data()),
                         .api = connection.request->api,
                         .version = connection.request->version,
                         .answered = run->answered,
                         .failed = connection.problem.has_value(),
                         .topic = connection.carried.empty() ? nullptr : connection.carried.front()};
    addCurrentRequest(connection, bytesOut, now);
}

void ClientJournal::endStreak(ClientConnection& connection) {
    if (!connection.streak) {
        return;
    }
    const ClientConnection::Streak& streak = *connection.streak;
    notes::Requests& run = gathered_.requests[streak.run];
    run.count += static_cast<int64_t>(streak.count);
    run.last = clockOffsetMs_ + toMilliseconds(streak.last.time_since_epoch());
    run.bytesIn += static_cast<int64_t>(streak.bytesIn);
    run.bytesOut += static_cast<int64_t>(streak.bytesOut);
    for (const Duration elapsed : std::span(streak.elapsed).first(streak.count)) {
        run.slowestUs = std::max(run.slowestUs, elapsed.count());
        if (run.answered) {
            run.latencies.add(elapsed.count());
        }
    }
    connection.streak.reset();
}

void ClientJournal::reveal(uint64_t connection, notes::Revealed more) {
    if (!gathered_.revealed.contains(connection) && !takeRoom(bytesOfANote)) {
        return;
    }
    notes::Revealed& revealed = gathered_.revealed[connection];
    if (!more.library.empty()) {
        revealed.library = std::move(more.library);
        revealed.libraryVersion = std::move(more.libraryVersion);
    }
    more.settings.merge(revealed.settings);
    revealed.settings = std::move(more.settings);
}

void ClientJournal::add(notes::TopicMissed missed) {
    if (takeRoom(missed.topic.size())) {
        gathered_.missed.push_back(std::move(missed));
    }
}

void ClientJournal::add(notes::ProducerStarted started) {
    if (takeRoom(started.transactionalId.size())) {
        gathered_.producers.push_back(std::move(started));
    }
}

void ClientJournal::addClosed(ClientConnection& connection) {
    endStreak(connection);
    std::erase(active_, &connection);
    // It has room of its own, since without this note the connection counts as open until the broker stops.
    constexpr size_t maxClosed = 32'768;
    if (gathered_.closed.size() < maxClosed) {
        gathered_.closed.emplace_back(connection.id, env_.wallClock());
        ++gatheredBytes_;
    }
}

} // namespace vitrine::broker
